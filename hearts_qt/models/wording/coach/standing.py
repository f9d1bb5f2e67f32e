"""Where the player stands, in words."""

from hearts_qt.bots.coach.report import Theme
from hearts_qt.bots.coach.standing import CoursePoint, Rating
from hearts_qt.bots.levels import LEVELS
from hearts_qt.models.wording.coach.decisions import Comment
from hearts_qt.models.wording.statistics import decimal, short_date
from hearts_qt.translation import tr
from hearts_qt.wording.titles import level_title


def heading(rating: Rating) -> str:
    spread = LEVELS.index(rating.highest_level) - LEVELS.index(rating.lowest_level)
    if spread > 2:
        return tr("Too early to tell your level")
    text = tr("Your level: {level}") if spread == 0 else tr("Your level: probably {level}")
    return text.format(level=level_title(rating.level))


def summary(rating: Rating) -> str:
    measured = tr(
        "Over %n recent round(s), your decisions cost {points} points a round; "
        "the true figure is likely between {least} and {most}.",
        n=max(1, round(rating.rounds)),
    ).format(
        points=decimal(rating.points_lost), least=decimal(rating.least), most=decimal(rating.most)
    )
    if rating.lowest_level == rating.highest_level:
        return measured
    levels = tr("That could be any level from {lowest} to {highest}.").format(
        lowest=level_title(rating.lowest_level), highest=level_title(rating.highest_level)
    )
    return f"{measured} {levels}"


def course_point(point: CoursePoint) -> str:
    return tr("{date}: {level}, {points} a round").format(
        date=short_date(point.played_at),
        level=level_title(point.recent.level),
        points=decimal(point.recent.points_lost),
    )


def theme_title(theme: Theme) -> str:
    return {
        Theme.PASSING: tr("Passing"),
        Theme.QUEEN: tr("The queen"),
        Theme.STOPPING_MOONS: tr("Stopping moons"),
        Theme.SHOOTING: tr("Shooting the moon"),
        Theme.GETTING_OFF_LEAD: tr("Getting off lead"),
        Theme.GAME_END: tr("The game’s end"),
        Theme.OTHER: tr("Other play"),
    }[theme]


def work_on(theme: Theme | None) -> Comment:
    if theme is None:
        return Comment(
            tr("No weakness stands out"), tr("Your losses do not gather in any one theme.")
        )
    advice = {
        Theme.PASSING: tr(
            "Pass the high cards that too few low ones guard, keep your low spades, and try to "
            "empty a short suit."
        ),
        Theme.QUEEN: tr(
            "Until the queen has fallen, ask at each trick whether she could land on you. "
            "If you hold her, shed her at the first safe chance."
        ),
        Theme.STOPPING_MOONS: tr(
            "When one player has taken every point so far, take a point yourself while you can, "
            "and keep a high heart for it."
        ),
        Theme.SHOOTING: tr(
            "Before you try for the moon, count the tricks that you could lose. With none left, "
            "go for it; with a low heart, think twice."
        ),
        Theme.GETTING_OFF_LEAD: tr(
            "Play your high cards while the tricks are clean, and keep a low one with which to "
            "lose the lead later."
        ),
        Theme.GAME_END: tr(
            "Near the end, look at the totals first: end the game only if you lead, and otherwise "
            "give your points to the leader."
        ),
    }
    title = tr("What to work on: {theme}").format(theme=theme_title(theme))
    return Comment(title, advice.get(theme, ""))
