"""The titles of the choices that the settings dialog offers."""

from hearts_qt.controllers.settings.preferences import HandOrder, Speed
from hearts_qt.rules import Direction, GameEnds, Moon, OpeningLead, Ties
from hearts_qt.translation import tr


def option_title(option: str) -> str:
    return {
        Speed.SLOW: tr("Slow"),
        Speed.NORMAL: tr("Normal"),
        Speed.FAST: tr("Fast"),
        Speed.INSTANT: tr("Instant"),
        HandOrder.LOW_TO_HIGH: tr("By suit, low to high"),
        HandOrder.HIGH_TO_LOW: tr("By suit, high to low"),
        HandOrder.BY_RANK: tr("By rank"),
        Direction.LEFT: tr("Left"),
        Direction.RIGHT: tr("Right"),
        Direction.ACROSS: tr("Across"),
        Direction.HOLD: tr("No pass", "in the pass cycle"),
        OpeningLead.WEST: tr("West, in every round"),
        OpeningLead.TWO_OF_CLUBS: tr("The two of clubs"),
        OpeningLead.ROTATING: tr("Each player in turn"),
        Moon.ADD: tr("Adds to the others"),
        Moon.SUBTRACT: tr("Subtracts from the shooter"),
        Moon.CHOOSE: tr("The shooter chooses"),
        Moon.SAFE: tr("Adds, unless that loses the game"),
        GameEnds.EXCEEDS: tr("When a total exceeds the target"),
        GameEnds.REACHES: tr("When a total reaches the target"),
        Ties.SHARE: tr("The win is shared"),
        Ties.PLAY_ON: tr("Play goes on"),
        "system": tr("Same as the system"),
        # A language is named in its own words, so that its speakers can always find it.
        "en": "English",
        "de": "Deutsch",
        "es": "Español",
        "fr": "Français",
    }[option]
