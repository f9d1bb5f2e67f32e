"""A game at a table, and what each seat is told of it."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime

from hearts_qt.formats.view_json import view_to_json
from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.game_json import event_to_json, published, view_for
from hearts_qt.protocol.notices import GameUpdate, OwnCards, Snapshot
from hearts_qt.rules import SEATS, Deal, Event, Game, Move, Pass, Phase, Rules, Seat, random_deal
from hearts_qt.server.connections.client import Client
from hearts_qt.server.storage.batch_writer import BatchWriter
from hearts_qt.server.storage.saved import SavedGame


class LiveGame:
    """The only code that turns the secret `Game` into messages."""

    def __init__(self, saved: SavedGame, game: Game, writer: BatchWriter) -> None:
        self.saved = saved
        self.game = game
        self.decision = self._decision()
        self._writer = writer

    @classmethod
    def dealt(cls, rules: Rules, writer: BatchWriter) -> "LiveGame":
        started = datetime.now(UTC).replace(microsecond=0)
        live = cls(SavedGame(uuid.uuid4().hex, started), Game(rules), writer)
        live.apply(random_deal())
        return live

    def apply(self, move: Deal | Move) -> tuple[Event, ...]:
        """Raises `IllegalMoveError`."""
        self.game, events = self.game.apply(move)
        self.decision = self._decision()
        self._writer.add_move(self.saved.id, len(self.game.moves), move)
        return events

    def snapshot(self, seat: Seat | None, clock: float | None) -> Snapshot:
        game = self.game
        return Snapshot(
            game=self.saved.id,
            started=self.saved.started,
            view=view_to_json(view_for(game, seat)),
            rounds=tuple(map(published, game.rounds[: len(game.sheet)])),
            waiting_for=game.waiting_for,
            decision=self.decision,
            clock=clock,
            public=seat is None,
        )

    def send_update(
        self,
        readers: Iterable[tuple[Seat | None, Client]],
        events: tuple[Event, ...],
        clock: float | None,
    ) -> None:
        """Sends the update for the last move. A reader without a seat is a watcher."""
        game = self.game
        public = ([event_to_json(each) for each in events], game.waiting_for, self.decision, clock)
        if isinstance(game.moves[-1], Deal | Pass):
            for seat, client in readers:
                client.send(GameUpdate(*public, cards=None if seat is None else self._cards(seat)))
        else:
            is_scored = len(game.sheet) == len(game.rounds)
            data = encode(
                GameUpdate(*public, scored=published(game.rounds[-1]) if is_scored else None)
            )
            for _, client in readers:
                client.send_encoded(data)

    def _cards(self, seat: Seat) -> OwnCards:
        view = self.game.view(seat)
        return OwnCards(view.hand, view.passed, view.received)

    def _decision(self) -> str | None:
        """The open decision's id: the game and a move number. A round's passes share one."""
        waiting_for = self.game.waiting_for
        if not waiting_for:
            return None
        passes = len(SEATS) - len(waiting_for) if self.game.phase is Phase.PASS else 0
        return f"{self.saved.id}.{len(self.game.moves) - passes}"
