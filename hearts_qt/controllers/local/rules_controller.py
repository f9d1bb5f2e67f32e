"""Runs a game on this machine, between the player and three bots."""

import random
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from hearts_qt.controllers.controller import Controller, Player, Update
from hearts_qt.controllers.local.bots import BotRequest
from hearts_qt.decision_ids import new_decision_id
from hearts_qt.formats.record import Aid, GameRecord, decision_in
from hearts_qt.rules import (
    SEATS,
    BySeat,
    Deal,
    Event,
    Game,
    IllegalMoveError,
    Move,
    Pass,
    Phase,
    Rules,
    Seat,
    per_seat,
)
from hearts_qt.translation import tr


class RulesController(Controller):
    """Owns the game and asks for the bots' moves. It never waits for an animation."""

    record_changed = Signal(object)
    """The `GameRecord`, with everybody's cards, for listeners that store it."""
    bots_asked = Signal(object)
    """A list of `BotRequest`s, which replace any earlier ones. Their answers come to `submit`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._record = GameRecord(Game(Rules()))
        self._open: dict[Seat, int] = {}
        """The id of the decision that each seat owes."""
        # With the move's number this seeds the bots, so they repeat their moves after an undo.
        self._salt = random.getrandbits(31)

    @property
    def record(self) -> GameRecord:
        return self._record

    @property
    def holds_all_cards(self) -> bool:
        return True

    def allows(self, aid: Aid) -> bool:
        return True

    def leaving_question(self) -> str:
        if self.record.player_has_moved and not self.record.game.winners:
            return tr("Leave this game unfinished? You can resume it under Game > Statistics.")
        return ""

    def start(self, record: GameRecord) -> None:
        """Drops whatever was going on, and carries on from the record."""
        self._withdraw_decisions()
        self._record = record
        self._announce_players()
        self._open_decisions()
        self.reset.emit(self._update())
        if record.game.phase is Phase.DEAL:
            self._apply(record.next_deal())
        self.record_changed.emit(self.record)

    @Slot(int, object)
    def submit(self, decision: int, move: Move) -> None:
        if self._open.get(move.seat) != decision:
            return
        try:
            self._apply(move)
        except IllegalMoveError as error:
            self.refused.emit(error.refusal)
        else:
            self.record_changed.emit(self.record)

    def decision_of(self, seat: Seat) -> int:
        """The id of the decision that this seat owes."""
        return self._open[seat]

    def rename(self, names: BySeat[str]) -> None:
        self._record = replace(self.record, names=names)
        self._announce_players()
        self.record_changed.emit(self.record)

    def note_aid(self, aid: Aid) -> None:
        record = self.record
        noted = replace(record, aids=record.aids | {aid})
        if aid is Aid.HINT:
            hinted = decision_in(record.game.view(record.seat))
            noted = replace(noted, aided_decisions=record.aided_decisions | {hinted})
        if noted != record and record.game.phase is not Phase.OVER:
            self._record = noted
            self.record_changed.emit(noted)

    def pause(self) -> None:
        """Nobody moves until `resume` or `start`."""
        self._withdraw_decisions()

    def resume(self) -> None:
        """Puts the paused game back on the table. Its record has not changed."""
        self._open_decisions()
        self.reset.emit(self._update())

    def resume_from_the_pass(self) -> None:
        """As `resume`, but shows the exchange of cards again, and the moves that followed it."""
        self._open_decisions()
        moves, seat = self.record.game.moves, self.record.seat
        last_pass = max(index for index, move in enumerate(moves) if isinstance(move, Pass))
        game = self.record.game.rewound(last_pass)
        self.reset.emit(Update(game.view(seat)))
        for move in moves[last_pass:]:
            game, events = game.apply(move)
            is_last = len(game.moves) == len(moves)
            self.updated.emit(self._update(events) if is_last else Update(game.view(seat), events))

    def _apply(self, move: Deal | Move) -> None:
        game, events = self.record.game.apply(move)
        self._record = replace(self.record, game=game)
        if not isinstance(move, Deal):
            del self._open[move.seat]
        self._open_decisions()
        self.updated.emit(self._update(events))
        if game.phase is Phase.DEAL:
            self._apply(self.record.next_deal())

    def _open_decisions(self) -> None:
        game, requests = self.record.game, []
        for seat in game.waiting_for:
            if seat in self._open:
                continue
            decision = self._open[seat] = new_decision_id()
            if seat is not self.record.seat:
                level, seed = self.record.players[seat], self._salt + 4 * len(game.moves) + seat
                requests.append(BotRequest(decision, level, game.view(seat), seed))
        if requests:
            self.bots_asked.emit(requests)

    def _withdraw_decisions(self) -> None:
        self._open.clear()
        self.bots_asked.emit([])

    def _update(self, events: tuple[Event, ...] = ()) -> Update:
        seat = self.record.seat
        return Update(self.record.game.view(seat), events, self._open.get(seat))

    def _announce_players(self) -> None:
        record = self.record
        levels = [None if seat is record.seat else record.players[seat] for seat in SEATS]
        self.players = per_seat(map(Player, record.names, levels))
        self.players_changed.emit()
