"""What each choice is likely to cost, in points. The bot takes the cheapest."""

from hearts_qt.bots.intermediate import weights
from hearts_qt.bots.intermediate.counting import CardCount, by_suit
from hearts_qt.bots.intermediate.danger import Danger, is_heavy
from hearts_qt.bots.intermediate.moon import threat
from hearts_qt.bots.intermediate.odds import Outlook, outlook
from hearts_qt.rules import SEATS, Card, Cards, Suit, Trick
from hearts_qt.rules.scoring import sheet_row, winners_after


class Pricing:
    def __init__(self, count: CardCount) -> None:
        self._count, self._view, self._rules = count, count.view, count.view.rules
        self._danger = Danger(count)
        self._held = by_suit(self._view.hand)
        self._shooter, self._alarm = threat(self._view)
        self._suit_costs = [self._danger.of_suit(suit, self._held[suit], 0) for suit in Suit]
        self._partings: dict[Cards, float] = {}
        self._exit_risks: dict[Card, float] = {}

    def of_pass(self, cards: Cards) -> float:
        cost = sum(self._of_parting(part) for part in by_suit(cards) if part)
        hearts = self._held[Suit.HEARTS]
        if len(hearts) > 1 and hearts[0] in cards:
            cost += weights.LOW_PENALTY_PASSED
        if self._rules.teams and self._view.direction.steps == 2:
            cost += sum(self._rules.values[card] for card in cards) * weights.HEAVY_KEPT
        return cost

    def of_play(self, card: Card) -> float:
        view = self._view
        ending = outlook(self._count, view.trick, card)
        is_ours = view.are_allies(view.seat, ending.taker)
        cost = (is_ours * ending.holds + ending.to_partner) * ending.points
        cost += self._of_parting((card,))
        if ending.taker is view.seat:
            cost += ending.holds * self._of_having_the_lead(card)
        elif not is_ours:
            cost += ending.holds * self._of_ending_the_game(ending, card)
        if not view.trick.plays:
            cost += self._of_opening_suit(card)
        return cost + self._of_moon(ending, card)

    def _of_parting(self, cards: Cards) -> float:
        """How the hand's danger changes once these cards, all of one suit, have left it."""
        if cards not in self._partings:
            suit = cards[0].suit
            held = self._held[suit]
            kept = tuple(card for card in held if card not in cards)
            to_shed = max(0, sum(self._suit_costs) - self._suit_costs[suit])
            before = self._danger.of_suit(suit, held, to_shed)
            self._partings[cards] = self._danger.of_suit(suit, kept, to_shed) - before
        return self._partings[cards]

    def _of_opening_suit(self, card: Card) -> float:
        """Leads of a suit drive out its heavy cards, whoever holds them."""
        values, held = self._rules.values, self._held[card.suit]
        hunted = sum(values[c] for c in self._danger.heavy_out[card.suit] if c > held[-1])
        stirred = sum(values[c] for c in self._danger.heavy_out[card.suit] if c < held[-1])
        stirred += sum(values[c] for c in held if is_heavy(values, c))
        return weights.STIR * stirred - weights.FLUSH * hunted

    def _of_having_the_lead(self, played: Card) -> float:
        """The lead is dear when no card is left to lose it with."""
        kept = by_suit(card for card in self._view.hand if card != played)
        risk = min((self._exit_risk(cards[0]) for cards in kept if cards), default=0)
        return weights.LEAD + weights.STUCK * risk

    def _exit_risk(self, card: Card) -> float:
        if card not in self._exit_risks:
            ending = outlook(self._count, Trick(), card)
            self._exit_risks[card] = ending.holds * max(ending.points, 0)
        return self._exit_risks[card]

    def _of_moon(self, ending: Outlook, card: Card) -> float:
        """A penalty card that goes to anyone but the shooter ends the threat."""
        if self._shooter is None:
            return 0
        view, penalties = self._view, self._rules.penalty_cards
        has_penalty = bool(penalties.intersection((*view.trick.cards, card)))
        has_played = any(play.seat is self._shooter for play in view.trick.plays)
        if has_penalty and ending.taker is not self._shooter:
            may_follow = not has_played and ending.taker is not self._shooter
            higher = [other for other in self._count.out[self._suit_led(card)] if other > card]
            return -self._alarm * (
                self._count.holds_none(self._shooter, higher) if may_follow else 1
            )
        out = self._count.out[card.suit]
        is_stopper = bool(out) and card == self._held[card.suit][-1]
        if not is_stopper:
            return 0
        height = sum(other < card for other in out) / len(out)
        return self._alarm * weights.STOPPER * height * (1 if card in penalties else 0.5)

    def _suit_led(self, card: Card) -> Suit:
        led = self._view.trick.suit_led
        return card.suit if led is None else led

    def _of_ending_the_game(self, ending: Outlook, card: Card) -> float:
        """Points that put an opponent over the target are no gift while another would win."""
        view, rules = self._view, self._rules
        taken = [rules.points(view.taken(seat)) for seat in SEATS]
        taken[ending.taker] += rules.points((*view.trick.cards, card))
        scores = tuple(sum(taken[s] for s in SEATS if view.are_allies(s, seat)) for seat in SEATS)
        totals = sheet_row(rules, view.round_number, view.totals, scores).totals
        winners = winners_after(rules, view.round_number, totals)
        return rules.moon_value / 2 if winners and view.seat not in winners else 0
