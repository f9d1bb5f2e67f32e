"""The four players, starting with the one who sits at this screen."""

from typing import NamedTuple

from hearts_qt.controllers.controller import Player
from hearts_qt.controllers.settings.preferences import PORTRAITS
from hearts_qt.faces import Mood, assign_portraits, mood_of
from hearts_qt.formats.card_names import card_names
from hearts_qt.models.rows import RowsModel
from hearts_qt.models.table.steps import Step
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import BySeat, Cards, Phase, Seat, events
from hearts_qt.translation import tr


class SeatRow(NamedTuple):
    seat: Seat
    name: str
    level: str | None
    points: int | None
    """None while the round's points are hidden."""
    total: int
    on_turn: bool
    partner: bool
    counting_cards: Cards
    """The cards taken this round that have a value."""
    hand_size: int
    passing: int
    """How many cards lie ready to be passed."""
    open_hand: Cards
    tricks: int
    """How many the seat has won this round."""
    portrait: str
    mood: Mood


class SeatsModel(RowsModel[SeatRow]):
    chosen_portraits = tuple(setting.default for setting in PORTRAITS)

    def row_of(self, seat: Seat) -> SeatRow:
        return next(row for row in self.rows if row.seat is seat)

    def identity(self, row: SeatRow) -> Seat:
        return row.seat

    def describe(self, row: SeatRow) -> str:
        if row.points is None:
            text = tr("{name}: {total} in total.")
        elif row.counting_cards:
            text = tr("{name}: {points} this round, {total} in total. Taken: {cards}.")
        else:
            text = tr("{name}: {points} this round, {total} in total.")
        cards = card_names(row.counting_cards)
        name = tr("{name} (partner)").format(name=row.name) if row.partner else row.name
        return text.format(name=name, points=row.points, total=row.total, cards=cards)

    def show(
        self, step: Step, names: Names, players: BySeat[Player], is_held: bool, shows_points: bool
    ) -> None:
        """`is_held` means that the table waits for the player to go on, so nobody is on turn."""
        seats = [step.view.seat.after(place) for place in range(len(Seat))]
        portraits = assign_portraits(self.chosen_portraits, [players[s].person for s in seats])
        rows = (
            _row(step, seat, names[seat], players[seat].level, portrait, is_held)
            for seat, portrait in zip(seats, portraits, strict=True)
        )
        self.set_rows(
            row if shows_points else row._replace(points=None, counting_cards=()) for row in rows
        )


def _row(
    step: Step, seat: Seat, name: str, level: str | None, portrait: str, is_held: bool
) -> SeatRow:
    view = step.view
    taken = view.taken(seat)
    side = (card for ally in Seat if view.are_allies(seat, ally) for card in view.taken(ally))
    scored = bool(view.sheet) and view.sheet[-1].round_number == view.round_number
    has_passed = view.phase is Phase.PASS and seat not in view.waiting_for
    shooter = step.event.seat if isinstance(step.event, events.MoonShot) else None
    return SeatRow(
        seat=seat,
        name=name,
        level=level,
        points=view.sheet[-1].scores[seat] if scored else view.rules.points(side),
        total=view.totals[seat],
        on_turn=seat in view.waiting_for and not is_held,
        partner=not view.is_watching and seat is not view.seat and view.are_allies(seat, view.seat),
        counting_cards=tuple(sorted(card for card in taken if view.rules.values[card])),
        hand_size=view.hand_size(seat),
        passing=view.rules.pass_count if has_passed else 0,
        open_hand=step.open_hands[seat] if step.open_hands else (),
        tricks=len(taken) // len(Seat),
        portrait=portrait,
        mood=mood_of(seat, view, shooter),
    )
