"""Each reason is checked against the whole game, hidden cards and all, and by playing on."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from hearts_qt.bots.coach.explanation import Explanation, Why
from hearts_qt.bots.coach.reasons import explain, true_reasons
from hearts_qt.rules import (
    MOON_CHOICES,
    PRESETS,
    QUEEN_OF_SPADES,
    SEATS,
    ChooseMoon,
    Game,
    Moon,
    Pass,
    Phase,
    Play,
    Rules,
    Seat,
    deal_from_seed,
    legal_cards,
    parse_card,
    parse_cards,
)
from tests.coaching import finished
from tests.games import any_rules, dealt, play, random_move, random_positions, seeds
from tests.rules.positions import HEARTS, SPADES


def play_claims(game, move, said, rng):
    current, seat, card, values = game.rounds[-1], move.seat, move.card, game.rules.values
    other, before = said.other, current.trick.cards
    after = game.after(move)
    while after.rounds[-1].trick.plays:
        after = after.after(random_move(after, rng))
    trick = after.rounds[-1].tricks[-1]
    takes, is_last, leads = trick.winning.seat is seat, len(before) == 3, not before
    discards = bool(before) and before[0].suit is not card.suit
    mine = [c for c in current.hands[seat] if c.suit is card.suit]
    out = [c for s in SEATS if s is not seat for c in current.hands[s] if c.suit is card.suit]
    higher, is_top = [c for c in out if c.rank > card.rank], card == max(mine)
    is_under = other in before and other.suit is card.suit and other.rank > card.rank
    takers = {t.winning.seat for t in current.tricks if any(values[c] > 0 for c in t.cards)}
    led = [t for t in current.tricks if t.cards[0].suit is card.suit]
    legal, leads_next = legal_cards(game.view(seat)), after.waiting_for == (seat,)
    return {
        Why.ONLY_CARD: lambda: legal == (card,),
        Why.NOTHING_AT_STAKE: lambda: (
            (
                len({finished(game, seed).sheet[-1].scores for seed in range(2)}) == 1
                or game.rules.moon is Moon.CHOOSE
            )
            and not any(values[c] for cards in (before, *current.hands) for c in cards)
        ),
        Why.MAY_LOSE_LEAD: lambda: leads and len(higher) == said.count > 0,
        Why.RATED_BEST: lambda: True,
        Why.STOPS_MOON: lambda: (
            takers == {said.seat}
            and trick.winning.seat is not said.seat
            and any(values[c] > 0 for c in trick.cards)
        ),
        Why.KEEPS_MOON_ALIVE: lambda: takes and takers == {seat},
        Why.WINS_BONUS: lambda: takes and other in trick.cards and values[other] == -said.count < 0,
        Why.DRAWS_OUT: lambda: leads and other in out and values[other] > 0 and max(mine) < other,
        Why.MUST_BE_BEATEN: lambda: leads and not takes and higher == out,
        Why.LAST_OF_SUIT: lambda: mine == [card] and out and after.rounds[-1].hands[seat],
        Why.MOSTLY_HIGHER_OUT: lambda: leads and len(higher) > len(out) / 2,
        Why.HIGH_WHILE_ALL_FOLLOW: lambda: (
            leads and is_top and all(c.suit is card.suit for t in led for c in t.cards)
        ),
        Why.KEEPS_LEAD: lambda: leads and not higher and leads_next,
        Why.UNLOADS_UNDER: lambda: is_under and not takes and values[card] == said.count > 0,
        Why.HIGHEST_UNDER: lambda: is_under and not any(card < c < other for c in mine),
        Why.STAYS_UNDER: lambda: is_under and not takes,
        Why.FREE_TRICK: lambda: is_last and takes and not any(values[c] for c in trick.cards),
        Why.TAKES_ANYWAY: lambda: (
            is_top
            and all(
                game.after(Play(seat, c)).rounds[-1].tricks[-1].winning.card == c for c in legal
            )
        ),
        Why.TAKES_LEAD: lambda: takes and leads_next and after.phase is Phase.PLAY,
        Why.HIGH_ON_CLEAN_TRICK: lambda: is_top and not any(values[c] for c in (*before, card)),
        Why.EASIEST_TO_OVERTAKE: lambda: other in before and min(legal) > other and higher,
        Why.CAN_BE_OVERTAKEN: lambda: len(higher) == said.count > 0,
        Why.DISCARDS_POINTS: lambda: discards and not takes and values[card] == said.count > 0,
        Why.DISCARDS_CATCHER: lambda: discards and other in out and card.rank > other.rank,
        Why.DISCARDS_HIGHEST: lambda: discards and is_top and not takes,
        Why.DISCARDS_NO_POINTS: lambda: discards and not takes and values[card] == 0,
    }


def pass_claims(game, move, said, rng):
    hand, cards, other = game.rounds[-1].hands[move.seat], move.cards, said.other
    values = game.rules.values
    suit = [card for card in hand if other and card.suit is other.suit]
    return {
        Why.PASSES_UNGUARDED: lambda: (
            other in cards and values[other] == said.count > 0 and len(suit) - 1 < 4
        ),
        Why.PASSES_CATCHER: lambda: (
            other not in hand and any(c in cards and c.rank > other.rank for c in suit)
        ),
        Why.PASSES_SUIT: lambda: suit and set(suit) <= set(cards),
        Why.PASSES_HIGHEST: lambda: max(suit) in cards,
        Why.PASSES_LOW: lambda: max(c.rank for c in cards) < 10 <= max(c.rank for c in hand),
        Why.PASSES_POINTS: lambda: sum(values[card] for card in cards) == said.count > 0,
        Why.PASS_RATED_BEST: lambda: True,
    }


def moon_claims(game, move, said, rng):
    other = Moon.ADD if move.choice is Moon.SUBTRACT else Moon.SUBTRACT
    after, otherwise = game.after(move), game.after(ChooseMoon(move.seat, other))
    return {
        Why.MOON_WINS_GAME: lambda: move.seat in after.winners,
        Why.MOON_AVOIDS_LOSS: lambda: (
            otherwise.winners and move.seat not in otherwise.winners and not after.winners
        ),
        Why.MOON_RATED_BEST: lambda: True,
    }


def check_position(game, rng):
    """Gives the codes that it met."""
    view = game.view(game.waiting_for[0])
    if view.phase is Phase.PASS:
        claims, count = pass_claims, view.rules.pass_count
        moves = [Pass(view.seat, tuple(rng.sample(view.hand, count))) for _ in range(12)]
    elif view.phase is Phase.MOON:
        claims, moves = moon_claims, [ChooseMoon(view.seat, way) for way in MOON_CHOICES]
    else:
        claims, moves = play_claims, [Play(view.seat, rng.choice(legal_cards(view)))]
    met = set()
    for move in moves:
        for said in true_reasons(view, move):
            assert claims(game, move, said, rng)[said.why](), (said, move, view)
            met.add(said.why)
    return met


def check_round(rules, seed):
    rng = random.Random(seed)
    games = (game for game in random_positions(rules, seed) if game.waiting_for)
    return set().union(*(check_position(game, rng) for game in games))


@settings(max_examples=15)
@given(any_rules, seeds)
def test_every_reason_is_true_under_any_rules(rules, seed):
    assert check_round(rules, seed)


@pytest.mark.slow
@settings(max_examples=600)
@given(any_rules, seeds)
def test_every_reason_is_true_in_many_more_rounds(rules, seed):
    assert check_round(rules, seed)


def test_no_reason_goes_unchecked():
    met = set().union(*(check_round(PRESETS["omnibus"], seed) for seed in range(12)))
    clubs = dealt(Rules(), west="2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC", north="2H 3H 4H 5H")
    run = play(clubs, "2C 2H 2D AH 3C 3H 3D KH")
    met |= check_position(run, random.Random(1))
    # With a single penalty card, someone always shoots the moon.
    values = tuple(10 * (card == QUEEN_OF_SPADES) for card in range(52))
    rules, rng = Rules(values=values, moon=Moon.CHOOSE), random.Random(1)
    for totals in ((95, 95, 95, 95), (95, 95, 95, 0), (0, 95, 95, 95)):
        game = Game.starting_at(rules, 1, totals).after(deal_from_seed(b"moon"))
        while game.phase is not Phase.MOON:
            game = game.after(random_move(game, rng))
        met |= check_position(game, rng)
    assert set(Why) - met == set()


def test_the_queen_under_the_ace_is_explained_by_her_points():
    game = play(dealt(Rules(), west="AS", north="2S", east="3S", south="QS KS 4S"), "AS 2S 3S")
    said = explain(game.view(Seat.SOUTH), Play(Seat.SOUTH, QUEEN_OF_SPADES))
    assert said == Explanation(Why.UNLOADS_UNDER, parse_card("AS"), count=13)


def test_a_queen_that_costs_nothing_is_not_feared():
    game = dealt(Rules(), west="2S 3S 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC", north="QS")
    view, lead = game.view(Seat.WEST), Play(Seat.WEST, *parse_cards("3S"))
    harmless = replace(view, rules=view.rules.with_values({QUEEN_OF_SPADES: 0}))
    assert explain(view, lead) == Explanation(Why.DRAWS_OUT, QUEEN_OF_SPADES)
    assert explain(harmless, lead) == Explanation(Why.MUST_BE_BEATEN)


@pytest.mark.parametrize(("teams", "is_said"), [(False, True), (True, False)])
def test_only_an_opponents_moon_is_said_to_be_stopped(teams, is_said):
    west, east = "AC KC QC 2C 2D 3D 4D 5D 6D 7D 8D 9D TD", "3C 4C 5C 6C 7C 8C 9C TC JC JD QD KD AD"
    game = dealt(Rules(teams=teams), west=west, north=HEARTS, east=east, south=SPADES)
    game = play(game, "AC 2H 3C QS KC 3H 4C 2S QC 4H 5C 3S 2C 5H")
    said = true_reasons(game.view(Seat.EAST), Play(Seat.EAST, parse_card("JC")))
    assert (Explanation(Why.STOPS_MOON, seat=Seat.WEST) in said) is is_said
