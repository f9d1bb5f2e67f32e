"""Finds a way for the round to go in which a wrong pass costs points.

There are hundreds of wrong passes, so this cannot be scripted. The other seats try one line of
play after another, while Beginner plays for the player: it ducks whenever it can.
"""

from random import Random
from typing import NamedTuple

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.hints.phrases import the_card
from hearts_qt.bots.levels import create_bot
from hearts_qt.models.learn.script import PLAYER, most_painful_card
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    SEATS,
    Card,
    Cards,
    Game,
    Play,
    SeatView,
    Suit,
    Trick,
    legal_cards,
)
from hearts_qt.translation import tr

_MOST_LINES = 500
# The sooner a cost comes the plainer it is, so the first lines are the shortest.
_LEAST_TRICKS, _MOST_TRICKS, _LINES_OF_EACH_LENGTH = 3, 8, 12
# The share of their leads that the others make in the suit that was picked for a line.
_PERSISTENCE = 0.8


class PassCost(NamedTuple):
    before: Game
    trick: Trick
    """It follows `before`, and brings the player their first points. They could not duck it."""
    cause: Card
    """The card that the player should have passed, or should have kept."""

    def sentence(self) -> str:
        view = self.before.view(PLAYER)
        what = tr(
            "The round might go like this. In trick {number} you must follow suit, have no card "
            "low enough to lose, and take %n point(s).",
            n=view.rules.points(self.trick.cards),
        )
        if self.cause not in view.passed:
            why = tr("That is the price of keeping {card}.")
        elif self.cause == QUEEN_OF_SPADES:
            why = tr("West has given you back the queen that you passed.")
        else:
            why = tr("Here you needed {card}, which you passed.")
        return f"{what} {why}".format(number=len(view.tricks) + 1, card=the_card(self.cause))


def pass_cost(game: Game, blamed: Cards) -> PassCost:
    """Plays on from just after the pass. The same pass always gets the same line."""
    random = Random(0)
    # A queen that was passed comes back as a discard, in a trick of any suit.
    is_queen_passed = QUEEN_OF_SPADES in blamed and QUEEN_OF_SPADES in game.view(PLAYER).passed
    for line in range(_MOST_LINES):
        tricks = min(_LEAST_TRICKS + line // _LINES_OF_EACH_LENGTH, _MOST_TRICKS)
        suit = random.choice(list(Suit)) if is_queen_passed else random.choice(blamed).suit
        if found := _first_points(game, tricks, suit, random):
            before, trick = found
            for card in blamed:
                if _is_cause(card, before.view(PLAYER), trick):
                    return PassCost(before, trick, card)
    raise LookupError(f"No line of play shows what {blamed} cost.")


def _first_points(game: Game, tricks: int, suit: Suit, random: Random) -> tuple[Game, Trick] | None:
    """The first trick that brings the player points, and the position before it."""
    bot = create_bot("beginner")
    for _ in range(tricks):
        before = game
        for _ in SEATS:
            view = game.view(game.waiting_for[0])
            if view.seat is PLAYER:
                game = game.after(bot.choose(view, Effort(0)))
            else:
                game = game.after(Play(view.seat, _opponents_card(view, suit, random)))
        trick = game.rounds[-1].tricks[-1]
        if trick.winning.seat is PLAYER and game.rules.points(trick.cards):
            return before, trick
    return None


def _opponents_card(view: SeatView, suit: Suit, random: Random) -> Card:
    """They mostly lead that suit, and save their points for the player's tricks in it."""
    legal = legal_cards(view)
    if not view.trick.plays:
        in_suit = [card for card in legal if card.suit is suit]
        return random.choice(in_suit if in_suit and random.random() < _PERSISTENCE else legal)
    if view.trick.winning.seat is PLAYER and view.trick.suit_led is suit:
        return most_painful_card(view)
    if view.trick.winning.seat is PLAYER:
        return min(legal, key=lambda card: (view.rules.values[card], -card.rank))
    return random.choice([card for card in legal if card != QUEEN_OF_SPADES] or legal)


def _is_cause(card: Card, view: SeatView, trick: Trick) -> bool:
    """Whether the player, who held the hand of `view`, takes the trick because of this card."""
    taker = trick.winning.card
    held = [each for each in view.hand if each.suit is taker.suit]
    beaten = [each for each in trick.cards if each.suit is taker.suit and each != taker]
    if trick.plays[0].seat is PLAYER or min(held) < max(beaten):
        return False
    # What is wrong with a spade, kept or passed, always has to do with the queen.
    if card.suit is Suit.SPADES and QUEEN_OF_SPADES not in trick.cards:
        return False
    if card not in view.passed:
        return card == taker
    if card == QUEEN_OF_SPADES:
        return True
    return card.suit is taker.suit and (taker == QUEEN_OF_SPADES or card < max(beaten))
