"""The lesson on voids and discards."""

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
        name="voids",
        title=tr("Voids and discards"),
        summary=tr("Run out of a suit, and throw away your worst card."),
        introduction=(
            tr(
                "A suit that you have run out of is a “void”. Whenever it is led you may throw "
                "away, or “discard”, any card. That is the best way to get rid of a dangerous "
                "one."
            ),
        ),
        hands=(
            Hand("voids-1", (_make_a_void(),)),
            Hand("voids-1", (_use_the_void(),)),
            Hand("voids-2", (_choose_a_discard(),)),
            Hand("voids-3", (_mind_their_voids(),)),
        ),
        conclusion=tr(
            "To sum up: empty a short suit early, discard the card that could cost you most, and "
            "remember the voids of the others."
        ),
    )


def _make_a_void() -> Exercise:
    return Exercise(
        2,
        tr("It is your lead, and you hold the queen of spades. Prepare a way to get rid of her."),
        (
            good(
                "9D",
                tr(
                    "That was your only diamond. The next time that diamonds are led, you can "
                    "discard."
                ),
            ),
            wrong(
                "QS",
                tr(
                    "The others just play lower spades, and the queen comes back to you: 13 points."
                ),
            ),
            wrong(
                "8S 5S 3S",
                tr(
                    "That uses up one of the queen’s guards, which is just what the others want. "
                    "Look for your shortest suit."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "A club is safe, as you hold the queen yourself. But your only diamond would "
                    "make a void at once. Let us see what follows from that."
                ),
            ),
        ),
    )


def _use_the_void() -> Exercise:
    return Exercise(
        3,
        tr("Your diamond has gone, and North leads the suit again. What do you discard?"),
        (
            good(
                "QS",
                tr("The 13 points go to somebody else. This is what the void was for."),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "You still hold the queen, and diamonds may not be led again in time. Discard "
                    "your most dangerous card first."
                ),
            ),
        ),
    )


def _choose_a_discard() -> Exercise:
    return Exercise(
        2,
        tr(
            "A new hand. You have no clubs, and somebody else holds the queen. Which of your "
            "cards could cost you the most?"
        ),
        (
            good(
                "AS",
                tr(
                    "The ace of spades had only one guard, and could have caught the queen. Your "
                    "king of hearts has four, so it can wait."
                ),
            ),
            wrong(
                "4S",
                tr(
                    "That was the only guard of your ace of spades. Now the first spade lead "
                    "forces the ace out."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "In that suit you have low cards enough. In spades you have only one, so the "
                    "second spade lead may bring your ace and the queen together."
                ),
            ),
        ),
    )


def _mind_their_voids() -> Exercise:
    return Exercise(
        2,
        tr(
            "A new hand. The others have voids too. West had no club for the first trick, on which "
            "these rules allow no points. The queen is still out. Which card do you play?"
        ),
        (
            good(
                "4C",
                tr(
                    "West discards the queen, but not on your trick. When a player after you is "
                    "void, stay under the winning card."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "Your jack takes the trick, and West was free to put any card on it. Remember "
                    "who has failed to follow a suit."
                ),
            ),
        ),
    )
