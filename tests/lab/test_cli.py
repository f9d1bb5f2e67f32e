import json
import os
import subprocess
import sys

import pytest

from hearts_qt import __version__
from hearts_qt.bots.bot import BotUnavailableError
from tests.games import CASES
from tests.lab.commands import AS_A_PROCESS, lab, objects

EXPECTED = json.loads((CASES / "expected.json").read_bytes())
WEST_LEADS = CASES / "west-leads.hearts"


def named(folder, name):
    path = folder / "[bold]game.hearts"
    path.write_text(json.dumps(json.loads(WEST_LEADS.read_bytes()) | {"names": {"west": name}}))
    return path


@pytest.mark.parametrize("path", sorted(CASES.glob("*.hearts")), ids=lambda path: path.stem)
def test_score_gives_each_case_its_right_result(path):
    expected = {key: value for key, value in EXPECTED[path.name].items() if key != "shows"}
    result, for_people = lab("score", path, "--json"), lab("score", path)
    if "refused" in expected:
        assert result.exit_code == for_people.exit_code == 1
        assert objects(result)[0]["error"].startswith("Round 1, trick 3: South must follow clubs")
    else:
        assert result.exit_code == for_people.exit_code == 0
        assert objects(result) == [{"file": str(path)} | expected]
        assert ["Total", *map(str, expected["totals"].values())] in map(
            str.split, for_people.stdout.splitlines()
        )


@pytest.mark.parametrize("words", [["score"], ["advise", "--bot", "beginner"]])
def test_the_files_after_a_refused_one_are_still_done(tmp_path, words):
    result = lab(*words, tmp_path / "missing", tmp_path, WEST_LEADS, "--json")
    assert result.exit_code == 1
    assert ["error" in entry for entry in objects(result)] == [True, True, False]


def test_names_are_shown_as_text(tmp_path):
    shown = lab("score", named(tmp_path, "[/b]:cat:\x1b[2J")).stdout
    assert "[bold]game.hearts" in shown
    assert shown.count("[/b]:cat: [2J") == 2
    assert "\x1b" not in shown


def test_a_console_that_is_not_utf_8_gets_escapes(tmp_path):
    words = [*AS_A_PROCESS, "score", named(tmp_path, "Żofia")]
    shown = subprocess.check_output(words, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert rb"\u017bofia is to play" in shown


def test_advice_names_the_seat_and_depends_on_the_seed():
    def advice(seed):
        return objects(lab("advise", WEST_LEADS, "--bot", "random", "--seed", seed, "--json"))[0]

    first = advice(-1)
    assert first == advice(-1) == {"file": str(WEST_LEADS), "seat": "west", "cards": first["cards"]}
    cards = {card for seed in range(8) for card in advice(seed)["cards"]}
    assert len(cards) > 1
    assert cards <= set(EXPECTED[WEST_LEADS.name]["legal"])


def test_advice_on_a_moon_is_a_word():
    result = lab("advise", CASES / "moon-choice-owed.hearts", "--bot", "beginner", "--json")
    assert objects(result)[0]["moon"] in {"add", "subtract"}


def test_there_is_no_advice_when_nobody_is_on_turn():
    result = lab("advise", CASES / "moon.hearts", "--bot", "beginner")
    assert result.exit_code == 1
    assert "Nobody is on turn" in result.stderr


@pytest.mark.parametrize(
    "words", [["advise", WEST_LEADS, "--bot", "expert"], ["match", "expert", "expert", "--jobs", 1]]
)
def test_a_bot_that_cannot_play_is_never_replaced(monkeypatch, words):
    def refuse(level):
        raise BotUnavailableError("The weights are missing.")

    monkeypatch.setattr("hearts_qt.lab.players.create_bot", refuse)
    result = lab(*words, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "The weights are missing." in result.stderr


@pytest.mark.parametrize(
    "call",
    [
        "score",
        "advise game.hearts",
        "advise game.hearts --bot wizard",
        "match random exec:",
        "match random random --preset poker",
        "match random random --deals 0",
        "match random random --jobs 0",
        "match random random --deals 2 --games 2",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    result = lab(*call.split())
    assert (result.exit_code, result.stdout) == (2, "")


def test_the_version_and_the_commands_are_shown():
    assert lab("--version").stdout == f"hearts-lab {__version__}\n"
    assert {"score", "advise", "match", "train"} <= set(lab("--help").stdout.split())


def test_the_lab_never_imports_qt():
    words = ["match", "intermediate", "expert", "--deals", "1"]
    run = [sys.executable, "-X", "importtime", *AS_A_PROCESS[1:], *words]
    imports = subprocess.run(run, capture_output=True, check=True).stderr
    assert b"hearts_qt.bots.neural" in imports
    assert b"PySide6" not in imports
