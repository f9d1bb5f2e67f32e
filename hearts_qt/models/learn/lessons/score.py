"""The lesson on playing to the score."""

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
        name="score",
        title=tr("Playing to the score"),
        summary=tr("Near the end, it matters who takes the points."),
        introduction=(
            tr(
                "This game ends when a total reaches 100, and only the lowest total wins. So it "
                "matters who takes the points. North is ahead with 38, you have 44, East has 60, "
                "and West has 92."
            ),
        ),
        hands=(
            Hand("score-1", (_spare_the_loser(), _hit_the_leader())),
            Hand("score-2", (_end_the_game(),)),
        ),
        conclusion=tr(
            "To sum up: aim your points at the player with the lowest total, and push somebody to "
            "100 only when that makes you the winner."
        ),
    )


def _spare_the_loser() -> Exercise:
    return Exercise(
        2,
        tr(
            "West, who has 92, is taking this trick. You have no clubs, and your queen is well "
            "guarded. What do you discard?"
        ),
        (
            wrong(
                "QS",
                tr(
                    "That puts West on 105, so the game will end with this round, while North is "
                    "still ahead of you. Save the queen for North."
                ),
            ),
            wrong(
                "9S 7S 5S 3S",
                tr(
                    "Right to spare West, but that was one of the queen’s guards. You need them "
                    "all while you wait for your chance."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "West stays below 100, so the game goes on. The queen can wait for a better "
                    "target."
                ),
            ),
        ),
    )


def _hit_the_leader() -> Exercise:
    return Exercise(
        3,
        tr(
            "Clubs again, and this time North, who has 38, is taking the trick. Which card do you "
            "play?"
        ),
        (
            good(
                "QS",
                tr("North goes from 38 to 51, and now you are in the lead with 44."),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "North is the player whom you have to overtake, and this was your chance. The "
                    "queen would have put you in the lead."
                ),
            ),
        ),
    )


def _end_the_game() -> Exercise:
    return Exercise(
        2,
        tr(
            "A similar hand, but other totals: you are ahead with 43, North has 50, East has 53, "
            "and West has 88. West is taking the trick. Which card do you play?"
        ),
        (
            good(
                "QS",
                tr(
                    "West goes to 101, so the game will end with this round. With your low cards "
                    "you should stay ahead, and win."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "This time you want the game to end, before anybody can catch you up. The "
                    "queen would put West on 101."
                ),
            ),
        ),
    )
