"""The lesson on stopping a moon."""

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
        name="stopping-a-moon",
        title=tr("Stopping a moon"),
        summary=tr("When one player takes everything, a point is cheap."),
        introduction=(
            tr(
                "A player who takes all 13 hearts and the queen “shoots the moon”: that player "
                "scores nothing, and everybody else gets 26. One heart in anybody else’s tricks "
                "stops it."
            ),
        ),
        hands=(
            Hand("stop-2", (_keep_the_stopper(),)),
            Hand("stop-3", (_split_the_points(),)),
            Hand("stop-1", (_take_a_point(),)),
        ),
        conclusion=tr(
            "To sum up: while one player has all the points, keep a card that can take a heart. "
            "Give a heart to anybody else if you can, or take one yourself."
        ),
    )


def _keep_the_stopper() -> Exercise:
    return Exercise(
        4,
        tr(
            "West has taken the queen and a heart, and keeps leading high cards. That looks like "
            "a try for the moon. You have no clubs: what do you discard?"
        ),
        (
            wrong(
                "AH",
                tr(
                    "Usually a fine discard, but the ace of hearts was your one card that is sure "
                    "to take a heart from West. Now you can only watch."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "You kept the ace of hearts. As soon as hearts are led it takes the trick, "
                    "and that ends West’s moon."
                ),
            ),
        ),
    )


def _split_the_points() -> Exercise:
    return Exercise(
        5,
        tr(
            "A new hand. Again West has all the points so far, but North is winning this trick. "
            "You have no clubs. Which card do you play?"
        ),
        (
            good(
                "7H 5H",
                tr(
                    "North takes your heart. Two players now have points, so nobody can shoot the "
                    "moon, and it has cost you nothing."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "North’s trick holds no points, so West can still shoot the moon. A heart on "
                    "it would have ended that for free."
                ),
            ),
        ),
    )


def _take_a_point() -> Exercise:
    return Exercise(
        7,
        tr(
            "Another hand. West has taken every point so far, 22 in all, and East has just "
            "discarded a heart. Which card do you play?"
        ),
        (
            good(
                "JC",
                tr(
                    "You take 1 point on purpose, and the moon is stopped. West is left with 22 "
                    "points or more."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "You saved 1 point, and may pay 26 for it. West needs only three more hearts, "
                    "and you have none to stop them with."
                ),
            ),
        ),
    )
