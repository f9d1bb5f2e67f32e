import json
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from hearts_qt.bots.fallback import simple_move
from hearts_qt.lab.duplicate import Duplicate, MatchError, SideResult, Terms, play_duplicates
from hearts_qt.lab.jobs import play_in_jobs
from hearts_qt.lab.summary import summarize
from hearts_qt.rules import Phase, Seat
from tests.bots.engines import STALLS, Lifeline, command
from tests.lab.commands import AS_A_PROCESS, lab, objects

MANUAL = Path(__file__).parents[2] / "docs" / "lab.md"


def match(*words, a="beginner", b="random", jobs=1):
    """The result, without the timings."""
    result = lab("match", a, b, "--jobs", jobs, "--json", *words)
    assert result.exit_code == 0, result.stderr
    (summary,) = objects(result)
    for side in "ab":
        assert summary[side].pop("longest_ms") >= summary[side].pop("ms_per_move") > 0
    return summary


def test_the_margin_is_what_b_takes_more_than_a():
    summary = match("--deals", 20)
    assert summary["rounds"] == 40
    assert summary["margin"] == pytest.approx(summary["b"]["points"] - summary["a"]["points"])
    assert summary["margin"] > summary["ci95"] > 0
    moons = summary["a"]["moons"] + summary["b"]["moons"]
    assert 2 * 40 * (summary["a"]["points"] + summary["b"]["points"]) == pytest.approx(
        26 * 40 + 52 * moons
    )


def test_the_interval_is_taken_over_deals():
    def duplicate(index, gap):
        return Duplicate(
            index, 2, SideResult(points=20, moves=1), SideResult(points=20 + 4 * gap, moves=1)
        )

    results = [duplicate(index, gap) for index, gap in enumerate([1, 2, 3, 4, 5, 9])]
    summary = summarize(Terms("a", "b", "classic", 0), results)
    assert summary["margin"] == 4
    assert summary["ci95"] == pytest.approx(2.571 * (8 / 6) ** 0.5, rel=0.01)
    assert summarize(Terms("a", "b", "classic", 0), results[:1])["ci95"] is None


def test_swapping_sides_cancels_the_luck_of_the_deal():
    summary = match("--deals", 3, a="intermediate", b="intermediate")
    assert (summary["margin"], summary["ci95"]) == (0, 0)


def first_plays_of_a(monkeypatch, preset, deals):
    views = []

    class Spy:
        def __init__(self, level):
            self.level = level

        def choose(self, view, effort):
            if self.level == "a" and view.phase is Phase.PLAY and not view.tricks:
                views.append(view)
            return simple_move(view)

    monkeypatch.setattr("hearts_qt.lab.players.create_bot", Spy)
    list(play_duplicates(Terms("a", "b", preset, 0), range(deals)))
    return list(zip(views[::2], views[1::2], strict=True))


def test_every_seating_meets_every_pass_direction(monkeypatch):
    pairs = first_plays_of_a(monkeypatch, "black-lady", 36)
    seen = Counter((frozenset({one.seat, other.seat}), one.direction) for one, other in pairs)
    assert list(seen.values()) == [4] * 6 * 3


def test_a_side_always_sits_as_partners_when_there_are_teams(monkeypatch):
    pairs = first_plays_of_a(monkeypatch, "partners", 3)
    assert [one.seat.partner for one, _ in pairs] == [other.seat for _, other in pairs]
    assert {view.seat for pair in pairs for view in pair} == set(Seat)


def test_the_seed_decides_the_result_and_the_jobs_do_not():
    assert match("--deals", 5) == match("--deals", 5, jobs=2)
    assert match("--deals", 5)["margin"] != match("--deals", 5, "--seed", 1)["margin"]


def test_whole_games_report_who_won():
    summary = match("--games", 2)
    assert summary["games"] == 4
    assert summary["rounds"] >= 4 * 4
    assert summary["a"]["win_rate"] + summary["b"]["win_rate"] == pytest.approx(1)
    assert summary["a"]["win_rate"] > summary["b"]["win_rate"]
    assert summary["a"]["win_rate_ci95"] > 0.25


def test_one_game_leaves_every_win_rate_possible_and_no_more():
    side = match("--games", 1)["a"]
    assert (side["win_rate"], side["win_rate_ci95"]) == (1, 1)


def test_the_table_for_people_gives_a_verdict():
    shown = lab("match", "random", "beginner", "--deals", 10, "--jobs", 1).stdout
    assert re.search(r"A: random .*\n.*B: beginner", shown)
    assert "B is better" in shown


def test_a_journal_of_format_1_is_read_whole(tmp_path):
    stored = Path(__file__).with_name("journal-format-1.jsonl").read_bytes()
    journal = tmp_path / "match.jsonl"
    journal.write_bytes(stored)
    summary = match("--deals", 2, "--seed", 1, "--resume", journal)
    assert (summary["rounds"], summary["margin"], summary["b"]["moons"]) == (4, 3, 1)
    assert journal.read_bytes() == stored


def test_a_match_continues_from_a_journal_that_was_cut_off(tmp_path):
    journal = tmp_path / "match.jsonl"
    match("--deals", 3, "--resume", journal)
    kept = journal.read_bytes().splitlines(keepends=True)[:3]
    journal.write_bytes(journal.read_bytes()[:-20])
    assert match("--deals", 5, "--resume", journal) == match("--deals", 5)
    lines = journal.read_bytes().splitlines(keepends=True)
    assert lines[:3] == kept
    assert [json.loads(line)["index"] for line in lines[1:]] == [0, 1, 2, 3, 4]
    assert match("--deals", 2, "--resume", journal, jobs=2) == match("--deals", 2)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"seed":0', b'"seed":7', "another match: seed is 7 there, and 0 here"),
        (b'"format":1', b'"format":2', "has format 2"),
        (b'{"format"', b"Dear diary", "not the journal of a match"),
        (b'"rounds":2', b'"rounds":0', "line 2 is damaged"),
    ],
)
def test_a_wrong_journal_is_refused_and_left_alone(tmp_path, old, new, why):
    journal = tmp_path / "match.jsonl"
    match("--deals", 1, "--resume", journal)
    changed = journal.read_bytes().replace(old, new)
    journal.write_bytes(changed)
    result = lab("match", "beginner", "random", "--resume", journal)
    assert result.exit_code == 1
    assert why in result.stderr
    assert journal.read_bytes() == changed


def test_the_engine_in_the_manual_plays_a_match(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert match("--deals", 2, a=f"exec:{command(tmp_path, example)}")["rounds"] == 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_engine_that_crashes_ends_the_match(tmp_path, jobs):
    result = lab("match", "random", f"exec:{command(tmp_path, 'sys.exit(5)')}", "--jobs", jobs)
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(r"Deal \d, B as \w+: The engine .*my engine.* status 5", result.stderr)


def test_an_engine_that_stalls_ends_the_match(tmp_path):
    terms = Terms(f"exec:{command(tmp_path, 'sys.stdin.read()')}", "random", "classic", 0)
    with pytest.raises(MatchError, match=r"Deal 1, A as South: .* gave no answer"):
        list(play_in_jobs(terms, [0], 1, engine_timeout=0.1))


@pytest.mark.slow
@pytest.mark.parametrize("end", [subprocess.Popen.terminate, subprocess.Popen.kill])
def test_no_engine_outlives_a_match_that_is_ended(tmp_path, end):
    lifeline = Lifeline()
    engine = f"exec:{command(tmp_path, lifeline.code + STALLS)}"
    with subprocess.Popen([*AS_A_PROCESS, "match", engine, "random", "--jobs", "2"]) as process:
        lifeline.await_processes(2)
        end(process)
    assert lifeline.all_have_ended()


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["black-lady", "classic"])
@pytest.mark.parametrize(("a", "b"), [("beginner", "random"), ("intermediate", "beginner")])
def test_each_level_beats_the_one_below_by_a_point_a_round(a, b, preset):
    summary = match("--deals", 150, "--preset", preset, "--seed", 2000, a=a, b=b)
    assert summary["margin"] - summary["ci95"] >= 1


@pytest.mark.slow
def test_the_shipped_weights_beat_intermediate():
    summary = match("--deals", 150, "--seed", 2000, a="expert", b="intermediate")
    assert summary["margin"] > summary["ci95"]
