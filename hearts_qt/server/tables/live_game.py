"""A game at a table, and what each seat is told of it."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from hearts_qt.formats.view_json import view_to_json
from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.display import GameDisplay
from hearts_qt.protocol.game_json import event_to_json, published, view_for
from hearts_qt.protocol.notices import GameUpdate, OwnCards, Snapshot
from hearts_qt.rules import SEATS, Deal, Event, Game, Move, Pass, Phase, Rules, Seat, random_deal
from hearts_qt.server.connections.client import Client
from hearts_qt.server.display.game import game_display
from hearts_qt.server.display.languages import Language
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

    def snapshot(
        self, seat: Seat | None, clock: float | None, language: Language | None = None
    ) -> Snapshot:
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
            display=self._display(seat, language),
        )

    def send_update(
        self,
        readers: Iterable[tuple[Seat | None, Client]],
        events: tuple[Event, ...],
        clock: float | None,
    ) -> None:
        """Sends the update for the last move. A reader without a seat is a watcher."""
        game = self.game
        is_scored = len(game.sheet) == len(game.rounds)
        public = GameUpdate(
            [event_to_json(each) for each in events],
            game.waiting_for,
            self.decision,
            clock,
            scored=published(game.rounds[-1]) if is_scored else None,
        )
        encoded = encode(public)
        changes_hands = isinstance(game.moves[-1], Deal | Pass)
        for seat, client in readers:
            cards = self._cards(seat) if changes_hands and seat is not None else None
            display = self._display(seat, client.language)
            if cards or display:
                client.send(replace(public, cards=cards, display=display))
            else:
                client.send_encoded(encoded)

    def _display(self, seat: Seat | None, language: Language | None) -> GameDisplay | None:
        if language is None:
            return None
        rounds = self.game.rounds
        earlier_trick = rounds[-2].tricks[-1] if len(rounds) > 1 else None
        return game_display(view_for(self.game, seat), earlier_trick, language)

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
