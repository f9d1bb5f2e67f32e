import random
from dataclasses import replace

import pytest
from hypothesis import given

from hearts_qt.rules import (
    DECK,
    SEATS,
    ChooseMoon,
    Game,
    GameEnds,
    InvalidStartError,
    Moon,
    Pass,
    Phase,
    Play,
    Rules,
    Seat,
    check_move,
    events,
    format_cards,
    legal_cards,
    parse_card,
)
from tests.games import (
    any_rules,
    dealt,
    play,
    random_game,
    random_positions,
    seeds,
    with_hidden_cards_swapped,
)
from tests.rules.positions import HEARTS, one_suit_each, played_out


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    game = dealt(Rules(), west="5C", north="KC", east=HEARTS, south="9C")
    assert play(game, "5C KC AH 9C").waiting_for == (Seat.NORTH,)


def test_passed_cards_arrive_only_when_everyone_has_chosen():
    game = Game(Rules()).after(one_suit_each(Rules()).moves[0])
    *first, last = (Pass(seat, game.view(seat).hand[:3]) for seat in SEATS)
    game = game.after_all(first)
    assert (game.waiting_for, game.view(Seat.WEST).received) == ((Seat.EAST,), ())
    game, caused = game.apply(last)
    assert caused == (events.PassChosen(Seat.EAST), events.CardsExchanged())
    assert format_cards(game.view(Seat.WEST).received) == "2H 3H 4H"


def test_hearts_are_announced_broken_once():
    game = play(one_suit_each(Rules()), "2C 2D QS")
    heart = Play(Seat.SOUTH, parse_card("2H"))
    game, caused = game.apply(heart)
    assert caused == (
        events.CardPlayed(heart.seat, heart.card),
        events.HeartsBroken(),
        events.TrickTaken(Seat.WEST, 14),
    )
    _, caused = play(game, "3C 3D 3S").apply(Play(Seat.SOUTH, parse_card("3H")))
    assert events.HeartsBroken() not in caused


@pytest.mark.parametrize(
    ("choice", "totals", "ending"),
    [
        (Moon.ADD, (52, 0, 52, 52), (events.GameEnded((Seat.WEST,)),)),
        (Moon.SUBTRACT, (0, -52, 0, 0), ()),
    ],
)
def test_a_round_is_not_finished_until_the_shooter_has_chosen(choice, totals, ending):
    game = played_out(one_suit_each(Rules(moon=Moon.CHOOSE, sun=True, target=50)))
    game, caused = game.rewound(len(game.moves) - 1).apply(game.moves[-1])
    assert caused[-1] == events.MoonShot(Seat.WEST, sun=True)
    assert (game.phase, game.waiting_for, game.sheet) == (Phase.MOON, (Seat.WEST,), ())
    game, caused = game.apply(ChooseMoon(Seat.WEST, choice))
    assert (game.totals, caused) == (totals, (events.RoundScored(1), *ending))


def test_halving_comes_before_the_end_is_checked():
    rules = Rules(target=26, game_ends=GameEnds.REACHES, exact_target_halves=True)
    game = played_out(one_suit_each(rules))
    assert (game.totals, game.phase) == ((13, 0, 13, 13), Phase.DEAL)


@pytest.mark.parametrize(
    ("rules", "number", "totals"),
    [
        (Rules(), 0, (0, 0, 0, 0)),
        (Rules(), 201, (0, 0, 0, 0)),
        (Rules(), 5, (101, 0, 0, 0)),
        (Rules(teams=True), 5, (1, 2, 2, 1)),
    ],
)
def test_a_game_cannot_start_where_none_could_be(rules, number, totals):
    with pytest.raises(InvalidStartError):
        Game.starting_at(rules, number, totals)


@given(any_rules, seeds)
def test_there_is_always_a_legal_card_and_the_check_agrees_which(rules, seed):
    for game in random_positions(rules, seed):
        if game.phase is Phase.PLAY:
            view = game.view(game.waiting_for[0])
            allowed = tuple(c for c in view.hand if not check_move(view, Play(view.seat, c)))
            assert legal_cards(view) == allowed != ()


@given(any_rules, seeds)
def test_cards_are_conserved_and_every_seat_can_count_them(rules, seed):
    for game in random_positions(rules, seed):
        current, view = game.rounds[-1], game.view(Seat.SOUTH)
        places = current.hands + (current.passes if game.phase is Phase.PASS else ())
        assert sorted([*view.played, *(card for cards in places for card in cards)]) == list(DECK)
        for seat, hand in zip(SEATS, current.hands, strict=True):
            assert view.hand_size(seat) == len(hand)
            assert not view.voids[seat] & {card.suit for card in hand}


@given(any_rules, seeds)
def test_a_view_is_the_same_wherever_the_hidden_cards_are(rules, seed):
    rng = random.Random(seed)
    for game in random_positions(rules, seed):
        if game.phase is Phase.PASS or (game.phase is Phase.PLAY and game.rounds[-1].plays):
            seat = rng.choice(SEATS)
            assert with_hidden_cards_swapped(game, seat, rng).view(seat) == game.view(seat)


@given(any_rules, seeds)
def test_a_round_without_a_moon_scores_the_value_of_the_deck(rules, seed):
    row = random_game(replace(rules, no_trick_bonus=0), seed).sheet[0]
    if row.shooter is None:
        assert sum(row.scores) == sum(rules.values) * (2 if rules.teams else 1)


@given(any_rules, seeds)
def test_rewinding_gives_the_game_as_it_stood(rules, seed):
    positions = [Game(rules), *random_positions(rules, seed, rounds=2)]
    last, rng = positions[-1], random.Random(seed)
    between_rounds = [n for n, game in enumerate(positions) if not game.waiting_for]
    for count in [*between_rounds, 1, *rng.sample(range(len(positions)), 4)]:
        assert last.rewound(count) == positions[count]
