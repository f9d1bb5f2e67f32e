import random
from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest

from hearts_qt.bots.coach.finding import Gap, Verdict
from hearts_qt.bots.coach.hints.advice import hint
from hearts_qt.bots.coach.hints.explanation import Reason, cards_of
from hearts_qt.bots.coach.report import Theme, decode_report, encode_report
from hearts_qt.bots.coach.review import analyse_round, analyse_so_far, judge
from hearts_qt.bots.coach.timeline import timeline
from hearts_qt.rules import (
    PRESETS,
    QUEEN_OF_SPADES,
    ChooseMoon,
    Deal,
    Game,
    Moon,
    Pass,
    Play,
    Rules,
    Seat,
    numbered_deal,
    parse_card,
    parse_cards,
)
from tests.coaching import finished, finished_well
from tests.games import case, dealt, play, read_game_file, with_hidden_cards_swapped
from tests.rules.positions import one_suit_each, played_out

SOUTH = Seat.SOUTH


def judged(game, card):
    return judge(game.view(SOUTH), Play(SOUTH, parse_card(card)), Event())


def last_round(game, seat=SOUTH):
    return analyse_round(game, game.sheet[-1].round_number, seat, Event())


def queen_on_the_table():
    hands = {"west": "5S", "north": "QS", "east": "6S", "south": "AS 2S 3S 2H 3H 2C 3C 2D 3D"}
    return play(dealt(Rules(), **hands), "5S QS 6S")


def check_report(rules, totals, seed):
    game = finished(Game.starting_at(rules, 1, totals).after(numbered_deal(seed, 1)), seed)
    moments, report = timeline(game, 1, SOUTH), last_round(game)
    places = [place for place, moment in enumerate(moments) if moment.is_decision]
    assert [decision.place for decision in report.decisions] == places
    for decision in report.decisions:
        view, made = moments[decision.place].view, moments[decision.place].made
        best, *others = decision.choices
        assert best.as_move(view) == hint(view).move
        assert decision.played == cards_of(made)
        assert (decision.verdict is Verdict.AS_HINTED) == (decision.played == decision.best)
        assert all(c.points >= best.points and c.win_chance <= best.win_chance for c in others)
        assert decision.points_lost in {0, decision.cost}
        assert not decision.is_mistake or decision.explanation.reason is not Reason.NONE

    worst = max(report.decisions, key=lambda decision: decision.cost)
    finding = judge(moments[worst.place].view, moments[worst.place].made, Event())
    assert (finding.made.loss, finding.explanation) == (worst.cost, worst.explanation)
    assert report.luck.total + report.points_lost == pytest.approx(report.score - report.par)
    assert repr(decode_report(encode_report(report))) == repr(report)


@pytest.mark.slow
def test_a_report_agrees_with_the_hint_adds_up_and_can_be_stored(briefly):
    check_report(Rules(), (0, 0, 0, 0), 1)


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "total"), [("classic", 90), ("omnibus", 0), ("partners", 90)])
def test_it_does_so_at_full_effort_and_near_the_end(preset, total):
    check_report(PRESETS[preset], (total,) * 4, 2)


def test_the_hint_for_a_pass_does_not_depend_on_who_has_passed(briefly):
    game = Game(Rules()).after(numbered_deal(5, 1))
    later = game.after(Pass(Seat.WEST, game.view(Seat.WEST).hand[:3]))
    assert hint(later.view(SOUTH)) == hint(game.view(SOUTH))


def test_a_verdict_is_unchanged_when_hidden_cards_are_swapped(briefly):
    game = queen_on_the_table()
    deal = with_hidden_cards_swapped(game, SOUTH, random.Random(1)).rounds[-1].deal
    swapped = play(Game(game.rules).after(Deal(deal.hands)), "5S QS 6S")
    assert swapped.rounds[-1].hands[1:] != game.rounds[-1].hands[1:]

    one, other = (last_round(finished_well(play(each, "AS"))) for each in (game, swapped))
    assert one.decisions[0] == other.decisions[0]
    assert one.luck.deal == other.luck.deal
    assert one.decisions[1:] != other.decisions[1:]


def test_taking_the_queen_with_a_duck_in_hand_is_a_mistake(briefly):
    report = last_round(finished_well(play(queen_on_the_table(), "AS")))
    first, trick = report.decisions[0], report.costliest_trick
    assert (first.trick, first.is_mistake, first.theme) == (1, True, Theme.QUEEN)
    assert first.points_lost > 5
    assert (trick.trick, trick.points, trick.taker) == (1, 13, SOUTH)
    assert (trick.card, trick.giver) == (QUEEN_OF_SPADES, Seat.NORTH)
    # The queen is charged to the decision, and not to the deal.
    assert report.luck.deal < 0


@pytest.mark.slow
def test_stopping_a_moon_is_a_fine_play_and_letting_it_through_a_mistake(briefly):
    game = read_game_file(Path(__file__).parent / "last-chance-to-stop.hearts").game
    trick = len(game.view(SOUTH).tricks) + 1
    stops, ducks = (
        next(d for d in last_round(finished_well(play(game, card))).decisions if d.trick == trick)
        for card in ("9D", "2D")
    )
    assert (stops.is_fine_play, stops.is_mistake) == (True, False)
    assert (ducks.is_fine_play, ducks.is_mistake) == (False, True)
    assert stops.theme is ducks.theme is Theme.STOPPING_MOONS
    assert stops.gain == ducks.points_lost > 2


@pytest.mark.slow
def test_top_spades_in_the_pass_received_are_bad_luck(briefly):
    hands = {"south": "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H AH AD AC", "east": "QS KS AS 6C 5D 5H"}
    start = Game(Rules()).after(dealt(Rules(), **hands).moves[0])

    def luck(received):
        game = start.after(Pass(SOUTH, parse_cards("AH AD AC")))
        return last_round(finished_well(game.after(Pass(Seat.EAST, parse_cards(received))))).luck

    bad, good = luck("QS KS AS"), luck("6C 5D 5H")
    assert bad.deal == good.deal < -2
    assert bad.pass_received > good.pass_received + 2


def test_a_card_that_acts_like_the_hints_costs_nothing(briefly):
    findings = [judged(queen_on_the_table(), card) for card in ("2S", "3S")]
    assert {each.verdict for each in findings} == {Verdict.AS_HINTED, Verdict.NO_WORSE}
    assert {(each.made.loss, each.explanation) for each in findings} == {(0, None)}


def test_a_moon_choice_that_throws_the_game_away_is_a_mistake_though_it_costs_no_points():
    owed = case("moon-choice-owed").game
    shooter = owed.waiting_for[0]
    totals = tuple({shooter: 40, shooter.partner: 10}.get(seat, 90) for seat in Seat)
    behind = replace(owed.view(shooter), totals=totals)
    finding = judge(behind, ChooseMoon(shooter, Moon.ADD), Event())
    assert (finding.is_mistake, finding.made.loss) == (True, 0)
    assert finding.explanation.reason is Reason.GAME


class StopsAtCheck(Event):
    def __init__(self, count):
        super().__init__()
        self.checks_left = count

    def is_set(self):
        self.checks_left -= 1
        return self.checks_left < 0


@pytest.mark.parametrize("checks", [0, 30, 150, 400])
def test_a_stopped_analysis_gives_up_within_a_few_checks(briefly, checks):
    stop = StopsAtCheck(checks)
    assert (
        analyse_round(finished(Game(Rules()).after(numbered_deal(1, 1)), 1), 1, SOUTH, stop) is None
    )
    assert stop.checks_left > -10


@pytest.mark.parametrize(
    ("gap", "verdict", "lost"),
    [
        (Gap(2.1, 1.0), Verdict.MISTAKE, 2.1),
        (Gap(1.9, 1.0), Verdict.TOO_CLOSE, 1.9),
        (Gap(0.9, 1.0), Verdict.TOO_CLOSE, 0),
        (Gap(0.9, 0.0), Verdict.TOO_CLOSE, 0.9),
        (Gap(1.1, 0.0), Verdict.MISTAKE, 1.1),
        (Gap(2.0, 0.0, point_unit=5), Verdict.TOO_CLOSE, 2),
        (Gap(-1.0, 0.1), Verdict.NO_WORSE, 0),
        (Gap(4.0, 0.1, (0.25, 0.3)), Verdict.FOR_THE_GAME, 0),
        (Gap(9.0, 0.1, (1.0, 1.0), points_per_win=30), Verdict.FOR_THE_GAME, 0),
        (Gap(9.0, 0.1, (0.0, 0.0), points_per_win=30), Verdict.MISTAKE, 9),
        (Gap(-3.0, 0.1, (0.6, 0.1), 0.05, points_per_win=30), Verdict.MISTAKE, 0),
        (Gap(0.0, 0.0, (0.03, 0.0), points_per_win=30), Verdict.MISTAKE, 0),
        (Gap(0.0, 0.0, (0.33, 0.3), points_per_win=30), Verdict.NO_WORSE, 0),
        (Gap(0.0, 0.1, (0.6, 0.5), 0.06, points_per_win=30), Verdict.NO_WORSE, 0),
    ],
)
def test_only_a_gap_beyond_the_noise_is_held_against_the_player(gap, verdict, lost):
    assert (gap.verdict, gap.points_lost) == (verdict, lost)


@pytest.mark.parametrize("tricks", [3, 13], ids=["after an undo", "at the choice after a moon"])
def test_the_analysis_in_play_keeps_just_the_decisions_that_lead_to_the_view(tricks):
    shot = played_out(one_suit_each(Rules(moon=Moon.CHOOSE)))
    moments = timeline(shot.after(ChooseMoon(Seat.WEST, Moon.ADD)), 1, Seat.WEST)
    plays = [each for each in moments if each.is_decision and isinstance(each.made, Play)]
    reports = {(each.view, each.made): len(each.view.tricks) for each in plays}
    view = next(each.view for each in moments if len(each.view.tricks) == tricks)

    analyse_so_far(view, reports, Event())
    assert list(reports.values()) == list(range(min(tricks, 12)))
