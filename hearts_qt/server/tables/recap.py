"""What a player who returns to a table has missed."""

import secrets
from collections import deque

from msgspec.structs import replace

from hearts_qt.protocol.features import RECAP
from hearts_qt.protocol.notices import Recap, Said
from hearts_qt.protocol.values import MAX_RECAP_LINES
from hearts_qt.rules import Deal, Game, Pass, Play, Seat, Trick
from hearts_qt.server.tables.seating import Member


class ChatLog:
    """A table's latest lines, each with those who were there to hear it. They are never saved."""

    def __init__(self) -> None:
        self._lines: deque[tuple[Said, frozenset[str]]] = deque(maxlen=MAX_RECAP_LINES)

    def relay(self, line: Said, listeners: list[Member]) -> None:
        with_id = replace(line, id=secrets.token_hex(6))
        self._lines.append((with_id, frozenset(each.id for each in listeners)))
        for each in listeners:
            if each.client:
                each.client.send(with_id if RECAP in each.features else line)

    def lines_for(self, member: Member) -> tuple[Said, ...]:
        """All of them, as nobody knows which were the last to get through a failing connection."""
        return tuple(line for line, listeners in self._lines if member.id in listeners)


def recap_of_play(game: Game, seat: Seat, first_missed_move: int) -> Recap:
    """What happened to the seat from the move with that index on."""
    before = game.rewound(first_missed_move)
    missed = game.moves[first_missed_move:]
    moves = [move for move in missed if not isinstance(move, Deal) and move.seat is seat]
    tricks = _tricks(game)[len(_tricks(before)) :]
    return Recap(
        passes=sum(isinstance(move, Pass) for move in moves),
        plays=sum(isinstance(move, Play) for move in moves),
        points=sum(game.rules.points(each.cards) for each in tricks if each.winning.seat is seat),
        scored_rounds=len(game.sheet) - len(before.sheet),
    )


def _tricks(game: Game) -> list[Trick]:
    return [trick for each in game.rounds for trick in each.tricks]
