"""Shows the finished rounds of a game with all hands open. It takes no moves."""

from dataclasses import replace

from PySide6.QtCore import QObject

from hearts_qt.bots.coach.timeline import Moment, finished_rounds, timeline
from hearts_qt.bots.levels import LEVELS
from hearts_qt.controllers.controller import Controller, Player, Update, marked_name
from hearts_qt.formats.record import PERSON, GameRecord
from hearts_qt.rules import SEATS, Move, per_seat


class ReviewController(Controller):
    def __init__(self, record: GameRecord, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._record = record
        self.rounds = finished_rounds(record.game)
        self.round_number = self.rounds[-1]
        self.moments = timeline(record.game, self.round_number, record.seat)
        self.place = 0
        levels = (player if player in LEVELS else None for player in record.players)
        others = {seat for seat in SEATS if record.players[seat] == PERSON} - {record.seat}
        people = (record.names[seat] if seat in others else "" for seat in SEATS)
        self.players = per_seat(map(Player, record.names, levels, people))
        if record.deal_number is None:
            # It was not dealt on this computer, so any seat may have been a person's.
            self.players = per_seat(
                p._replace(name=p.name and marked_name(p.name, p.level)) for p in self.players
            )

    @property
    def record(self) -> GameRecord:
        return self._record

    @property
    def moment(self) -> Moment:
        return self.moments[self.place]

    @property
    def decisions(self) -> list[int]:
        """The places at which the player had a choice."""
        return [place for place, moment in enumerate(self.moments) if moment.is_decision]

    @property
    def previous_decision(self) -> int | None:
        return max((place for place in self.decisions if place < self.place), default=None)

    @property
    def next_decision(self) -> int | None:
        return min((place for place in self.decisions if place > self.place), default=None)

    def open_round(self, round_number: int) -> None:
        """At the player's first decision."""
        self.moments = timeline(self.record.game, round_number, self.record.seat)
        self.round_number = round_number
        self.go_to(min(self.decisions, default=0))

    def go_to(self, place: int | None) -> None:
        if place is not None and 0 <= place < len(self.moments):
            self.place = place
            self.reset.emit(Update(self.moment.view, open_hands=self.moment.hands))

    def step_back(self) -> None:
        self.go_to(self.place - 1)

    def step_forward(self) -> None:
        self.go_to(self.place + 1)

    def go_to_previous_decision(self) -> None:
        self.go_to(self.previous_decision)

    def go_to_next_decision(self) -> None:
        self.go_to(self.next_decision)

    def go_to_start(self) -> None:
        self.go_to(0)

    def go_to_end(self) -> None:
        self.go_to(len(self.moments) - 1)

    def record_so_far(self) -> GameRecord | None:
        """The game as it stood at this moment, unless the round was over by then."""
        if self.moment.move_count is None:
            return None
        return replace(self.record, game=self.record.game.rewound(self.moment.move_count))

    def submit(self, decision: int, move: Move) -> None:
        """No decision is ever open."""
