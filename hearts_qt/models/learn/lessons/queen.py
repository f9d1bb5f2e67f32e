"""The lesson on the queen of spades."""

from hearts_qt.models.learn.lesson import (
    ANY_OTHER,
    Exercise,
    Hand,
    Lesson,
    good,
    wrong,
)
from hearts_qt.translation import tr


def lesson() -> Lesson:
    return Lesson(
        name="queen",
        title=tr("The queen of spades"),
        summary=tr("How to dodge her, hunt her and get rid of her."),
        introduction=(
            tr(
                "The queen of spades is worth as much as all the hearts together. While another "
                "player holds her, she is “still out”. Then ask at every trick whether she could "
                "land on your card."
            ),
        ),
        hands=(
            Hand("queen-2", (_duck(), _shed_the_ace())),
            Hand("queen-1", (_hunt(),)),
            Hand("queen-3", (_drop_her(),)),
        ),
        conclusion=tr(
            "To sum up: play the ace or king of spades only when the queen cannot be played under "
            "it. With only low spades, lead them. With the queen, watch for a higher spade to put "
            "her under."
        ),
    )


def _duck() -> Exercise:
    return Exercise(
        2,
        tr(
            "East leads a spade, and the queen is still out. West and North play after you. Which "
            "card do you play?"
        ),
        (
            wrong(
                "AS",
                tr(
                    "North was waiting for that, and plays the queen under your ace: 13 points. "
                    "Stay low while she may come after you."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "Either of them could have had the queen, so you stayed low. But your ace has "
                    "only one guard left."
                ),
            ),
        ),
    )


def _shed_the_ace() -> Exercise:
    return Exercise(
        3,
        tr("Spades again. This time you are the last to play. Which card do you play?"),
        (
            good(
                "AS",
                tr(
                    "Nobody plays after you, so the queen cannot come. The trick costs nothing, "
                    "and your dangerous ace has gone."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "Now your ace is alone, and the next spade lead will force it out for the "
                    "queen. This trick had no points, so it was the moment to play it."
                ),
            ),
        ),
    )


def _hunt() -> Exercise:
    return Exercise(
        3,
        tr(
            "A new hand, and your lead. The queen is still out, and East had no club for the "
            "first trick. Which suit is safe for you, and awkward for whoever holds her?"
        ),
        (
            wrong(
                "KC JC",
                tr(
                    "East has no clubs, and throws the queen on your high one: 13 points. A spade "
                    "below the queen could never catch her."
                ),
            ),
            good(
                "KD QD",
                tr(
                    "Playable: most likely everybody still has a diamond. But a spade runs no "
                    "risk of the queen at all, and wears down her guards."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "A spade below the queen can never catch her. Each such lead takes a guard "
                    "from her owner, until she has to be played."
                ),
            ),
        ),
    )


def _drop_her() -> Exercise:
    return Exercise(
        2,
        tr(
            "Now you hold the queen yourself, with only two guards. Look at the trick. Which card "
            "do you play?"
        ),
        (
            good(
                "QS",
                tr(
                    "The king is higher than the queen, so North takes her. The ace and the king "
                    "of spades are your chances to play her safely."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "North’s king would have taken the queen. Now you still hold her, with only "
                    "one guard."
                ),
            ),
        ),
    )
