"""What each choice is likely to cost, in points. The bot takes the cheapest."""

from hearts_qt.bots.intermediate import weights
from hearts_qt.bots.intermediate.counting import CardCount, by_suit
from hearts_qt.bots.intermediate.danger import Danger
from hearts_qt.bots.intermediate.moon_watch import MoonWatch
from hearts_qt.bots.intermediate.odds import Outlook, outlook
from hearts_qt.rules import HAND_SIZE, SEATS, Card, Cards, Suit, Trick
from hearts_qt.rules.scoring import scores_of_takings, sheet_row, winners_after


class Pricing:
    def __init__(self, count: CardCount) -> None:
        self._count, self._view, self._rules = count, count.view, count.view.rules
        self._danger = Danger(count)
        self._held = by_suit(self._view.hand)
        self._watch = MoonWatch(count)
        self._suit_costs = [self._danger.of_suit(suit, self._held[suit], 0) for suit in Suit]
        self._giving_up_costs: dict[Cards, float] = {}
        self._exit_risks: dict[Card, float] = {}

    def of_pass(self, cards: Cards) -> float:
        cost = sum(self._of_giving_up(part) for part in by_suit(cards) if part)
        cost += sum(map(self._of_passing, cards))
        hearts = self._held[Suit.HEARTS]
        if len(hearts) > 1 and hearts[0] in cards:
            cost += weights.LOW_PENALTY_PASSED
        return cost

    def of_play(self, card: Card) -> float:
        view = self._view
        ending = outlook(self._count, view.trick, card)
        is_ours = view.are_allies(view.seat, ending.taker)
        cost = (is_ours * ending.holds + ending.to_partner) * ending.points
        cost += self._of_giving_up((card,))
        if ending.taker is view.seat:
            cost += ending.holds * (self._of_having_the_lead(card) + self._of_first_trick_taken())
        elif not is_ours:
            cost += ending.holds * self._of_ending_the_game(ending, card)
        if not view.trick.plays:
            cost += self._of_opening_suit(card)
        return cost - self._watch.gain(ending, card)

    def _of_giving_up(self, cards: Cards) -> float:
        """How the hand's danger changes once these cards, all of one suit, have left it."""
        if cards not in self._giving_up_costs:
            suit = cards[0].suit
            held = self._held[suit]
            kept = tuple(card for card in held if card not in cards)
            to_shed = max(0, sum(self._suit_costs) - self._suit_costs[suit])
            before = self._danger.of_suit(suit, held, to_shed)
            after = self._danger.of_suit(suit, kept, to_shed)
            guard_lost = self._watch.guard(suit, held) - self._watch.guard(suit, kept)
            self._giving_up_costs[cards] = after - before + guard_lost
        return self._giving_up_costs[cards]

    def _of_passing(self, card: Card) -> float:
        view, value = self._view, self._rules.values[card]
        cost = -weights.HIGH_PASSED * card.rank
        if any(heavy > card for heavy in self._danger.heavy_out[card.suit]):
            # That card may be among those received, and will then need guards.
            cost += weights.GUARD_PASSED
        if value > 0 and card not in self._count.heavy:
            cost += weights.PENALTY_PASSED
        if view.are_allies(view.seat, view.direction.receiver(view.seat)):
            cost += value * weights.TO_PARTNER
            if card in self._count.heavy:
                guards = sum(other < card for other in self._held[card.suit])
                cost += value * weights.GUARDED_TO_PARTNER * (guards >= weights.ENOUGH_GUARDS)
        return cost

    def _of_opening_suit(self, card: Card) -> float:
        """Leads of a suit drive out its heavy cards, whoever holds them."""
        values, held = self._rules.values, self._held[card.suit]
        hunted = sum(values[c] for c in self._danger.heavy_out[card.suit] if c > held[-1])
        exposed = sum(values[c] for c in held if c in self._count.heavy)
        return weights.EXPOSE * exposed - weights.FLUSH * hunted

    def _of_having_the_lead(self, played: Card) -> float:
        """The cost of leading next, which is high when every card left would win its trick."""
        kept = by_suit(card for card in self._view.hand if card != played)
        risk = min((self._exit_risk(cards[0]) for cards in kept if cards), default=0)
        return weights.LEAD + weights.STUCK * risk

    def _of_first_trick_taken(self) -> float:
        """The bonus for taking no trick, which grows likelier as the round goes on."""
        view = self._view
        if not self._rules.no_trick_bonus or view.taken(view.seat):
            return 0
        return -self._rules.no_trick_bonus * (len(view.tricks) + 1) / HAND_SIZE

    def _exit_risk(self, card: Card) -> float:
        if card not in self._exit_risks:
            ending = outlook(self._count, Trick(), card)
            self._exit_risks[card] = ending.holds * max(ending.points, 0)
        return self._exit_risks[card]

    def _of_ending_the_game(self, ending: Outlook, card: Card) -> float:
        """The cost of points that put an opponent over the target, if the seat would then lose."""
        view, rules = self._view, self._rules
        if max(view.totals) + rules.moon_value < rules.target:
            return 0
        taken = [rules.points(view.taken(seat)) for seat in SEATS]
        taken[ending.taker] += rules.points((*view.trick.cards, card))
        scores = scores_of_takings(rules, taken, SEATS, None, rules.moon)
        totals = sheet_row(rules, view.round_number, view.totals, scores).totals
        winners = winners_after(rules, view.round_number, totals)
        return rules.moon_value / 2 if winners and view.seat not in winners else 0
