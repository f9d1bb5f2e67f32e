"""A game is its rules and a list of moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from hearts_qt.rules import events
from hearts_qt.rules.cards import HAND_SIZE
from hearts_qt.rules.events import Event
from hearts_qt.rules.legality import check_deal, check_move
from hearts_qt.rules.moves import Deal, Move, Pass, Play
from hearts_qt.rules.options import Rules
from hearts_qt.rules.refusals import IllegalMoveError, Refusal, RefusalReason
from hearts_qt.rules.round import Round
from hearts_qt.rules.scoring import SheetRow, is_sun, moon_shooter, sheet_row, winners_after
from hearts_qt.rules.seats import NO_SCORES, SEATS, Scores, Seat
from hearts_qt.rules.view import Phase, SeatView, breaking_play


class InvalidStartError(ValueError):
    """No game could be going on at that round with those totals."""


@dataclass(frozen=True)
class Game:
    """A game is immutable, and never shuffles: whoever runs it applies each deal as a move."""

    rules: Rules
    first_round: int = 1
    opening_totals: Scores = NO_SCORES
    moves: tuple[Deal | Move, ...] = ()
    rounds: tuple[Round, ...] = ()
    sheet: tuple[SheetRow, ...] = ()

    @classmethod
    def starting_at(cls, rules: Rules, first_round: int, totals: Scores) -> "Game":
        if not 1 <= first_round <= rules.round_limit:
            raise InvalidStartError(f"the round must be from 1 to {rules.round_limit}")
        if rules.teams and any(totals[seat] != totals[seat.partner] for seat in SEATS):
            raise InvalidStartError("partners must have the same total")
        if winners_after(rules, first_round - 1, totals):
            raise InvalidStartError("these totals have already ended the game")
        return cls(rules, first_round, totals)

    @property
    def totals(self) -> Scores:
        return self.sheet[-1].totals if self.sheet else self.opening_totals

    @property
    def next_round_number(self) -> int:
        return self.first_round + len(self.rounds)

    @cached_property
    def winners(self) -> tuple[Seat, ...]:
        if not self.sheet:
            return ()
        return winners_after(self.rules, self.sheet[-1].round_number, self.totals)

    @property
    def phase(self) -> Phase:
        if self.winners:
            return Phase.OVER
        return self.rounds[-1].phase if self.rounds else Phase.DEAL

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that owe a move: several during the pass, none before a deal."""
        return self.rounds[-1].waiting_for if self.rounds else ()

    def view(self, seat: Seat) -> SeatView:
        if not self.rounds:
            return SeatView(
                seat=seat,
                rules=self.rules,
                round_number=self.first_round,
                phase=Phase.DEAL,
                totals=self.totals,
            )
        current = self.rounds[-1]
        return SeatView(
            seat=seat,
            rules=self.rules,
            round_number=current.number,
            phase=self.phase,
            waiting_for=current.waiting_for,
            hand=current.hands[seat],
            passed=current.passes[seat],
            received=current.received(seat),
            tricks=current.tricks,
            trick=current.trick,
            totals=self.totals,
            sheet=self.sheet,
            winners=self.winners,
        )

    def apply(self, move: Deal | Move) -> tuple["Game", tuple[Event, ...]]:
        """The game after the move, and what the move caused. Raises `IllegalMoveError`."""
        game = self.after(move)
        return game, tuple(game._events_of(move))

    def after(self, move: Deal | Move) -> "Game":
        """The game after the move, without the events. Raises `IllegalMoveError`."""
        if refusal := self._check(move):
            raise IllegalMoveError(refusal)
        if isinstance(move, Deal):
            dealt = Round.dealt(self.rules, self.next_round_number, move)
            return replace(self, moves=(*self.moves, move), rounds=(*self.rounds, dealt))
        current = self.rounds[-1].after(move)
        sheet = self.sheet
        if current.phase is Phase.DEAL:
            scores = current.scores(self.totals)
            sheet += (sheet_row(self.rules, current.number, self.totals, scores, current.shooter),)
        moves, rounds = (*self.moves, move), (*self.rounds[:-1], current)
        # Resuming replays hundreds of moves, and `replace` takes twice as long.
        return Game(self.rules, self.first_round, self.opening_totals, moves, rounds, sheet)

    def after_all(self, moves: Iterable[Deal | Move]) -> "Game":
        game = self
        for move in moves:
            game = game.after(move)
        return game

    def rewound(self, move_count: int) -> "Game":
        """The game as it stood after its first `move_count` moves."""
        kept = self.moves[:move_count]
        deals = [index for index, move in enumerate(kept) if isinstance(move, Deal)] or [0]
        # The rounds before the last deal are finished, and need no replay.
        whole = len(deals) - 1
        earlier = replace(
            self, moves=kept[: deals[-1]], rounds=self.rounds[:whole], sheet=self.sheet[:whole]
        )
        return earlier.after_all(kept[deals[-1] :])

    def _check(self, move: Deal | Move) -> Refusal | None:
        if not isinstance(move, Deal):
            return check_move(self.view(move.seat), move)
        if self.phase is Phase.DEAL:
            return check_deal(move)
        return Refusal(RefusalReason.GAME_OVER if self.winners else RefusalReason.ROUND_UNFINISHED)

    def _events_of(self, last_move: Deal | Move) -> Iterator[Event]:
        current = self.rounds[-1]
        match last_move:
            case Deal():
                yield events.Dealt(current.number)
            case Pass():
                yield events.PassChosen(last_move.seat)
                if current.phase is not Phase.PASS:
                    yield events.CardsExchanged()
            case Play():
                yield from events_of_play(current)
        if current.phase is Phase.DEAL:
            yield events.RoundScored(current.number)
        if self.winners:
            yield events.GameEnded(self.winners)


def events_of_play(current: Round | SeatView) -> Iterator[Event]:
    """The events of the round's latest card, except the scoring. No hidden card is needed."""
    rules, play = current.rules, current.plays[-1]
    yield events.CardPlayed(play.seat, play.card)
    if breaking_play(rules, current.plays) == play:
        yield events.HeartsBroken()
    if not current.trick.plays:
        trick = current.tricks[-1]
        yield events.TrickTaken(trick.winning.seat, rules.points(trick.cards))
    is_last_card = len(current.tricks) == HAND_SIZE
    if is_last_card and (shooter := moon_shooter(rules, current.tricks)) is not None:
        yield events.MoonShot(shooter, is_sun(rules, current.tricks))
