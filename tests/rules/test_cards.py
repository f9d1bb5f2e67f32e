import pytest

from hearts_qt.rules import (
    DECK,
    TWO_OF_CLUBS,
    Direction,
    Seat,
    UnknownCardError,
    format_cards,
    parse_card,
    parse_cards,
)


def test_every_card_is_read_back_from_its_name():
    assert parse_cards(format_cards(DECK)) == DECK
    assert len({(card.rank, card.suit) for card in DECK}) == 52


def test_cards_sort_as_clubs_diamonds_spades_hearts_from_low_to_high():
    assert format_cards(sorted(parse_cards("2H AS TS AD 2D AC"))) == "AC 2D AD TS AS 2H"


def test_the_two_of_clubs_is_true_like_any_card():
    assert TWO_OF_CLUBS


@pytest.mark.parametrize("text", ["TH", "th", "10H", " 10h ", "T♥", "10♡", "10♥\ufe0f"])
def test_a_card_is_read_however_it_is_typed(text):
    assert str(parse_card(text)) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "11H", "H2", "QSS", "Q", "QX"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(UnknownCardError):
        parse_card(text)


@pytest.mark.parametrize(
    ("direction", "receiver"),
    [(Direction.LEFT, Seat.WEST), (Direction.ACROSS, Seat.NORTH), (Direction.RIGHT, Seat.EAST)],
)
def test_left_is_the_next_seat_clockwise(direction, receiver):
    assert direction.receiver(Seat.SOUTH) is receiver
    assert direction.giver(receiver) is Seat.SOUTH
