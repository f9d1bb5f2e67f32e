"""Builds a `SeatView` from what a server sent, and refuses one that no game could reach."""

from collections.abc import Sequence

from hearts_qt.protocol.notices import OwnCards
from hearts_qt.protocol.problems import ProtocolError
from hearts_qt.rules import (
    HAND_SIZE,
    SEATS,
    Direction,
    Game,
    Moon,
    Phase,
    Play,
    Seat,
    SeatView,
    Trick,
)
from hearts_qt.rules.scoring import moon_shooter


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ProtocolError(otherwise)


def view_after(
    scored: Game,
    seat: Seat | None,
    cards: OwnCards,
    plays: Sequence[Play],
    waiting_for: tuple[Seat, ...],
    *,
    is_exchanged: bool,
) -> SeatView:
    """The view of the unfinished round that follows the scored ones. A watcher has no seat."""
    require(not scored.winners, "the game goes on after its end")
    tricks, trick = _tricks_of(plays)
    if scored.rules.direction(scored.next_round_number) is Direction.HOLD or is_exchanged:
        phase = Phase.PLAY if len(tricks) < HAND_SIZE else Phase.MOON
    else:
        phase = Phase.PASS
    view = SeatView(
        seat=seat or Seat.SOUTH,
        is_watching=seat is None,
        rules=scored.rules,
        round_number=scored.next_round_number,
        phase=phase,
        waiting_for=waiting_for,
        hand=cards.hand,
        passed=cards.passed,
        received=cards.received,
        tricks=tricks,
        trick=trick,
        totals=scored.totals,
        sheet=scored.sheet,
    )
    _check_turn(view)
    _check_cards(view)
    return view


def _next_to_play(tricks: Sequence[Trick], trick: Trick) -> tuple[Seat, ...]:
    if trick.plays:
        return (trick.plays[-1].seat.after(),)
    return (tricks[-1].winning.seat,) if tricks else SEATS


def _tricks_of(plays: Sequence[Play]) -> tuple[tuple[Trick, ...], Trick]:
    tricks: list[Trick] = []
    trick = Trick()
    for play in plays:
        require(play.seat in _next_to_play(tricks, trick), "a card is played out of turn")
        trick = trick.with_play(play)
        if trick.is_full:
            tricks.append(trick)
            trick = Trick()
    return tuple(tricks), trick


def _check_turn(view: SeatView) -> None:
    waiting = view.waiting_for
    if view.phase is Phase.PASS:
        is_right = bool(waiting) and list(waiting) == sorted(set(waiting)) and not view.plays
    elif view.phase is Phase.PLAY:
        is_right = len(waiting) == 1 and waiting[0] in _next_to_play(view.tricks, view.trick)
    else:
        shooter = moon_shooter(view.rules, view.tricks)
        is_right = waiting == (shooter,) and view.rules.moon is Moon.CHOOSE
    require(is_right, "the wrong seats are on turn")


def _check_cards(view: SeatView) -> None:
    require(len(view.played) == len(view.plays), "a card is played twice")
    if view.is_watching:
        require(not (view.hand or view.passed or view.received), "a watcher is shown a hand")
        return
    require(view.played.isdisjoint(view.hand), "a played card is still in the hand")
    require(len(view.hand) == view.hand_size(view.seat), "the hand is of the wrong size")
    for cards in (view.hand, view.passed, view.received):
        require(list(cards) == sorted(set(cards)), "cards are doubled or out of order")
    count = 0 if view.direction is Direction.HOLD else view.rules.pass_count
    is_passing = view.phase is Phase.PASS
    owned = {*view.hand, *(play.card for play in view.plays if play.seat is view.seat)}
    require(
        len(view.passed) == (0 if is_passing and view.is_on_turn else count)
        and len(view.received) == (0 if is_passing else count)
        and owned.isdisjoint(view.passed)
        and owned.issuperset(view.received),
        "the passed or received cards do not fit the hand",
    )
