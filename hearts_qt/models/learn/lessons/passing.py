"""The lesson on the pass."""

from hearts_qt.models.learn.lesson import (
    ANY_OTHER,
    PASS,
    Exercise,
    Hand,
    Lesson,
    Response,
    good,
    wrong,
)
from hearts_qt.translation import tr

NAME = "passing"


def lesson() -> Lesson:
    return Lesson(
        name=NAME,
        title=tr("The pass"),
        summary=tr("Which three cards to give away, and which to keep."),
        introduction=(
            tr(
                "Before the first trick, everybody passes three cards to another player. A high "
                "card is dangerous when you have too few low cards of its suit to play instead. "
                "Those low cards are its “guards”."
            ),
        ),
        hands=(
            Hand("pass-1", (_short_spades(),)),
            Hand("pass-2", (_high_hearts(),)),
            Hand("pass-3", (_long_spades(),)),
        ),
        conclusion=tr(
            "To sum up: pass high spades unless they have three guards or more, then unguarded "
            "high hearts, and then try to empty a suit. Keep your low spades."
        ),
    )


def _short_spades() -> Exercise:
    return Exercise(
        PASS,
        tr(
            "Look at your spades first: the others will lead that suit again and again. Choose "
            "three cards by click or with Space, then press the button on the table or Enter."
        ),
        (
            Response(
                is_good=False,
                keeps="QS",
                text=tr(
                    "You kept the queen of spades with at most one guard. After a spade lead or "
                    "two you must play her, and she will probably take the trick herself."
                ),
            ),
            Response(
                is_good=False,
                keeps="KS",
                text=tr(
                    "The queen has gone, but you kept the king. Spade leads will soon force it "
                    "out, and West can then play the queen under it."
                ),
            ),
            wrong(
                "2D 2H",
                tr(
                    "You gave away one of your lowest cards. Those lose tricks for you when it "
                    "matters, so keep them and pass something higher."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "With so few guards, the queen and the king of spades both had to go. Beside "
                    "them, the third card hardly matters."
                ),
            ),
        ),
    )


def _high_hearts() -> Exercise:
    return Exercise(
        PASS,
        tr("A new hand, with only low spades. Which cards are likely to take points?"),
        (
            wrong(
                "9S 6S 3S",
                tr(
                    "Keep every spade below the queen. None of them can catch her, and they are "
                    "your guards if she is passed to you."
                ),
            ),
            Response(
                is_good=False,
                keeps="KH QH JH",
                text=tr(
                    "You kept a high heart with no low one beside it. When hearts are led you "
                    "must play it, and it may well take 4 points."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "Those hearts had no guards, and each could have taken 4 points. Your low "
                    "spades stay, to protect you from any high ones that you receive."
                ),
            ),
        ),
    )


def _long_spades() -> Exercise:
    return Exercise(
        PASS,
        tr(
            "The queen of spades again, but count her guards this time. What is really dangerous "
            "in this hand?"
        ),
        (
            wrong(
                "QS",
                tr(
                    "With five guards, the queen is safer in your hand than in West’s. Spade "
                    "leads will hardly force her out, and you choose who gets her."
                ),
            ),
            Response(
                is_good=False,
                keeps="AD KD QD",
                at_least=2,
                text=tr(
                    "Your high diamonds have no guards, so they will take tricks and leave you on "
                    "lead. Pass all three, and you can discard when diamonds are led."
                ),
            ),
            wrong(
                "2H 4H 2C",
                tr(
                    "You gave away one of your lowest cards. Those lose tricks for you when it "
                    "matters, so keep them and pass something higher."
                ),
            ),
            Response(
                is_good=True,
                keeps="AD KD QD",
                text=tr(
                    "Good: one high diamond usually goes on a harmless first round of the suit. "
                    "Passing all three would empty it at once, ready for throwing away the queen."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "The queen is well guarded, and you have emptied a suit. Unless diamonds are "
                    "passed to you, she can go on the first diamond lead."
                ),
            ),
        ),
    )
