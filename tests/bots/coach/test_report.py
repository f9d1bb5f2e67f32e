from hashlib import sha256
from itertools import product

import msgspec
import pytest

from hearts_qt.bots.coach import fresh_deals
from hearts_qt.bots.coach.finding import Gap
from hearts_qt.bots.coach.hints.explanation import Aim, Explanation, Purpose
from hearts_qt.bots.coach.report import (
    ANALYSIS_VERSION,
    GameReport,
    Luck,
    decode_report,
    encode_report,
)
from hearts_qt.bots.neural.styles import STYLES_FILE
from hearts_qt.bots.neural.weights import shipped_path
from tests.bots.coach.reports import decision, round_report


def places(decisions):
    return [(each.round_number, each.decision.trick) for each in decisions]


def test_a_game_adds_its_rounds_up_and_picks_what_mattered():
    first = round_report(1, decision(0, 1), decision(4, 7), decision(6, gain=3, weight=3))
    second = round_report(2, decision(2, 2), decision(3, 0.5, weight=20), decision(9, weight=5))
    report = GameReport.of([second, first])

    assert places(report.mistakes) == [(1, 0), (1, 4), (2, 2), (2, 3)]
    assert places(report.mattered) == [(2, 3), (1, 4), (2, 2)]
    assert places([report.best_play]) == [(2, 9)]
    assert (report.score, report.par, report.points_lost) == (20, 13, 10.5)
    assert report.luck == Luck(2, -4, 8)
    assert [each.chance for each in report.win_chances] == [0.3, 0.3, 0.3, 0.1] * 2


def test_an_ordinary_game_has_no_best_play():
    report = GameReport.of([round_report(1, decision(0))])
    assert (report.best_play, report.mattered) == (None, ())


@pytest.mark.parametrize("card", [b"52", b"-1", b'"QS"'])
def test_a_damaged_report_is_refused(card):
    data = encode_report(round_report(1, decision(0)))
    with pytest.raises(msgspec.DecodeError):
        decode_report(data.replace(b'"cards":[0]', b'"cards":[%b]' % card))


def test_the_analysis_version_rises_with_what_a_stored_report_means():
    """The search's own results are left out, as they differ slightly between processors."""
    said = Explanation(purposes=(Purpose((), Aim.DUCK),))
    costs, errors = [n / 10 for n in range(-2, 40)], (0, 0.2, 0.7)
    chances = [(0.3, n / 100) for n in range(20, 40)]
    gaps = (Gap(*each) for each in product(costs, errors, chances, (0, 0.02), (0, 30)))
    parts = (
        encode_report(round_report(1, decision(0, explanation=said))),
        msgspec.json.encode([(gap.verdict, gap.points_lost > 0) for gap in gaps]),
        repr(fresh_deals.BUDGET.batches).encode(),
        shipped_path().read_bytes(),
        shipped_path().with_name(STYLES_FILE).read_bytes(),
    )
    digest = sha256(b"".join(parts)).hexdigest()[:12]
    assert (ANALYSIS_VERSION, digest) == (6, "f717aa466558"), "Raise the version with the digest."
