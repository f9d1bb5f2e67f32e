"""The other seats' moves in a lesson. They follow its game file, and need no bot."""

from hearts_qt.formats.game_reader import parse_game
from hearts_qt.models.learn.lesson import PASS
from hearts_qt.resources import resource_path
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    Card,
    Game,
    Move,
    Pass,
    Play,
    Seat,
    SeatView,
    legal_cards,
)

PLAYER = Seat.SOUTH


class Script:
    def __init__(self, file: str) -> None:
        self._game = parse_game(resource_path("lessons", f"{file}.hearts").read_bytes()).game

    def position_before(self, trick: int) -> Game:
        if trick == PASS:
            return self._game.rewound(1)
        return self._game.rewound(self._game.moves.index(self._moves_of(trick)[0]))

    def moves_before_player(self, trick: int) -> list[Move]:
        moves = self._moves_of(trick)
        return [] if trick == PASS else moves[: moves.index(self.player_move(trick))]

    def player_move(self, trick: int) -> Move:
        return next(move for move in self._moves_of(trick) if move.seat is PLAYER)

    def replies(self, game: Game, trick: int, is_mistake: bool) -> list[Move]:
        """The moves that complete the pass or the trick, once the player has moved in `game`."""
        scripted = self._moves_of(trick)
        if trick == PASS:
            return [move for move in scripted if move.seat is not PLAYER]
        replies: list[Move] = []
        while (view := game.view(game.waiting_for[0])).trick.plays:
            legal = (Play(view.seat, card) for card in legal_cards(view))
            reply = None if is_mistake else next((m for m in legal if m in scripted), None)
            replies.append(reply or Play(view.seat, most_painful_card(view)))
            game = game.after(replies[-1])
        return replies

    def _moves_of(self, trick: int) -> list[Move]:
        if trick == PASS:
            return [move for move in self._game.moves if isinstance(move, Pass)]
        return list(self._game.rounds[-1].plays[4 * (trick - 1) : 4 * trick])


def most_painful_card(view: SeatView) -> Card:
    """Leaves the trick to its present winner if it can, with as many points as it can."""
    legal, winning = legal_cards(view), view.trick.winning.card
    losing = [card for card in legal if card.suit is not winning.suit or card < winning]
    if losing:
        return max(losing, key=lambda card: (view.rules.values[card], card.rank))
    return min(legal, key=lambda card: (card == QUEEN_OF_SPADES, card.rank))
