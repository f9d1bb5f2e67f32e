"""The names of rules, levels and seats."""

from PySide6.QtCore import QCoreApplication

from hearts_qt.bots.levels import LEVELS
from hearts_qt.rules import Direction, Rules, preset_name

# Random exists to measure the others by, and is no fun to play against.
OFFERED_LEVELS = tuple(level for level in LEVELS if level != "random")


def preset_title(preset: str | None) -> str:
    return {
        "black-lady": QCoreApplication.translate("Titles", "Black Lady"),
        "classic": QCoreApplication.translate("Titles", "Classic"),
        "omnibus": QCoreApplication.translate("Titles", "Omnibus"),
        "spot": QCoreApplication.translate("Titles", "Spot Hearts"),
        "black-maria": QCoreApplication.translate("Titles", "Black Maria"),
        "hooligan": QCoreApplication.translate("Titles", "Hooligan"),
        "partners": QCoreApplication.translate("Titles", "Partners"),
    }.get(preset or "", QCoreApplication.translate("Titles", "House rules"))


def rules_title(rules: Rules) -> str:
    return preset_title(preset_name(rules))


def direction_title(direction: Direction) -> str:
    return {
        Direction.LEFT: QCoreApplication.translate("Titles", "Pass left"),
        Direction.RIGHT: QCoreApplication.translate("Titles", "Pass right"),
        Direction.ACROSS: QCoreApplication.translate("Titles", "Pass across"),
        Direction.HOLD: QCoreApplication.translate("Titles", "No pass"),
    }[direction]


def level_title(level: str) -> str:
    return {
        "random": QCoreApplication.translate("Titles", "Random"),
        "beginner": QCoreApplication.translate("Titles", "Beginner"),
        "intermediate": QCoreApplication.translate("Titles", "Intermediate"),
        "expert": QCoreApplication.translate("Titles", "Expert"),
        "master": QCoreApplication.translate("Titles", "Master"),
    }.get(level, level)


def level_description(level: str) -> str:
    return {
        "random": QCoreApplication.translate("Titles", "Plays any legal card."),
        "beginner": QCoreApplication.translate(
            "Titles", "Knows the rules, counts nothing and forgives mistakes."
        ),
        "intermediate": QCoreApplication.translate(
            "Titles", "Counts cards, flushes the queen and stops a moon."
        ),
        "expert": QCoreApplication.translate(
            "Titles", "Self-taught and sharp. Shoots the moon if you let it."
        ),
        "master": QCoreApplication.translate(
            "Titles", "Thinks ahead, watches the totals and plays to win the game."
        ),
    }[level]


def default_names() -> tuple[str, ...]:
    """By place at the table: the player, then left, across and right."""
    return (
        QCoreApplication.translate("Titles", "You"),
        QCoreApplication.translate("Titles", "West"),
        QCoreApplication.translate("Titles", "North"),
        QCoreApplication.translate("Titles", "East"),
    )
