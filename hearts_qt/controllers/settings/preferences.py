"""The settings of the game, each declared once."""

from enum import StrEnum, auto
from typing import Any

from hearts_qt.bots.levels import DEFAULT_LEVEL, LEVELS
from hearts_qt.controllers.settings.kinds import (
    Choice,
    Number,
    OptionalNumber,
    Setting,
    StyleSetting,
    Switch,
    Text,
    bare,
)
from hearts_qt.faces import PORTRAIT_NAMES
from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import (
    DECK,
    SEATS,
    Direction,
    GameEnds,
    Moon,
    OpeningLead,
    Rules,
    Ties,
    options,
    parse_card,
)


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class HandOrder(StrEnum):
    LOW_TO_HIGH = auto()
    HIGH_TO_LOW = auto()
    BY_RANK = auto()


# Indexed by the place at the table: the player, then left, across and right.
# An empty name stands for the default one, which depends on the language.
NAMES = tuple(Text(f"players/{seat.key}_name", "", MAX_NAME_LENGTH) for seat in SEATS)
OPPONENT_LEVELS = tuple(Choice(f"players/{s.key}_level", DEFAULT_LEVEL, LEVELS) for s in SEATS[1:])
PORTRAITS = tuple(
    Choice(f"players/{seat.key}_face", PORTRAIT_NAMES[seat], PORTRAIT_NAMES) for seat in SEATS
)

SPEED = Choice("play/speed", Speed.NORMAL, Speed)
HAND_ORDER = Choice("play/hand_order", HandOrder.LOW_TO_HIGH, HandOrder)
CONFIRM_PLAYS = Switch("play/confirm_plays", False)
WAIT_AFTER_TRICK = Switch("play/wait_after_trick", False)
REDUCED_MOTION = Switch("play/reduced_motion", False)
TIPS = Switch("play/tips", False)
ANALYSE_GAMES = Switch("play/analyse_games", True)

SHOW_POINTS = Switch("aids/show_points", True)
ALLOW_UNDO = Switch("aids/allow_undo", True)
ALLOW_LAST_TRICK = Switch("aids/allow_last_trick", True)
ALLOW_HINTS = Switch("aids/allow_hints", True)
TUTOR = Switch("aids/tutor", False)
SHOW_CARDS_OUT = Switch("aids/show_cards_out", False)
PLAY_FORCED_CARDS = Switch("aids/play_forced_cards", False)
FINISH_SETTLED_ROUNDS = Switch("aids/finish_settled_rounds", False)

DECK_STYLE = StyleSetting("appearance/deck", "illustrated", ("illustrated", "retro", "large-print"))
CARD_BACK = Choice("appearance/back", "blue", ("blue", "red", "garden", "moon", "weave"))
FOUR_COLOURS = Switch("appearance/four_colours", False)

SOUND = Switch("sound/sound", True)
VOLUME = Number("sound/volume", 60, range(101))

WELCOMED = Switch("app/welcomed", False)
SHOW_GAME_LOG = Switch("app/show_game_log", False)


def _parse_cycle(raw: str) -> tuple[Direction, ...]:
    cycle = tuple(map(Direction, bare(raw).lower().replace(",", " ").split()))
    return Rules(pass_cycle=cycle).pass_cycle


def _parse_values(raw: str) -> tuple[int, ...]:
    pairs = (entry.split(":") for entry in bare(raw).replace(",", " ").split())
    values = {parse_card(card): int(value) for card, value in pairs}
    return Rules(values=tuple(values.get(card, 0) for card in DECK)).values


def _write_values(values: tuple[int, ...]) -> str:
    return " ".join(f"{card}:{values[card]}" for card in DECK if values[card])


_USUAL = Rules()

# One setting for each rule, so that a damaged one falls back alone.
RULES: dict[str, Setting[Any]] = {
    setting.key.removeprefix("rules/"): setting
    for setting in (
        Setting("rules/pass_cycle", _USUAL.pass_cycle, _parse_cycle, " ".join),
        Number("rules/pass_count", _USUAL.pass_count, options.PASS_COUNTS),
        Choice("rules/opening_lead", _USUAL.opening_lead, OpeningLead),
        Switch("rules/first_trick_points", _USUAL.first_trick_points),
        Switch("rules/must_break_hearts", _USUAL.must_break_hearts),
        Switch("rules/queen_breaks_hearts", _USUAL.queen_breaks_hearts),
        Setting("rules/values", _USUAL.values, _parse_values, _write_values),
        Number("rules/target", _USUAL.target, options.TARGETS),
        Choice("rules/game_ends", _USUAL.game_ends, GameEnds),
        Choice("rules/moon", _USUAL.moon, Moon),
        Switch("rules/sun", _USUAL.sun),
        Number("rules/no_trick_bonus", _USUAL.no_trick_bonus, options.NO_TRICK_BONUSES),
        Switch("rules/exact_target_halves", _USUAL.exact_target_halves),
        Choice("rules/ties", _USUAL.ties, Ties),
        Switch("rules/teams", _USUAL.teams),
        OptionalNumber("rules/sun_value", options.SUN_VALUES),
        Switch("rules/forced_queen_lead", _USUAL.forced_queen_lead),
        Number("rules/round_limit", _USUAL.round_limit, options.ROUND_LIMITS),
    )
}
