"""A game, together with what resuming it and listing it need."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from hearts_qt.rules import (
    NO_TEXTS,
    BySeat,
    Deal,
    Game,
    Phase,
    Seat,
    SeatView,
    numbered_deal,
    random_deal,
)

PERSON = "person"
MAX_NAME_LENGTH = 40


class Aid(StrEnum):
    """Help that makes a game count apart in the statistics."""

    HINT = auto()
    UNDO = auto()
    CARDS_OUT = auto()
    REPLAYED_DEAL = auto()
    TUTOR = auto()
    PARTLY_PLAYED = auto()
    """The player did not make every decision here, from the first deal on."""


_AIDS_TO_DECISIONS = {Aid.HINT, Aid.UNDO}
# With the tutor it is the mistakes that get undone, so the other decisions would flatter anyone.
_AIDS_TO_THE_WHOLE_GAME = {Aid.REPLAYED_DEAL, Aid.TUTOR}


def shows_skill(aids: frozenset[str], aided_decisions: frozenset[tuple[int, int]]) -> bool:
    """False for a replayed deal, with the tutor, and if the aided decisions are not recorded."""
    is_detailed = bool(aided_decisions) or not aids & _AIDS_TO_DECISIONS
    return is_detailed and not aids & _AIDS_TO_THE_WHOLE_GAME


def decision_in(view: SeatView) -> tuple[int, int]:
    """The round and the trick of the view's decision. The pass is trick 0."""
    return view.round_number, 0 if view.phase is Phase.PASS else len(view.tricks) + 1


@dataclass(frozen=True)
class GameRecord:
    game: Game
    id: str | None = None
    deal_number: int | None = None
    seat: Seat = Seat.SOUTH
    names: BySeat[str] = NO_TEXTS
    """Empty for a seat that goes by its default name."""
    players: BySeat[str] = NO_TEXTS
    """`PERSON` or a bot's level; empty where it is not known."""
    started: datetime | None = None
    aids: frozenset[str] = frozenset()
    """Values of `Aid`, and any that a later version wrote."""
    aided_decisions: frozenset[tuple[int, int]] = frozenset()
    """The `decision_in` of each decision that was hinted, undone, or maybe not the player's."""

    @property
    def player_has_moved(self) -> bool:
        return any(not isinstance(m, Deal) and m.seat is self.seat for m in self.game.moves)

    @property
    def decisions_made(self) -> frozenset[tuple[int, int]]:
        """The `decision_in` of every pass and card of the player's seat so far."""
        made = set()
        for each in self.game.rounds:
            if each.passes[self.seat]:
                made.add((each.number, 0))
            cards_played = sum(play.seat is self.seat for play in each.plays)
            made |= {(each.number, trick + 1) for trick in range(cards_played)}
        return frozenset(made)

    def taken_over(self) -> "GameRecord":
        """The record with the moves so far marked as maybe not the player's."""
        aided = self.aided_decisions | self.decisions_made
        return replace(self, aids=self.aids | {Aid.PARTLY_PLAYED}, aided_decisions=aided)

    def next_deal(self) -> Deal:
        if self.deal_number is None:
            return random_deal()
        return numbered_deal(self.deal_number, self.game.next_round_number)
