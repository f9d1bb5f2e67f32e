"""The house rules, which all combine freely."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from hearts_qt.rules.cards import DECK, QUEEN_OF_SPADES, Card, Suit
from hearts_qt.rules.seats import Direction

# Under some mixes of rules no total ever reaches the target, so every game ends here at the latest.
LAST_ROUND = 200

PASS_CYCLE_LENGTHS = range(1, 9)
PASS_COUNTS = range(1, 6)
CARD_VALUES = range(-50, 51)
TARGETS = range(10, 1001)
NO_TRICK_BONUSES = range(-20, 1)
SUN_VALUES = range(1, 501)
ROUND_LIMITS = range(1, LAST_ROUND + 1)


class OpeningLead(StrEnum):
    WEST = "west"
    TWO_OF_CLUBS = "two_of_clubs"
    ROTATING = "rotating"


class GameEnds(StrEnum):
    EXCEEDS = "exceeds"
    REACHES = "reaches"


class Moon(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    CHOOSE = "choose"
    SAFE = "safe"
    """Adds, unless that would end the game with the shooter losing; then it subtracts."""


MOON_CHOICES = (Moon.ADD, Moon.SUBTRACT)


class Ties(StrEnum):
    SHARE = "share"
    PLAY_ON = "play_on"


class InvalidRulesError(ValueError):
    """An option is outside its limits."""


def _require_within(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InvalidRulesError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {value}")


_USUAL_VALUES = tuple(
    13 if card == QUEEN_OF_SPADES else int(card.suit is Suit.HEARTS) for card in DECK
)
# The network was trained with this threshold: another would change its inputs.
_HEAVY_FROM_UNITS = 3


@dataclass(frozen=True)
class Rules:
    """The defaults are those of Black Lady."""

    pass_cycle: tuple[Direction, ...] = (Direction.LEFT, Direction.RIGHT, Direction.ACROSS)
    pass_count: int = 3
    opening_lead: OpeningLead = OpeningLead.WEST
    first_trick_points: bool = True
    must_break_hearts: bool = True
    queen_breaks_hearts: bool = False
    values: tuple[int, ...] = _USUAL_VALUES
    target: int = 100
    game_ends: GameEnds = GameEnds.EXCEEDS
    moon: Moon = Moon.ADD
    sun: bool = False
    no_trick_bonus: int = 0
    exact_target_halves: bool = False
    ties: Ties = Ties.SHARE
    teams: bool = False
    sun_value: int | None = None
    """What a sun is worth; None for twice the moon, and without `sun`."""
    forced_queen_lead: bool = True
    """If false, a hand of only penalty cards may lead a heart before hearts are broken."""
    round_limit: int = LAST_ROUND

    def __post_init__(self) -> None:
        _require_within("the length of pass_cycle", len(self.pass_cycle), PASS_CYCLE_LENGTHS)
        _require_within("pass_count", self.pass_count, PASS_COUNTS)
        _require_within("target", self.target, TARGETS)
        _require_within("no_trick_bonus", self.no_trick_bonus, NO_TRICK_BONUSES)
        _require_within("round_limit", self.round_limit, ROUND_LIMITS)
        if self.sun_value is not None:
            _require_within("sun_value", self.sun_value, SUN_VALUES)
        if not self.sun:
            # A value that counts for nothing must not make these other rules.
            object.__setattr__(self, "sun_value", None)
        if len(self.values) != len(DECK):
            raise InvalidRulesError("each of the 52 cards must have a value")
        for card, value in zip(DECK, self.values, strict=True):
            _require_within(f"the value of {card}", value, CARD_VALUES)
        if not self.penalty_cards:
            raise InvalidRulesError("at least one card must have a value above 0")

    @cached_property
    def penalty_cards(self) -> frozenset[Card]:
        return frozenset(card for card in DECK if self.values[card] > 0)

    @cached_property
    def moon_value(self) -> int:
        return self.points(self.penalty_cards)

    @property
    def ending_total(self) -> int:
        """The lowest total that ends the game."""
        return self.target + (self.game_ends is GameEnds.EXCEEDS)

    def moon_points(self, *, is_sun: bool) -> int:
        """What a moon adds or subtracts. A sun is a moon with all 13 tricks, where that counts."""
        return (self.sun_value or 2 * self.moon_value) if is_sun else self.moon_value

    @cached_property
    def best_moon_points(self) -> int:
        """The most that a moon can count. A `sun_value` may be less than a plain moon's."""
        return max(self.moon_value, self.moon_points(is_sun=self.sun))

    @cached_property
    def heart_lead_blockers(self) -> frozenset[Card]:
        """The ban on leading hearts holds only for a player who has one of these cards."""
        return frozenset(DECK) if self.forced_queen_lead else frozenset(DECK) - self.penalty_cards

    @cached_property
    def point_unit(self) -> float:
        """The points that weigh as much under these rules as one heart does in Black Lady."""
        bonuses = -sum(min(value, 0) for value in self.values) - self.no_trick_bonus
        return max(self.moon_value, bonuses) / sum(_USUAL_VALUES)

    @cached_property
    def heavy_cards(self) -> frozenset[Card]:
        """The cards so costly that players plan around them, like the queen of spades."""
        least = _HEAVY_FROM_UNITS * self.point_unit
        return frozenset(card for card in DECK if self.values[card] >= least)

    def points(self, cards: Iterable[Card]) -> int:
        return sum(self.values[card] for card in cards)

    @property
    def has_passing(self) -> bool:
        return set(self.pass_cycle) != {Direction.HOLD}

    def direction(self, round_number: int) -> Direction:
        return self.pass_cycle[(round_number - 1) % len(self.pass_cycle)]

    def with_values(self, changes: Mapping[Card, int]) -> "Rules":
        return replace(self, values=tuple(changes.get(card, self.values[card]) for card in DECK))
