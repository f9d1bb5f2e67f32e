"""Runs the table from a server's game, with the same signals as the rules controller."""

import time

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.controller import Controller, Player, Update, marked_name
from hearts_qt.controllers.network.own_moves import OwnMoves
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.network.socket_thread import ConnectionFault
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.protocol import notices
from hearts_qt.protocol.game_json import view_for
from hearts_qt.protocol.mirror import Mirror
from hearts_qt.protocol.position import require
from hearts_qt.protocol.problems import ProtocolError
from hearts_qt.protocol.requests import Answer
from hearts_qt.protocol.values import Occupant, Presence, TableStage
from hearts_qt.rules import Move, events, per_seat
from hearts_qt.translation import tr


class RemoteController(Controller):
    finished = Signal(object)
    """The `GameRecord` of a game that is over, unless the player only came for its end."""
    clock_changed = Signal()

    def __init__(
        self, session: Session, own_moves: OwnMoves, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.mirror: Mirror | None = None
        self._record: GameRecord | None = None
        self._session = session
        self._own_moves = own_moves
        self._deadline: float | None = None
        self._unconfirmed: Answer | None = None
        session.changed.connect(self._on_session_changed)
        session.game_moved.connect(self._take)
        session.declined.connect(self._forget_answer)

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(self._deadline - time.monotonic(), 0.0)

    @property
    def record(self) -> GameRecord | None:
        return self._record

    @property
    def is_live(self) -> bool:
        return True

    def leaving_question(self) -> str:
        return self._session.leaving_question()

    def allows(self, aid: Aid) -> bool:
        table = self._session.table
        return aid is Aid.HINT and table is not None and table.setup.hints

    def note_aid(self, aid: Aid) -> None:
        if aid is Aid.HINT and self.mirror:
            self._own_moves.note_hint(self.mirror.game_id, self.mirror.view)

    def submit(self, decision: int, move: Move) -> None:
        answer = self.mirror.answer(decision, move) if self.mirror else None
        if self.mirror and answer is not None and self._session.connection.is_up:
            self._own_moves.note_sent(self.mirror.game_id, self.mirror.view, move)
            self._unconfirmed = self._unconfirmed or answer
            self._session.send(answer)

    def _on_session_changed(self) -> None:
        table = self._session.table
        if table is None:
            self.mirror = self._unconfirmed = None
        elif table.stage is TableStage.PLAYING:
            # After the game, the score sheet keeps its names, whoever comes or goes.
            self._show_players(table)
        self._set_clock(table.clock if table and not self._session.interruption else None)

    def _show_players(self, table: notices.Table) -> None:
        self.players = per_seat(self._player(each, table) for each in table.occupants if each)
        self.players_changed.emit()

    def _player(self, occupant: Occupant, table: notices.Table) -> Player:
        if occupant.level:
            return Player(marked_name(occupant.name, occupant.level), occupant.level)
        is_own = table.seat is not None and occupant is table.occupants[table.seat]
        person = "" if is_own else occupant.name
        if occupant.presence in (Presence.AWAY, Presence.IDLE):
            return Player(tr("Bot for {name}").format(name=occupant.name), table.level, person)
        return Player(occupant.name, person=person)

    def _take(self, notice: notices.Snapshot | notices.GameUpdate | notices.Refused) -> None:
        try:
            if isinstance(notice, notices.Snapshot):
                self._start_from(notice)
            elif self.mirror is None:
                raise ProtocolError("a move comes before its game")
            elif isinstance(notice, notices.GameUpdate):
                self._move_on(self.mirror, notice)
            else:
                self._forget_answer()
                self.refused.emit(notice.refusal)
        except ProtocolError:
            self._session.end(ConnectionFault.NONSENSE)

    def _start_from(self, snapshot: notices.Snapshot) -> None:
        mirror, table = Mirror(snapshot), self._session.table
        view = mirror.view
        require(
            table is not None
            and table.stage is not TableStage.WAITING
            and (mirror.seat, view.rules) == (table.seat, table.setup.rules.value),
            "the game is not the table's",
        )
        is_new = self.mirror is None or self.mirror.game_id != mirror.game_id
        if self.mirror and self.mirror.view.winners and not is_new:
            # The result stands. A watcher who sits down now has neither won nor lost.
            self.reset.emit(Update(self.mirror.view))
            return
        self.mirror = mirror
        if table and table.stage is TableStage.OVER:
            self._show_players(table)
        self._set_clock(snapshot.clock)
        if is_new and not (view.sheet or view.plays or view.passed):
            self.reset.emit(Update(view_for(mirror.scored, mirror.seat)))
            self.updated.emit(Update(view, (events.Dealt(view.round_number),), mirror.decision))
        else:
            self.reset.emit(Update(view, (), mirror.decision))
        # The move may have been lost with the connection. If it was not, it still counts once.
        if self._unconfirmed and self._unconfirmed.decision == snapshot.decision:
            self._session.send(self._unconfirmed)
        else:
            self._forget_answer()
        self._note_rounds(mirror)

    def _move_on(self, mirror: Mirror, update: notices.GameUpdate) -> None:
        owed = mirror.decision
        told = mirror.apply(update)
        if mirror.decision != owed:
            self._forget_answer()
        self._set_clock(update.clock)
        if update.scored:
            self._note_rounds(mirror)
        self.updated.emit(Update(mirror.view, told, mirror.decision))

    def _note_rounds(self, mirror: Mirror) -> None:
        if mirror.seat is None:
            self._record = None
            return
        if table := self._session.table:
            self._record = self._own_moves.with_aids(mirror.game_id, mirror.record(table))
            has_played = self._own_moves.has_moved(mirror.game_id) or not table.joined_late
            if mirror.view.winners and has_played:
                self.finished.emit(self.record)

    def _forget_answer(self) -> None:
        self._unconfirmed = None

    def _set_clock(self, seconds: float | None) -> None:
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self.clock_changed.emit()
