"""Tries options out in imagined deals, and records how each turns out."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.neural.choices import play_choices
from hearts_qt.bots.neural.critic import as_points, banked_rewards, hidden_inputs, rewards
from hearts_qt.bots.neural.features import encode
from hearts_qt.bots.neural.masks import BIT, CARDS, SEATS, Floats, Ints
from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.playout import Policy, greedy, in_styles, pick_passes, steps
from hearts_qt.bots.neural.simulator import Tables
from hearts_qt.bots.neural.styles import Style, Styles
from hearts_qt.bots.search.inference import Inference
from hearts_qt.bots.search.sampler import Sampler
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import SeatView

# So close to the round's end, playing on costs little more than asking the critic.
_LAST_CRITIC_PLAY = 40
# How far the critic's gaps stray from those of whole playouts, in hearts. Samples do not shrink it.
_CRITIC_ERROR = 0.3


@dataclass(frozen=True, slots=True)
class Budget:
    batches: tuple[int, ...]
    """How many deals each batch holds."""
    work: float
    """No batch begins once this many cards have been imagined."""
    plays_before_critic: int


@dataclass
class Outcomes:
    """How an option turned out for the seat, in each deal that it was tried in."""

    points: Floats = field(default_factory=lambda: np.zeros(0))
    win_chances: Floats = field(default_factory=lambda: np.zeros(0))
    worths: Floats = field(default_factory=lambda: np.zeros(0))
    """See `Standings.worth`."""

    def __len__(self) -> int:
        return len(self.points)


class Trials:
    """Every option meets the same deals in the same order, so luck cancels in their gaps."""

    def __init__(
        self,
        view: SeatView,
        network: Network,
        effort: Effort,
        budget: Budget,
        styles: Styles | None = None,
    ) -> None:
        """Without `styles`, it does not read the others' play, and the network plays them all."""
        self.budget = budget
        self.standings = Standings(view)
        self._seat = view.seat
        self._network = network
        self._styles = styles
        self._effort = effort
        self._sampler = Sampler(view, network)
        self._inference = Inference(view, styles) if styles else None
        self._random = np.random.default_rng(effort.seed % 2**64)
        self._batches: list[tuple[Tables, Ints]] = []
        self._starts = [0, *accumulate(budget.batches)][:-1]
        self._horizon = len(view.plays) + budget.plays_before_critic
        # Near the game's end one point can decide it, so the critic's mean scores are not enough.
        if self._horizon > _LAST_CRITIC_PLAY or self.standings.end_is_in_reach:
            self._horizon = CARDS
        self.critic_error = _CRITIC_ERROR * view.rules.point_unit if self._horizon < CARDS else 0.0
        self.outcomes: dict[int, Outcomes] = {}
        self._cards_played = 0

    @property
    def work(self) -> int:
        """How many cards have been imagined so far, in the past and in the future."""
        return self._cards_played + (self._inference.work if self._inference else 0)

    def batches(self, deals: float = math.inf) -> range:
        """The batches that hold the first so many deals."""
        return range(bisect_left(self._starts, deals))

    def run(self, batch: int, options: list[int]) -> None:
        """Tries those of the options that have not met this batch. Batches go in order."""
        done = self._starts[batch]
        options = [o for o in options if len(self.outcomes.setdefault(o, Outcomes())) == done]
        if not options:
            return
        self._effort.check()
        deals, seated = self._batch(batch, options[0])
        rows = np.tile(np.arange(len(deals)), len(options))
        tables = deals.take(rows)
        self.make_move(tables, np.repeat(options, len(deals)))
        policy = in_styles(self._styles, seated[rows]) if self._styles else greedy(self._network)
        points, chances = (each.reshape(len(options), -1) for each in self._play_on(tables, policy))
        for index, option in enumerate(options):
            outcomes = self.outcomes[option]
            outcomes.points = np.append(outcomes.points, points[index])
            outcomes.win_chances = np.append(outcomes.win_chances, chances[index])
            worths = map(self.standings.worth, chances[index].tolist(), points[index].tolist())
            outcomes.worths = np.append(outcomes.worths, list(worths))

    def first_deals(self, count: int, any_option: int) -> tuple[Tables, Ints]:
        """So many of the batches' deals, or all of them if there are fewer. See `imagine`."""
        parts, seated = zip(*(self._batch(n, any_option) for n in self.batches(count)), strict=True)
        tables = parts[0].take(np.zeros(sum(map(len, parts)), np.int64))
        # Imagined deals differ in nothing else.
        tables.hands = np.concatenate([part.hands for part in parts])
        tables.given = np.concatenate([part.given for part in parts])
        rows = np.arange(min(count, len(tables)))
        return tables.take(rows), np.concatenate(seated)[rows]

    def imagine(self, count: int, any_option: int) -> tuple[Tables, Ints]:
        """So many deals, and a `Style` for each of their seats."""
        if self._inference:
            candidates = self._sampler.sample(
                count * self._inference.candidates_per_deal, self._random
            )
            tables, seated = self._inference.sift(candidates, self._random, self._effort)
        else:
            tables = self._sampler.sample(count, self._random)
            seated = np.full((count, SEATS), Style.NETWORK)
        if tables.passing:
            # With the seat's own pass marked as complete, only the others pick theirs.
            tables.given[:, self._seat] = any_option
            for _ in pick_passes(tables, greedy(self._network)):
                self._effort.check()
        return tables, seated

    def make_move(self, tables: Tables, options: Ints) -> None:
        if tables.passing:
            tables.given[:, self._seat] = options
            tables.hands[:, self._seat] ^= options
            tables.exchange()
        else:
            tables.play(np.bitwise_count(options - 1).astype(np.int64))

    def _batch(self, number: int, any_option: int) -> tuple[Tables, Ints]:
        if number == len(self._batches):
            self._batches.append(self.imagine(self.budget.batches[number], any_option))
        return self._batches[number]

    def _play_on(self, tables: Tables, policy: Policy) -> tuple[Floats, Floats]:
        """The seat's points and chance of winning the game."""
        self._cards_played += len(tables) * (self._horizon - tables.plays)
        playing = steps(tables, policy)
        while tables.plays < self._horizon:
            self._effort.check()
            next(playing)
        points = as_points(_expected_rewards(tables, self._network), tables.rules)
        if tables.finished:
            chances = final_win_chances(tables, self.standings)
        else:
            chances = [self.standings.estimated_win_chance(row) for row in points.tolist()]
        return points[:, self._seat], np.array(chances)


def final_win_chances(tables: Tables, standings: Standings) -> list[float]:
    trick_takers = (tables.tricks > 0) @ BIT[:SEATS]
    penalty_takers = (tables.taken & tables.rules.penalty_cards[:, None] != 0) @ BIT[:SEATS]
    rows = zip(tables.points.tolist(), trick_takers.tolist(), penalty_takers.tolist(), strict=True)
    return [standings.outcome(*row).win_chance for row in rows]


def _expected_rewards(tables: Tables, network: Network) -> Floats:
    """The critic's estimate at each table's next real choice: it was trained on no others."""
    expected = np.zeros((len(tables), SEATS))
    rows = np.arange(len(tables))
    tables = tables.take(rows)
    while len(rows) and not tables.finished:
        cards, choices = play_choices(tables)
        if choices:
            hidden = hidden_inputs(choices.clockwise(tables.hands), tables.rules.take(choices.rows))
            to_come = network.values(encode(tables, choices), hidden)
            seats = (choices.seats[:, None] + np.arange(SEATS)) % SEATS
            expected[rows[choices.rows, None], seats] = to_come
            expected[rows[choices.rows]] += banked_rewards(tables)[choices.rows]
            forced = np.delete(np.arange(len(rows)), choices.rows)
            tables, rows, cards = tables.take(forced), rows[forced], cards[forced]
        tables.play(cards)
    expected[rows] = rewards(tables.scores(), tables.rules)
    return expected
