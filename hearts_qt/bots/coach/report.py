"""What the analysis of a round finds, as plain values that can be stored, and a game's report."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

import msgspec

from hearts_qt.bots.coach.finding import Verdict
from hearts_qt.bots.coach.hints.explanation import Explanation
from hearts_qt.rules import (
    DECK,
    Card,
    Cards,
    ChooseMoon,
    Moon,
    Move,
    Pass,
    Phase,
    Play,
    Seat,
    SeatView,
)

ANALYSIS_VERSION = 6
"""Goes up when these types, the search or the weights change. Older reports are then made anew."""

_DECISIONS_THAT_MATTERED = 3


class Theme(StrEnum):
    PASSING = auto()
    QUEEN = auto()
    STOPPING_MOONS = auto()
    SHOOTING = auto()
    GETTING_OFF_LEAD = auto()
    GAME_END = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Alternative:
    """A move that the player could have made."""

    cards: Cards
    moon: Moon | None
    """How to count a moon. Such a choice has no cards."""
    points: float
    """The expected score for the round. See `Valuation.points`."""
    cost: float
    """Points more than the best choice. Never negative."""
    error: float
    """The standard error of `cost`."""
    win_chance: float

    def as_move(self, view: SeatView) -> Move:
        if self.moon is not None:
            return ChooseMoon(view.seat, self.moon)
        is_pass = view.phase is Phase.PASS
        return Pass(view.seat, self.cards) if is_pass else Play(view.seat, self.cards[0])


@dataclass(frozen=True, slots=True)
class DecisionReport:
    place: int
    """In the round's `timeline`."""
    trick: int
    """From 1 to 13. The pass is 0, and the choice of how to count a moon is 14."""
    choices: tuple[Alternative, ...]
    """The hint's first, then by rising cost."""
    made_index: int
    verdict: Verdict
    points_lost: float
    """The cost, if it counts against the player. Otherwise 0."""
    gain: float
    """For a fine play, the points that it saved over a weaker level's card. Otherwise 0."""
    weight: float
    """How much a mistake or a fine play mattered, in points, counting the chance of winning."""
    theme: Theme
    explanation: Explanation | None
    """Why the best move beats the one made, or the tempting one. None where little is at stake."""

    @property
    def made(self) -> Alternative:
        return self.choices[self.made_index]

    @property
    def played(self) -> Cards:
        return self.made.cards

    @property
    def best(self) -> Cards:
        return self.choices[0].cards

    @property
    def cost(self) -> float:
        return self.made.cost

    @property
    def error(self) -> float:
        return self.made.error

    @property
    def win_chance(self) -> float:
        """Before the decision."""
        return self.choices[0].win_chance

    @property
    def chance_lost(self) -> float:
        return max(0.0, self.win_chance - self.made.win_chance)

    @property
    def is_mistake(self) -> bool:
        return self.verdict is Verdict.MISTAKE

    @property
    def is_fine_play(self) -> bool:
        """The player found the best move where a tempting one costs many points, or the game."""
        return self.verdict in {Verdict.AS_HINTED, Verdict.NO_WORSE} and self.weight > self.cost


JudgedDecisions = dict[tuple[SeatView, Move], DecisionReport]
"""Reports on decisions whose round is still in play, by what the player knew and did."""


@dataclass(frozen=True, slots=True)
class Luck:
    """Points that the player's decisions do not account for. Good luck is negative."""

    deal: float
    pass_received: float
    others_cards: float
    """How the other hands lay, and how they were played."""

    @property
    def total(self) -> float:
        return self.deal + self.pass_received + self.others_cards


@dataclass(frozen=True, slots=True)
class CostlyTrick:
    place: int
    """In the round's `timeline`, where the trick lies full."""
    trick: int
    taker: Seat
    """The player, or their partner."""
    points: int
    card: Card
    """The trick's costliest card."""
    giver: Seat
    """Who played that card, which may be the taker."""


@dataclass(frozen=True, slots=True)
class RoundReport:
    round_number: int
    seat: Seat
    decisions: tuple[DecisionReport, ...]
    score: int
    par: float
    """The mean of the four scores. `score - par` is `luck.total + points_lost`."""
    luck: Luck
    win_chance_before: float
    """Before the deal."""
    win_chance: float
    """Once the round is scored."""
    shooter: Seat | None
    costliest_trick: CostlyTrick | None
    """None after a moon, and if no trick cost the player's side anything."""
    point_unit: float
    """What a heart is worth under the game's rules, by which games are compared."""

    @property
    def points_lost(self) -> float:
        return sum((decision.points_lost for decision in self.decisions), 0.0)

    @property
    def mistakes(self) -> tuple[DecisionReport, ...]:
        return tuple(decision for decision in self.decisions if decision.is_mistake)


@dataclass(frozen=True, slots=True)
class GameDecision:
    round_number: int
    decision: DecisionReport


@dataclass(frozen=True, slots=True)
class WinChance:
    round_number: int
    decision: DecisionReport | None
    """The chance is the one before this decision. None for the chance after the round."""
    chance: float


@dataclass(frozen=True, slots=True)
class GameReport:
    rounds: tuple[RoundReport, ...]
    win_chances: tuple[WinChance, ...]
    mistakes: tuple[GameDecision, ...]
    """All of them, in the order of play."""
    mattered: tuple[GameDecision, ...]
    """The few worst mistakes, the worst first."""
    best_play: GameDecision | None
    score: int
    par: float
    points_lost: float
    """In all the rounds together."""
    luck: Luck

    @classmethod
    def of(cls, reports: Iterable[RoundReport]) -> "GameReport":
        rounds = tuple(sorted(reports, key=lambda report: report.round_number))
        decisions = [GameDecision(r.round_number, each) for r in rounds for each in r.decisions]
        by_weight = sorted(decisions, key=lambda each: -each.decision.weight)
        worst_first = tuple(each for each in by_weight if each.decision.is_mistake)
        return cls(
            rounds=rounds,
            win_chances=tuple(chance for report in rounds for chance in _win_chances(report)),
            mistakes=tuple(each for each in decisions if each.decision.is_mistake),
            mattered=worst_first[:_DECISIONS_THAT_MATTERED],
            best_play=next((each for each in by_weight if each.decision.is_fine_play), None),
            score=sum(report.score for report in rounds),
            par=sum(report.par for report in rounds),
            points_lost=sum(report.points_lost for report in rounds),
            luck=Luck(
                deal=sum(report.luck.deal for report in rounds),
                pass_received=sum(report.luck.pass_received for report in rounds),
                others_cards=sum(report.luck.others_cards for report in rounds),
            ),
        )


def _win_chances(report: RoundReport) -> list[WinChance]:
    number = report.round_number
    before = [WinChance(number, each, each.win_chance) for each in report.decisions]
    return [*before, WinChance(number, None, report.win_chance)]


def encode_report(report: RoundReport) -> bytes:
    """As JSON. `Card` is the only type that msgspec needs help with."""
    return msgspec.json.encode(report, enc_hook=int)


def decode_report(data: bytes | str) -> RoundReport:
    """Raises `msgspec.DecodeError` for anything but a report of this `ANALYSIS_VERSION`."""
    return msgspec.json.decode(data, type=RoundReport, dec_hook=_decode_card)


def _decode_card(_type: type, number: int) -> Card:
    return DECK[DECK.index(number)]
