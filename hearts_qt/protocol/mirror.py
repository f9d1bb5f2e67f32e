"""A client's copy of what its seat knows, checked against the rules at every move."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hearts_qt.decision_ids import new_decision_id
from hearts_qt.formats.record import PERSON, GameRecord
from hearts_qt.formats.view_json import view_to_json
from hearts_qt.protocol.codec import from_plain
from hearts_qt.protocol.game_json import answer_with, event_from_json, replayed, view_for
from hearts_qt.protocol.notices import GameUpdate, OwnCards, ScoredRound, Snapshot, Table
from hearts_qt.protocol.position import require, view_after
from hearts_qt.protocol.problems import ProtocolError
from hearts_qt.protocol.requests import Answer
from hearts_qt.protocol.values import SomeCards, TableRules
from hearts_qt.rules import SEATS, Card, Event, Game, Move, Phase, Play, SeatView, events, per_seat
from hearts_qt.rules.game import events_of_play

_SeatName = Literal["south", "west", "north", "east"]
_SEATS = {seat.key: seat for seat in SEATS}


class _ViewFacts(Struct):
    """The parts of a view's JSON from which the rest follows."""

    type: Phase
    seat: _SeatName
    rules: TableRules
    hand: SomeCards
    passed: SomeCards
    received: SomeCards
    plays: Annotated[tuple[tuple[_SeatName, Card], ...], Meta(max_length=52)]


class Mirror:
    """Each `Snapshot` makes a new one. A bad update raises `ProtocolError`, changing nothing."""

    def __init__(self, snapshot: Snapshot) -> None:
        facts = from_plain(snapshot.view, _ViewFacts)
        self.game_id = snapshot.game
        self.started = snapshot.started
        self.scored = Game(facts.rules.value)
        """The game up to its last scored round."""
        for finished in snapshot.rounds:
            self.scored, _ = replayed(self.scored, finished)
        self.seat = seat = None if snapshot.public else _SEATS[facts.seat]
        """None for a watcher."""
        if self.scored.winners:
            view = view_for(self.scored, seat)
        else:
            cards = OwnCards(facts.hand, facts.passed, facts.received)
            plays = [Play(_SEATS[name], card) for name, card in facts.plays]
            is_exchanged = facts.type is not Phase.PASS
            view = view_after(
                self.scored, seat, cards, plays, snapshot.waiting_for, is_exchanged=is_exchanged
            )
        # Keys that this version lacks are ignored, and the rules have been read by value.
        derived = view_to_json(view) | {"rules": snapshot.view["rules"]}
        require(derived.items() <= snapshot.view.items(), "the view contradicts itself")
        self.decision: int | None = None
        """This process's own id for the decision that the seat owes, if it owes one."""
        self._owed: str | None = None
        self._adopt(view, snapshot)

    def apply(self, update: GameUpdate) -> tuple[Event, ...]:
        """Moves `view` and `decision` on, and gives the move's events."""
        told = tuple(map(event_from_json, update.events))
        scored = self.scored
        if update.scored is None:
            view, expected = self._after_move(told[0], update)
        else:
            scored, expected = self._after_round(told[0], update.scored)
            view = view_for(scored, self.seat)
        require(told == expected, "the events are not those of the move")
        self._adopt(view, update)
        self.scored = scored
        return told

    def answer(self, decision: int, move: Move) -> Answer | None:
        """The message that makes the move; None if that decision is no longer open."""
        if self._owed is None or decision != self.decision:
            return None
        return answer_with(self._owed, move)

    def record(self, table: Table) -> GameRecord:
        """The scored rounds, for the history: the whole game, once it is over."""
        occupants = table.occupants
        return GameRecord(
            self.scored,
            id=self.game_id,
            seat=self.view.seat,
            names=per_seat(each.name if each else "" for each in occupants),
            players=per_seat((each.level or PERSON) if each else "" for each in occupants),
            started=self.started,
        )

    def _adopt(self, view: SeatView, notice: Snapshot | GameUpdate) -> None:
        require(view.waiting_for == notice.waiting_for, "the wrong seats are on turn")
        require(
            bool(view.waiting_for) == bool(notice.decision),
            "a turn lacks its id, or an id its turn",
        )
        owed = notice.decision if view.is_on_turn else None
        if owed != self._owed:
            self.decision = None if owed is None else new_decision_id()
        self.view, self._owed = view, owed

    def _after_move(self, cause: Event, update: GameUpdate) -> tuple[SeatView, tuple[Event, ...]]:
        old, waiting = self.view, update.waiting_for
        told_cards = update.cards
        if old.is_watching and not isinstance(cause, events.CardPlayed):
            told_cards = told_cards or OwnCards(())
        match cause, told_cards:
            case events.Dealt(), OwnCards() as cards if old.phase is Phase.DEAL:
                require(not cards.passed, "cards are passed before the deal")
                view = view_after(self.scored, self.seat, cards, (), waiting, is_exchanged=False)
                return view, (events.Dealt(view.round_number),)
            case events.PassChosen(passer), OwnCards() as cards if old.phase is Phase.PASS:
                is_exchange = old.waiting_for == (passer,)
                view = view_after(
                    self.scored, self.seat, cards, (), waiting, is_exchanged=is_exchange
                )
                left = () if is_exchange else waiting
                require(tuple(sorted((*left, passer))) == old.waiting_for, "a pass is out of turn")
                require(_dealt(view) == _dealt(old), "the hand has changed")
                require(old.passed in ((), view.passed), "the pass has changed")
                return view, (cause, events.CardsExchanged()) if is_exchange else (cause,)
            case events.CardPlayed(player, card), None if old.phase is Phase.PLAY:
                require(player in old.waiting_for, "a card is played out of turn")
                hand = tuple(held for held in old.hand if held != card)
                cards = OwnCards(hand, old.passed, old.received)
                plays = (*old.plays, Play(player, card))
                view = view_after(self.scored, self.seat, cards, plays, waiting, is_exchanged=True)
                return view, tuple(events_of_play(view))
        raise ProtocolError("the move does not fit the phase")

    def _after_round(self, cause: Event, finished: ScoredRound) -> tuple[Game, tuple[Event, ...]]:
        old = self.view
        scored, expected = replayed(self.scored, finished)
        new = view_for(scored, self.seat)
        last = (Play(cause.seat, cause.card),) if isinstance(cause, events.CardPlayed) else ()
        require(
            new.round_number == old.round_number
            and new.plays == (*old.plays, *last)
            and (new.passed, new.received) == (old.passed, old.received)
            and old.hand == tuple(play.card for play in last if play.seat is self.seat),
            "the scored round is not the one that was played",
        )
        return scored, expected


def _dealt(view: SeatView) -> set[Card]:
    return {*view.hand, *view.passed}.difference(view.received)
