"""How a game went for its player: all that the list and the statistics need of it."""

from dataclasses import dataclass
from datetime import datetime

from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    SEATS,
    BySeat,
    Rules,
    Scores,
    Seat,
    finishing_place,
)
from hearts_qt.rules.trick import cards_taken

MIXED_LEVELS = "mixed"


@dataclass(frozen=True, slots=True)
class Summary:
    seat: Seat
    names: BySeat[str]
    level: str
    """The opponents' level, `MIXED_LEVELS`, or empty where it is not known."""
    aids: tuple[str, ...]
    deal_number: int | None
    totals: Scores
    place: int | None
    """1 for a win, shared or not. None while the game is unfinished."""
    rounds: int
    points: int
    queens: int
    moons_shot: int
    moons_suffered: int


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the history. `History.load` takes its key."""

    key: int
    last_played: datetime
    rules: Rules
    summary: Summary


def summarize(record: GameRecord) -> Summary:
    game, seat = record.game, record.seat
    opponents = [other for other in SEATS if not game.view(seat).are_allies(seat, other)]
    levels = {record.players[other] for other in opponents}
    scored = game.rounds[: len(game.sheet)]
    starts_late = game.first_round > 1 or any(game.opening_totals)
    return Summary(
        seat=seat,
        names=record.names,
        level=levels.pop() if len(levels) == 1 else MIXED_LEVELS,
        aids=tuple(sorted(record.aids | ({Aid.PARTLY_PLAYED} if starts_late else set()))),
        deal_number=record.deal_number,
        totals=game.totals,
        place=finishing_place(game.rules, game.totals, seat) if game.winners else None,
        rounds=len(scored),
        points=sum(row.scores[seat] for row in game.sheet),
        queens=sum(QUEEN_OF_SPADES in cards_taken(each.tricks, seat) for each in scored),
        moons_shot=sum(row.shooter is seat for row in game.sheet),
        moons_suffered=sum(row.shooter in opponents for row in game.sheet),
    )
