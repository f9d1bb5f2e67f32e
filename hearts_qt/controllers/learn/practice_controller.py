"""Runs a position of a lesson or a puzzle. It has no record, so nothing stores or analyses it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal, Slot

from hearts_qt.controllers.controller import Controller, Player, Update
from hearts_qt.controllers.local.bots import BotRequest
from hearts_qt.decision_ids import new_decision_id
from hearts_qt.formats.record import Aid
from hearts_qt.rules import SEATS, Event, Game, Move, Rules, Seat, check_move, per_seat


class PracticeController(Controller):
    """Nobody moves unless `play` says so, until `play_out` hands the other seats to bots."""

    chosen = Signal(object)
    """A legal `Move` that the player wants to make. It is not made until it comes to `play`."""
    bots_asked = Signal(object)
    """A list of `BotRequest`s. Their answers come to `submit`."""

    def __init__(self, interrupted: Controller, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = Game(Rules())
        self.seat = Seat.SOUTH
        self._interrupted = interrupted
        self._bot_level: str | None = None
        self._open: dict[Seat, int] = {}
        """The id of the decision that each seat owes."""

    @property
    def is_practice(self) -> bool:
        return True

    def allows(self, aid: Aid) -> bool:
        return aid is Aid.CARDS_OUT or (aid is Aid.HINT and self._bot_level is not None)

    def leaving_question(self) -> str:
        # A new game replaces the game that practice has interrupted, too.
        return self._interrupted.leaving_question()

    def set_up(self, game: Game, seat: Seat = Seat.SOUTH, *, asks: bool = True) -> None:
        """Puts the position on the table at once. This is also how a move is taken back.

        Unless it `asks`, the player is not told to move, as the next move is only to be watched.
        """
        self.close()
        self.game, self.seat = game, seat
        self._announce_players()
        if asks:
            self._open_decisions()
        self.reset.emit(self._update())

    def play(self, moves: Sequence[Move]) -> None:
        """Makes these moves of any seats, then asks for the next. Raises `IllegalMoveError`."""
        for number, move in enumerate(moves, 1):
            self.game, events = self.game.apply(move)
            self._open.pop(move.seat, None)
            if number == len(moves):
                self._open_decisions()
            self.updated.emit(self._update(events))

    def play_out(self, bot_level: str) -> None:
        """Until the round is scored, bots play the other seats and the player moves freely."""
        self._bot_level = bot_level
        self._announce_players()
        self._open_decisions()

    @Slot(int, object)
    def submit(self, decision: int, move: Move) -> None:
        if self._open.get(move.seat) != decision:
            return
        if refusal := check_move(self.game.view(move.seat), move):
            self.refused.emit(refusal)
        elif self._bot_level is None:
            self.chosen.emit(move)
        else:
            self.play([move])

    def close(self) -> None:
        """Drops the open decisions, so that a bot's late answer does nothing."""
        self._open.clear()
        self._bot_level = None

    def _open_decisions(self) -> None:
        game, requests = self.game, []
        for seat in game.waiting_for:
            if seat is self.seat and seat not in self._open:
                self._open[seat] = new_decision_id()
            elif self._bot_level is not None and seat not in self._open:
                decision = self._open[seat] = new_decision_id()
                seed = 4 * len(game.moves) + seat
                requests.append(BotRequest(decision, self._bot_level, game.view(seat), seed))
        if requests:
            self.bots_asked.emit(requests)

    def _update(self, events: tuple[Event, ...] = ()) -> Update:
        return Update(self.game.view(self.seat), events, self._open.get(self.seat))

    def _announce_players(self) -> None:
        # The seats keep their default names, which the teacher's texts use.
        levels = (None if seat is self.seat else self._bot_level for seat in SEATS)
        self.players = per_seat(Player(level=level) for level in levels)
        self.players_changed.emit()
