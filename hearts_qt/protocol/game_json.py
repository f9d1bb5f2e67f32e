"""Events, moves and scored rounds, to their form in messages and back."""

import re
from typing import Any, get_args

from hearts_qt.protocol.codec import from_plain, to_plain
from hearts_qt.protocol.notices import ScoredRound
from hearts_qt.protocol.problems import ProtocolError
from hearts_qt.protocol.requests import Answer
from hearts_qt.rules import (
    SEATS,
    ChooseMoon,
    Deal,
    Event,
    Game,
    IllegalMoveError,
    Move,
    Pass,
    Phase,
    Play,
    Round,
    Seat,
    SeatView,
)

_EVENT_NAMES: dict[type[Event], str] = {
    kind: re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in get_args(Event)
}


def event_to_json(event: Event) -> dict[str, Any]:
    return {"event": _EVENT_NAMES[type(event)], **to_plain(event)}


def event_from_json(entries: dict[str, Any]) -> Event:
    for kind, name in _EVENT_NAMES.items():
        if entries.get("event") == name:
            return from_plain(entries, kind)
    raise ProtocolError("an event is of no known kind")


def answer_with(decision: str, move: Move) -> Answer:
    match move:
        case Pass():
            return Answer(decision, move.cards)
        case Play():
            return Answer(decision, (move.card,))
        case ChooseMoon():
            return Answer(decision, moon=move.choice)


def move_in(answer: Answer, seat: Seat, phase: Phase) -> Move:
    """The move that the answer means. Whether it is legal is for the rules to say."""
    if answer.moon is not None:
        return ChooseMoon(seat, answer.moon)
    if phase is Phase.PASS or len(answer.cards) > 1:
        return Pass(seat, answer.cards)
    return Play(seat, answer.cards[0])


def view_for(game: Game, seat: Seat | None) -> SeatView:
    """A watcher, who has no seat, looks on from the south."""
    return game.view(Seat.SOUTH).public() if seat is None else game.view(seat)


def published(finished: Round) -> ScoredRound:
    return ScoredRound(
        deal=finished.deal.hands,
        passes=finished.passes,
        plays=tuple(play.card for play in finished.plays),
        moon=finished.moon_choice,
    )


def replayed(game: Game, scored: ScoredRound) -> tuple[Game, tuple[Event, ...]]:
    """The game after that round, and the events of its last move. Raises `ProtocolError`."""
    try:
        game, events = game.apply(Deal(scored.deal))
        game = game.after_all(Pass(s, scored.passes[s]) for s in SEATS if scored.passes[s])
        for card in scored.plays:
            game, events = game.apply(Play(game.waiting_for[0], card))
        if scored.moon is not None:
            game, events = game.apply(ChooseMoon((*game.waiting_for, Seat.SOUTH)[0], scored.moon))
    except IllegalMoveError as error:
        raise ProtocolError(f"a scored round breaks the rules: {error.refusal.reason}") from None
    if game.waiting_for:
        raise ProtocolError("a scored round lacks its moon choice")
    return game, events
