"""The lesson on giving the lead away."""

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
        name="getting-off-lead",
        title=tr("Getting off lead"),
        summary=tr("Keep a card that somebody else must beat."),
        introduction=(
            tr(
                "Once players have voids, the lead is dangerous: each trick that you take "
                "collects their discards, and you must lead again. A card that somebody else has "
                "to beat is an “exit”."
            ),
        ),
        hands=(
            Hand("lead-1", (_exit(),)),
            Hand("lead-2", (_keep_an_exit(),)),
            Hand("lead-3", (_false_exit(),)),
        ),
        conclusion=tr(
            "To sum up: before you take a trick, know your exit. A low card is an exit only while "
            "somebody else holds its suit. The View menu can show you which cards are still out."
        ),
    )


def _exit() -> Exercise:
    return Exercise(
        4,
        tr(
            "Your king of clubs has just taken a trick, on which North discarded a heart. The ace "
            "of clubs has gone too, and the queen of spades is still out. Get off lead."
        ),
        (
            wrong(
                "QC",
                tr(
                    "That was the highest club left. You take the trick with North’s discard, and "
                    "are still on lead."
                ),
            ),
            wrong(
                "KH QH JH TH",
                tr(
                    "Only the ace can beat that heart, and its owner need not play it. You take "
                    "the hearts, and are still on lead."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "A low card in a suit that the others still hold is an exit. Now somebody "
                    "else has to find a lead."
                ),
            ),
        ),
    )


def _keep_an_exit() -> Exercise:
    return Exercise(
        4,
        tr(
            "A new hand, full of high cards. East’s ace will take this trick whatever you play. "
            "Think ahead."
        ),
        (
            wrong(
                "3D",
                tr(
                    "That was your only low card. The next time that you take a trick, you may "
                    "never lose the lead again. Under the ace, a high diamond was just as safe."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "A high card has gone for nothing, and you have kept the 3 of diamonds as "
                    "your exit."
                ),
            ),
        ),
    )


def _false_exit() -> Exercise:
    return Exercise(
        5,
        tr(
            "A new hand, and the queen of spades is still out. Eleven diamonds have been played, "
            "and each suit has 13 cards. Get off lead."
        ),
        (
            wrong(
                "2D 3D",
                tr(
                    "You held the last two diamonds. Nobody can follow, so even the lowest takes "
                    "the trick, with all three discards."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "The others still hold that suit. Your diamonds look lower, but they are the "
                    "last two, and would take the trick."
                ),
            ),
        ),
    )
