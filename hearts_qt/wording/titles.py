"""The names of rules, levels and seats."""

from collections.abc import Mapping

from hearts_qt.bots.levels import LEVELS
from hearts_qt.rules import BySeat, Direction, Moon, Rules, preset_name
from hearts_qt.translation import tr

# Random is only a baseline for measuring the other levels, and is no fun to play against.
OFFERED_LEVELS = tuple(level for level in LEVELS if level != "random")


def preset_title(preset: str) -> str:
    return {
        "black-lady": tr("Black Lady"),
        "classic": tr("Classic"),
        "omnibus": tr("Omnibus"),
        "spot": tr("Spot Hearts"),
        "black-maria": tr("Black Maria"),
        "hooligan": tr("Hooligan"),
        "partners": tr("Partners"),
    }.get(preset, preset)


def rules_title(rules: Rules, names: Mapping[Rules, str] | None = None) -> str:
    """The preset's title, the player's name for the mix, or its difference from a preset."""
    if preset := preset_name(rules):
        return preset_title(preset)
    # A launch under a preset is spared this import.
    from hearts_qt.wording.differences import short_description

    return (names or {}).get(rules) or short_description(rules)


def direction_title(direction: Direction) -> str:
    return {
        Direction.LEFT: tr("Pass left"),
        Direction.RIGHT: tr("Pass right"),
        Direction.ACROSS: tr("Pass across"),
        Direction.HOLD: tr("No pass"),
    }[direction]


def moon_choice_title(choice: Moon, points: int) -> str:
    return {
        Moon.ADD: tr("Add {points} to the others"),
        Moon.SUBTRACT: tr("Take {points} off my score"),
    }[choice].format(points=points)


def level_title(level: str) -> str:
    return {
        "random": tr("Random"),
        "beginner": tr("Beginner"),
        "intermediate": tr("Intermediate"),
        "expert": tr("Expert"),
        "master": tr("Master"),
    }.get(level, level)


def level_description(level: str) -> str:
    return {
        "random": tr("Plays any legal card."),
        "beginner": tr("Knows the rules, counts nothing and forgives mistakes."),
        "intermediate": tr("Counts cards, flushes the queen and stops a moon."),
        "expert": tr("Self-taught and sharp. Shoots the moon if you let it."),
        "master": tr("Thinks ahead, watches the totals and plays to win the game."),
    }[level]


def portrait_title(name: str) -> str:
    return {
        "knight": tr("Knight"),
        "captain": tr("Captain"),
        "duchess": tr("Duchess"),
        "poet": tr("Poet"),
        "gardener": tr("Gardener"),
        "astronomer": tr("Astronomer"),
        "singer": tr("Singer"),
        "cook": tr("Cook"),
        "forester": tr("Forester"),
        "jester": tr("Jester"),
        "scholar": tr("Scholar"),
        "cat": tr("Cat"),
    }[name]


def default_names() -> BySeat[str]:
    """The order is the player's own name, then those to the left, across and to the right."""
    return tr("You"), tr("West"), tr("North"), tr("East")
