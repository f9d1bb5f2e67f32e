"""A game as it is to be drawn. It is made from one seat's view, so it has no hidden card."""

from collections.abc import Iterator
from typing import Literal

from hearts_qt.faces import mood_of
from hearts_qt.protocol.display import GameDisplay, MoonOption, Passing, SeatDisplay, TakenTrick
from hearts_qt.rules import (
    MOON_CHOICES,
    SEATS,
    Direction,
    Phase,
    Play,
    Seat,
    SeatView,
    Trick,
    check_move,
    finishing_place,
    legal_cards,
    per_seat,
)
from hearts_qt.rules.scoring import is_sun, round_scores, sheet_row
from hearts_qt.server.display.languages import Language
from hearts_qt.translation import translating_with
from hearts_qt.wording.refusals import refusal_text
from hearts_qt.wording.titles import moon_choice_title

_PHASES: dict[Phase, Literal["pass", "play", "moon", "scored", "over"]] = {
    Phase.PASS: "pass",
    Phase.PLAY: "play",
    Phase.MOON: "moon",
    Phase.DEAL: "scored",
    Phase.OVER: "over",
}
_OWED: dict[Phase, Literal["pass", "card", "moon"]] = {
    Phase.PASS: "pass",
    Phase.PLAY: "card",
    Phase.MOON: "moon",
}


def game_display(view: SeatView, earlier_trick: Trick | None, language: Language) -> GameDisplay:
    """`earlier_trick` is the last one of the round before the view's."""
    with translating_with(language.translate):
        reasons, moon_options = dict(_reasons(view)), tuple(_moon_options(view))
    teams = view.rules.teams
    return GameDisplay(
        round_number=view.round_number,
        phase=_PHASES[view.phase],
        owed=_OWED[view.phase] if view.is_on_turn else None,
        hand=view.hand,
        legal=legal_cards(view),
        reasons=reasons,
        passing=_passing(view),
        passed=view.passed,
        received=view.received,
        moon_options=moon_options,
        trick=view.trick.plays,
        last_trick=_last_trick(view, earlier_trick),
        hearts_broken=view.hearts_broken,
        seats=per_seat(_seat(view, seat) for seat in SEATS),
        sides=tuple((s, s.partner) for s in SEATS[:2]) if teams else tuple((s,) for s in SEATS),
        sheet=view.sheet,
        winners=view.winners,
    )


def _reasons(view: SeatView) -> Iterator[tuple[str, str]]:
    if view.phase is Phase.PLAY and view.is_on_turn:
        for card in view.hand:
            if refusal := check_move(view, Play(view.seat, card)):
                yield str(card), refusal_text(refusal)


def _moon_options(view: SeatView) -> Iterator[MoonOption]:
    if view.phase is Phase.MOON and view.is_on_turn:
        rules = view.rules
        points = rules.moon_points(is_sun=is_sun(rules, view.tricks))
        for choice in MOON_CHOICES:
            scores = round_scores(rules, view.tricks, choice)
            totals = sheet_row(rules, view.round_number, view.totals, scores).totals
            yield MoonOption(choice, moon_choice_title(choice, points), totals)


def _passing(view: SeatView) -> Passing | None:
    direction, count = view.direction, view.rules.pass_count
    if direction is Direction.HOLD:
        return None
    if view.is_watching:
        return Passing(count, direction, None, None)
    return Passing(count, direction, direction.receiver(view.seat), direction.giver(view.seat))


def _last_trick(view: SeatView, earlier_trick: Trick | None) -> TakenTrick | None:
    if view.tricks:
        number, trick = view.round_number, view.tricks[-1]
    elif earlier_trick:
        number, trick = view.round_number - 1, earlier_trick
    else:
        return None
    return TakenTrick(number, trick.plays, trick.winning.seat, view.rules.points(trick.cards))


def _seat(view: SeatView, seat: Seat) -> SeatDisplay:
    rules, taken = view.rules, view.taken(seat)
    if view.phase in (Phase.DEAL, Phase.OVER):
        points = view.sheet[-1].scores[seat]
    else:
        points = rules.points(taken + view.taken(seat.partner) if rules.teams else taken)
    shooter = view.waiting_for[0] if view.phase is Phase.MOON else None
    return SeatDisplay(
        hand_size=view.hand_size(seat),
        tricks=len(taken) // len(SEATS),
        taken=tuple(sorted(card for card in taken if rules.values[card])),
        points=points,
        total=view.totals[seat],
        place=finishing_place(rules, view.totals, seat),
        mood=mood_of(seat, view, shooter),
    )
