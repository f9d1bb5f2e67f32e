"""The intermediate bot's choices."""

from itertools import combinations

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.intermediate.counting import CardCount
from hearts_qt.bots.intermediate.moon import moon_card, moon_pass
from hearts_qt.bots.intermediate.pricing import Pricing
from hearts_qt.bots.moon_choice import choose_moon
from hearts_qt.rules import Card, Cards, Move, Pass, Phase, Play, SeatView, legal_cards


class Intermediate:
    def choose(self, view: SeatView, effort: Effort) -> Move:
        if view.phase is Phase.MOON:
            return choose_moon(view)
        if view.phase is Phase.PASS:
            return Pass(view.seat, _cards_to_pass(view))
        return Play(view.seat, _card_to_play(view))


def _cards_to_pass(view: SeatView) -> Cards:
    count = CardCount(view)
    passes = combinations(view.hand, view.rules.pass_count)
    return moon_pass(count) or min(passes, key=Pricing(count).of_pass)


def _card_to_play(view: SeatView) -> Card:
    legal = legal_cards(view)
    if len(legal) == 1:
        return legal[0]
    count = CardCount(view)
    # Of cards that cost the same, the highest goes.
    return moon_card(count, legal) or min(reversed(legal), key=Pricing(count).of_play)
