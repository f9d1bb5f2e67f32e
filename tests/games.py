"""Games to test with: random ones, and positions written as text."""

import random
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from hearts_qt.bots.levels import LEVELS
from hearts_qt.formats.game_reader import read_game_and_slips
from hearts_qt.rules import (
    DECK,
    MOON_CHOICES,
    PRESETS,
    SEATS,
    ChooseMoon,
    Deal,
    Direction,
    Game,
    GameEnds,
    Moon,
    OpeningLead,
    Pass,
    Phase,
    Play,
    Rules,
    Ties,
    deal_from_seed,
    legal_cards,
    parse_cards,
)

CASES = Path(__file__).parent / "formats" / "cases"

_cards = st.sampled_from(DECK)
_changed_values = st.builds(
    lambda base, changes, penalty: tuple(
        (changes | {penalty: 5}).get(card, base[card]) for card in DECK
    ),
    # With one penalty card alone, random play shoots the moon.
    st.sampled_from([Rules().values, (0,) * 52]),
    st.dictionaries(_cards, st.integers(-50, 50), max_size=5),
    _cards,
)
any_rules = st.sampled_from(list(PRESETS.values())) | st.builds(
    Rules,
    pass_cycle=st.lists(st.sampled_from(Direction), min_size=1, max_size=8).map(tuple),
    pass_count=st.integers(1, 5),
    opening_lead=st.sampled_from(OpeningLead),
    first_trick_points=st.booleans(),
    must_break_hearts=st.booleans(),
    queen_breaks_hearts=st.booleans(),
    values=_changed_values,
    target=st.integers(10, 1000),
    game_ends=st.sampled_from(GameEnds),
    moon=st.sampled_from(Moon),
    sun=st.booleans(),
    no_trick_bonus=st.integers(-20, 0),
    exact_target_halves=st.booleans(),
    ties=st.sampled_from(Ties),
    teams=st.booleans(),
    sun_value=st.none() | st.integers(1, 500),
    forced_queen_lead=st.booleans(),
    round_limit=st.just(200) | st.integers(1, 4),
)
seeds = st.integers(0, 2**32)


def read_game_file(path):
    record, _slips = read_game_and_slips(path, LEVELS)
    return record


def case(name):
    return read_game_file(CASES / f"{name}.hearts")


def table_case(name):
    return read_game_file(Path(__file__).parent / "app" / "cases" / f"{name}.hearts")


def any_move(view, rng=random):
    if view.phase is Phase.PASS:
        return Pass(view.seat, tuple(rng.sample(view.hand, view.rules.pass_count)))
    if view.phase is Phase.MOON:
        return ChooseMoon(view.seat, rng.choice(MOON_CHOICES))
    return Play(view.seat, rng.choice(legal_cards(view)))


def random_move(game, rng):
    if game.phase is Phase.DEAL:
        return deal_from_seed(rng.randbytes(8))
    return any_move(game.view(rng.choice(game.waiting_for)), rng)


def random_positions(rules, seed, rounds=1):
    """The game after each move of a few rounds of random play."""
    game, rng = Game(rules), random.Random(seed)
    while game.phase is not Phase.OVER and len(game.sheet) < rounds:
        game = game.after(random_move(game, rng))
        yield game


def random_game(rules, seed, rounds=1):
    *_, last = random_positions(rules, seed, rounds)
    return last


def with_hidden_cards_swapped(game, seat, rng):
    """The same position to `seat`, with the other seats' unplayed cards dealt anew."""
    current = game.rounds[-1]
    known = set(current.passes[seat]) | set(current.received(seat))
    hidden = [c for other in SEATS if other is not seat for c in current.hands[other]]
    hidden += [c for cards in current.passes for c in cards if game.phase is Phase.PASS]
    hidden = [card for card in hidden if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(groups):
        return tuple(tuple(sorted(swap.get(card, card) for card in cards)) for cards in groups)

    current = replace(
        current,
        deal=Deal(swapped(current.deal.hands)),
        hands=swapped(current.hands),
        passes=swapped(current.passes),
    )
    return replace(game, rounds=(*game.rounds[:-1], current))


def dealt(rules, **hands):
    """A round without a pass in which the named seats hold these cards, and any others."""
    named = {seat: parse_cards(hands.get(seat.key, "")) for seat in SEATS}
    rest = [card for card in DECK if not any(card in cards for cards in named.values())]
    full = [(*cards, *(rest.pop() for _ in range(13 - len(cards)))) for cards in named.values()]
    return Game(replace(rules, pass_cycle=(Direction.HOLD,))).after(Deal(tuple(full)))


def play(game, cards):
    for card in parse_cards(cards):
        game = game.after(Play(game.waiting_for[0], card))
    return game
