import json
from itertools import islice
from pathlib import Path

import pytest

from hearts_qt.bots.learn.puzzle_file import PuzzleFile, encode_puzzle_file, read_puzzle_file
from hearts_qt.bots.learn.shipped import shipped_puzzles
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.lab.learn.mining import mine
from hearts_qt.rules import legal_cards
from tests.lab.commands import lab, objects

FORMAT_1 = Path(__file__).with_name("puzzles-format-1.jsonl")


def test_every_shipped_puzzle_is_listed_with_a_game_file_that_stops_at_its_answers():
    listed = objects(lab("puzzles", "--json"))
    assert [each["id"] for each in listed] == [each.id for each in shipped_puzzles()]
    assert set(listed[0]) == {"id", "theme", "difficulty", "game", "answers"}
    record = parse_game(json.dumps(listed[0]["game"]).encode())
    assert set(listed[0]["answers"]) < set(map(str, legal_cards(record.game.view(record.seat))))


def test_a_file_that_has_its_count_is_only_summed_up(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    file.write_bytes(b"\xef\xbb\xbf" + FORMAT_1.read_bytes().replace(b"\n", b"\r\n"))
    (summary,) = objects(lab("mine", file, "--seed", 1, "--count", 2, "--json"))
    assert (summary["puzzles"], summary["themes"]["get-off-lead"]) == (2, [1, 0, 1])
    assert encode_puzzle_file(read_puzzle_file(file)) == FORMAT_1.read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("my notes", "is not a file of puzzles"),
        ('{"format": 2}', "has format 2"),
        ('{"format": 1, "puzzles_of_seed": 7}', "was mined with --seed 7"),
        ('{"format": 1, "puzzles_of_seed": 0}\n{"id": 3}', "line 2 is damaged"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(tmp_path, content, cause):
    file = tmp_path / "puzzles.jsonl"
    file.write_text(content)
    result = lab("mine", file)
    assert (result.exit_code, file.read_text()) == (1, content)
    assert cause in result.stderr


@pytest.mark.slow
def test_mining_that_is_continued_finds_what_a_run_without_a_break_does(tmp_path):
    first, second = islice(mine(PuzzleFile(1, ()), wanted=100, table_count=64), 2)
    file = tmp_path / "puzzles.jsonl"
    file.write_bytes(encode_puzzle_file(PuzzleFile(1, (first,))))
    assert next(mine(read_puzzle_file(file), wanted=100, table_count=64)) == second
