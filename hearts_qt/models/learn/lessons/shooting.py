"""The lesson on shooting the moon."""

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
        name="shooting",
        title=tr("Shooting the moon"),
        summary=tr("Take every point, and give the others 26 each."),
        introduction=(
            tr(
                "With cards this high you cannot avoid points, so take them all, and the others "
                "get 26 each. Now everything is the other way round: high cards are your friends, "
                "and a low one can ruin you."
            ),
        ),
        hands=(
            Hand("shoot-1", (_discard_the_loser(),)),
            Hand("shoot-2", (_take_the_queen(),)),
            Hand("shoot-3", (_lead_from_the_top(),)),
        ),
        conclusion=tr(
            "To sum up: shoot only with high hearts and hardly any losing cards. Lose those "
            "before points appear, and then lead from the top."
        ),
    )


def _discard_the_loser() -> Exercise:
    return Exercise(
        2,
        tr("You have no diamonds, and nobody has a point yet. What do you discard?"),
        (
            good(
                "4C",
                tr(
                    "That was your only card that could lose a trick. Once you have the lead, you "
                    "take all the rest."
                ),
            ),
            wrong(
                "AC AS KS JS",
                tr(
                    "That card would have taken a trick. You still hold the 4 of clubs, which "
                    "will lose one, perhaps with a heart on it."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "Somebody else now has points, so your moon is over. With these cards you "
                    "will take nearly all the others yourself."
                ),
            ),
        ),
    )


def _take_the_queen() -> Exercise:
    return Exercise(
        3,
        tr(
            "A new hand. You have already lost your one low card, on a trick without points. Here "
            "comes the queen. Which card do you play?"
        ),
        (
            good(
                "AS",
                tr(
                    "You need the queen too. With the king and the queen gone, your jack is the "
                    "highest spade, and every card that you hold takes a trick."
                ),
            ),
            wrong(
                ANY_OTHER,
                tr(
                    "North takes the queen, so there is no moon, and your high cards will still "
                    "take the hearts. The ace would have made the moon certain."
                ),
            ),
        ),
    )


def _lead_from_the_top() -> Exercise:
    return Exercise(
        6,
        tr(
            "Another hand. You have taken the queen and the only heart played so far. The others "
            "hold seven hearts, none above the 10. What do you lead?"
        ),
        (
            wrong(
                "3H",
                tr(
                    "Somebody else takes the hearts, and you are left with the queen and no moon. "
                    "Lead the 3 last, when nobody has a heart to beat it."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "Lead your sure winners first. Your four high hearts will most likely draw "
                    "all the others, and then even the 3 takes a trick."
                ),
            ),
        ),
    )
