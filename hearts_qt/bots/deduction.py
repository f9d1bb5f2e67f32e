"""What a seat can prove about the hands that it cannot see."""

from hearts_qt.rules import DECK, SEATS, Card, OpeningLead, SeatView, Suit
from hearts_qt.rules.view import breaks_hearts


def ruled_out(view: SeatView) -> list[set[Card]]:
    """For each seat, the cards that it cannot hold."""
    rules = view.rules
    excluded = [{card for card in DECK if card.suit in voids} for voids in view.voids]
    for seat in SEATS:
        if seat is not view.direction.receiver(view.seat):
            excluded[seat].update(view.passed)

    # A seat that played a banned card had no other card that it could have played.
    is_broken = not rules.must_break_hearts
    for number, play in enumerate(view.plays):
        card, leads = play.card, number % len(SEATS) == 0
        has_ban = number < len(SEATS) and not rules.first_trick_points
        banned = rules.penalty_cards if has_ban else frozenset()
        is_forced = number == 0 and rules.opening_lead is OpeningLead.TWO_OF_CLUBS
        if card in banned and not is_forced:
            follows = not leads and card.suit is view.plays[0].card.suit
            playable = {other for other in DECK if other.suit is card.suit or not follows}
            excluded[play.seat] |= playable - banned
        if leads and card.suit is Suit.HEARTS and not is_broken:
            other_suits = {other for other in DECK if other.suit is not Suit.HEARTS}
            if card not in rules.heart_lead_blockers:
                # The ban may not have held at all: the seat may have only penalty cards.
                other_suits &= rules.heart_lead_blockers
            excluded[play.seat] |= other_suits if card in banned else other_suits - banned
        is_broken = is_broken or breaks_hearts(rules, card)
    return excluded
