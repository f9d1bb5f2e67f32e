"""Which portrait each seat has, and how it reacts."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_qt.faces import PORTRAIT_NAMES, Mood, assign_portraits
from hearts_qt.rules import DECK, Rules, Seat, Suit, events
from tests.games import case, dealt
from tests.models.table.helpers import FedTable

CHOSEN = ["cat", "cook", "poet", "jester"]
NOBODY = [""] * 4
HANDS = {"west": "2S 2H", "north": "QS 3H", "east": "KS 4H", "south": "AS 3S AH"}


def test_bots_have_the_portraits_that_were_chosen():
    assert assign_portraits(CHOSEN, NOBODY) == CHOSEN


@given(
    st.lists(st.sampled_from(PORTRAIT_NAMES), min_size=4, max_size=4),
    st.lists(st.sampled_from(["", "Ann", "Bo", "Zoë", "李"]), min_size=3, max_size=3),
)
def test_no_two_seats_look_alike_and_the_player_keeps_their_choice(chosen, others):
    portraits = assign_portraits(chosen, ["", *others])
    assert len(set(portraits)) == 4
    assert portraits[0] == chosen[0]


def test_people_keep_their_portraits_when_they_change_seats():
    def alone(name):
        return assign_portraits(CHOSEN, ["", name, "", ""])[1]

    rival = next(name for name in map(str, range(999)) if alone(name) == alone("Ann"))
    seen = {
        (person, portrait)
        for others in permutations(["Ann", rival, ""])
        for person, portrait in zip(
            others, assign_portraits(CHOSEN, ["", *others])[1:], strict=True
        )
        if person
    }
    assert len(seen) == 2


def reactions(table):
    return {row.seat: row.mood for row in table.models.seats.rows if row.mood is not Mood.CALM}


def after(table, cards):
    table.feed_cards(cards)
    table.skip_waits()
    return reactions(table)


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.NORTH])
def test_all_see_the_same_reactions_to_the_queen_and_none_before_she_is_played(qapp, seat):
    table = FedTable(dealt(Rules(), **HANDS), seat)
    assert after(table, "2S") == {}
    assert after(table, "QS") == {Seat.NORTH: Mood.SHOCKED}
    assert after(table, "KS") == {Seat.NORTH: Mood.SLY, Seat.EAST: Mood.SHOCKED}
    assert after(table, "3S") == {Seat.NORTH: Mood.SLY, Seat.EAST: Mood.GLUM}


def test_nobody_gloats_over_a_partner(qapp):
    table = FedTable(dealt(Rules(teams=True), **HANDS))
    assert after(table, "2S QS KS AS") == {Seat.SOUTH: Mood.GLUM}


def test_a_queen_without_points_moves_nobody(qapp):
    values = tuple(int(card.suit is Suit.HEARTS) for card in DECK)
    assert after(FedTable(dealt(Rules(values=values), **HANDS)), "2S QS KS") == {}


def reactions_at(name, kind):
    """The first event of that kind after the case's last move, and the reactions to it."""
    game, seen = case(name).game, []
    table = FedTable(game.rewound(len(game.moves) - 1))
    table.models.stepped.connect(lambda step: seen.append((step.event, reactions(table))))
    table.feed(game.moves[-1])
    table.skip_waits()
    return next(each for each in seen if isinstance(each[0], kind))


def test_a_moon_delights_its_shooter_and_shocks_the_rest_until_the_next_deal(qapp):
    moon, moods = reactions_at("moon", events.MoonShot)
    assert moods == dict.fromkeys(Seat, Mood.SHOCKED) | {moon.seat: Mood.DELIGHTED}
    assert reactions_at("moon", events.RoundScored)[1] == moods


def test_the_winner_is_delighted(qapp):
    end, moods = reactions_at("classic-ends-at-100", events.GameEnded)
    assert moods == dict.fromkeys(end.winners, Mood.DELIGHTED)
