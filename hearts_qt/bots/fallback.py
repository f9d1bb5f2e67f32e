"""What keeps a game going when a bot fails."""

from hearts_qt.rules import ChooseMoon, Moon, Move, Pass, Phase, Play, SeatView, legal_cards


def simple_move(view: SeatView) -> Move:
    """A legal move for the seat on turn: it passes its highest cards and plays its lowest."""
    if view.phase is Phase.MOON:
        return ChooseMoon(view.seat, Moon.ADD)
    cards = sorted(legal_cards(view), key=lambda card: card.rank)
    if view.phase is Phase.PASS:
        return Pass(view.seat, tuple(cards[-view.rules.pass_count :]))
    return Play(view.seat, cards[0])
