"""A second opinion on the rules, from DeepMind's OpenSpiel."""

import itertools
import random

import pytest

from hearts_qt.rules import (
    DECK,
    SEATS,
    Deal,
    Direction,
    Game,
    OpeningLead,
    Pass,
    Phase,
    Play,
    Rules,
    Seat,
    legal_cards,
    parse_card,
)

pytestmark = pytest.mark.slow

ROUNDS_PER_MIX = 60
SHARED_OPTIONS = (
    "pass_cards",
    "no_pts_on_first_trick",
    "must_break_hearts",
    "qs_breaks_hearts",
    "jd_bonus",
    "avoid_all_tricks_bonus",
)
MIXES = [
    dict(zip(SHARED_OPTIONS, switches, strict=True))
    for switches in itertools.product([False, True], repeat=len(SHARED_OPTIONS))
]
THEIR_DIRECTIONS = (Direction.HOLD, Direction.LEFT, Direction.ACROSS, Direction.RIGHT)
ACTIONS = {card: (card.rank - 2) * 4 + "CDHS".index(str(card)[1]) for card in DECK}


def our_rules(mix, direction):
    return Rules(
        pass_cycle=(direction,),
        opening_lead=OpeningLead.TWO_OF_CLUBS,
        first_trick_points=not mix["no_pts_on_first_trick"],
        must_break_hearts=mix["must_break_hearts"],
        queen_breaks_hearts=mix["qs_breaks_hearts"],
        no_trick_bonus=-5 if mix["avoid_all_tricks_bonus"] else 0,
    ).with_values({parse_card("JD"): -10 if mix["jd_bonus"] else 0})


def some_deal(rng):
    """Fair, or with South given the high cards, for moons, or the hearts, for dropped bans."""
    bias = rng.choice([lambda _: 0, lambda card: card.rank * 4, lambda card: card * 6])
    deck = sorted(DECK, key=lambda card: rng.gauss(-bias(card), 10))
    rest = rng.sample(deck[13:], 39)
    return Deal(tuple(map(tuple, (deck[:13], rest[:13], rest[13:26], rest[26:]))))


def play_both(state, mix, rng):
    direction = rng.choice(THEIR_DIRECTIONS) if mix["pass_cards"] else Direction.HOLD
    deal, south_shoots = some_deal(rng), rng.random() < 0.5
    game = Game(our_rules(mix, direction)).after(deal)
    state.apply_action(THEIR_DIRECTIONS.index(direction))
    for card in itertools.chain(*zip(*deal.hands, strict=True)):
        state.apply_action(ACTIONS[card])
    while game.waiting_for:
        seat = game.waiting_for[0]
        legal = legal_cards(game.view(seat))
        assert state.current_player() == seat
        assert sorted(ACTIONS[card] for card in legal) == sorted(state.legal_actions())
        passing = game.phase is Phase.PASS
        cards = rng.sample(legal, 3 if passing else 1)
        if south_shoots and seat is Seat.SOUTH:
            by_rank = sorted(legal, key=lambda card: card.rank)
            cards = by_rank[:3] if passing else by_rank[-1:]
        game = game.after(Pass(seat, tuple(cards)) if passing else Play(seat, cards[0]))
        for card in cards:
            state.apply_action(ACTIONS[card])
    return game.sheet[0]


@pytest.mark.parametrize("number", range(len(MIXES)))
def test_legal_plays_and_scores_are_those_of_open_spiel(number):
    mix, rng = MIXES[number], random.Random(number)
    theirs = pytest.importorskip("pyspiel").load_game("hearts", mix)
    moons = 0
    for _ in range(ROUNDS_PER_MIX):
        state = theirs.new_initial_state()
        row = play_both(state, mix, rng)
        assert state.is_terminal()
        # OpenSpiel's reward is 26 less the score.
        assert row.scores == tuple(26 - state.returns()[seat] for seat in SEATS)
        moons += row.shooter is not None
    assert moons > 0
