import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from hearts_qt.formats.record import Aid
from hearts_qt.models.wording.storage import repair_text
from hearts_qt.sqlite_salvage import PAGE_SIZE
from hearts_qt.store.errors import Repair, StorageProblem
from hearts_qt.store.history.history import History
from tests.store.problems import execute, problem
from tests.store.records import add_review, finished, moon_game, played_on, rewound

FIRST_DAY = datetime(2020, 1, 1, tzinfo=UTC)


def fill(path, count):
    history = History(path)
    for number in range(count):
        record = moon_game(f"game-{number}", won=number % 3, deal_number=number)
        history.save(record, FIRST_DAY + timedelta(days=number))
        add_review(path, record.id, 1, number / 2)


def everything(history):
    return history.entries(), history.statistics(), history.rule_sets(), history.levels()


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "history.sqlite"
    fill(path, 12)
    return path


@pytest.fixture
def filled(sound, database):
    database.parent.mkdir()
    shutil.copy(sound, database)
    return everything(History(sound))


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def wipe_root_page(path, name):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    overwrite(path, (page - 1) * PAGE_SIZE, b"\xff" * PAGE_SIZE)


HARMLESS = {
    "the header's write format": (overwrite, 18, b"\3"),
    "the header's schema format": (overwrite, 47, b"\xff"),
    "the header's version": (overwrite, 60, b"\1"),
    "one bit of the version": (overwrite, 63, b"\3"),
    "one bit of the page size": (overwrite, 16, b"\x30"),
    "larger pages": (execute, "PRAGMA page_size = 8192; VACUUM; DROP INDEX games_by_id"),
    "a wrong level": (execute, "UPDATE games SET level = 'mastar' WHERE key = 2"),
    "the whole first page": (overwrite, 0, b"x" * PAGE_SIZE),
    "no rule set is counted": (overwrite, PAGE_SIZE + 4, b"\0"),
    "the page above all files": (wipe_root_page, "files"),
    "the page above all games": (wipe_root_page, "games"),
    "an index": (wipe_root_page, "games_by_time"),
    "a dropped index": (execute, "DROP INDEX games_by_id"),
    "an added column": (execute, "ALTER TABLE games ADD COLUMN stars DEFAULT 3"),
    "no version": (execute, "PRAGMA user_version = 0"),
    "a wrong type": (execute, "UPDATE games SET points = 'many' WHERE key = 2"),
    "a wrong number": (execute, "UPDATE games SET place = 3 WHERE key = 2"),
    "a wrong rule set": (execute, "UPDATE games SET rule_set = 9 WHERE key = 2"),
    "broken JSON": (execute, "UPDATE games SET summary = '{' WHERE key = 2"),
    "broken text": (execute, "UPDATE rule_sets SET rules = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("kind", HARMLESS)
def test_damage_outside_the_game_files_costs_no_game(history, database, repairs, filled, kind):
    damage, *arguments = HARMLESS[kind]
    damage(database, *arguments)
    damaged = database.read_bytes()
    assert everything(history) == filled
    assert repairs == [Repair(database.with_stem("history.recovered-1"), 12, 0)]
    assert repairs[0].kept_as.read_bytes() == damaged
    assert History(database, repairs.append).count() == 12
    assert len(repairs) == 1


@pytest.mark.parametrize("damage", ["DELETE FROM games", "UPDATE games SET last_played = 1e30"])
def test_a_lost_row_is_derived_from_the_game_file(history, database, filled, damage):
    execute(database, f"{damage} WHERE key = 2")
    assert {e.summary for e in history.entries()} == {e.summary for e in filled[0]}


def test_a_game_whose_file_is_lost_is_counted(history, database, repairs, filled):
    execute(database, "DELETE FROM files WHERE game = 3")
    execute(database, "UPDATE files SET deflated = x'00' WHERE game = 5")
    assert history.entries() == [entry for entry in filled[0] if entry.key not in (3, 5)]
    assert [(repair.recovered, repair.lost) for repair in repairs] == [(10, 2)]


@pytest.mark.parametrize(("part", "filler"), [(0.2, b""), (0.9, b""), (0, b"\0"), (0.8, b"\0")])
def test_a_file_that_is_cut_short_or_zeroed_is_said_to_have_lost_games(
    history, database, repairs, filled, part, filler
):
    content = database.read_bytes()
    kept = content[: int(len(content) * part)]
    database.write_bytes(kept + filler * (len(content) - len(kept)))
    assert history.count() < 12
    assert repairs[0].may_have_lost_more
    assert "are lost" in repair_text(repairs[0])


def test_one_unreadable_file_alone_is_told_of_when_it_is_opened(history, database, repairs):
    first, second = history.save(finished(1)), history.save(finished(2))
    execute(database, f"UPDATE files SET deflated = substr(deflated, 1, 99) WHERE game = {first}")
    assert problem(history.load, first) == (StorageProblem.GAME_UNREADABLE, database)
    assert history.load(history.save(finished(1))).game == finished(1).game
    assert (history.load(second), repairs) == (finished(2), [])


def test_the_game_whose_saving_meets_the_damage_is_kept(history, database, repairs):
    for number in (1, 2):
        history.count()
        database.write_bytes(b"Dear diary" * 500)
        assert history.load(history.save(finished())) == finished()
        assert repairs[-1] == Repair(database.with_stem(f"history.recovered-{number}"), 0, 0, True)


def test_games_that_an_earlier_release_set_aside_come_back(history, database, repairs, filled):
    database.rename(database.with_stem("history.damaged-1"))
    History(database.with_stem("newer")).save(finished(20))
    database.with_stem("newer").rename(database)
    entries = history.entries()
    assert history.load(entries[0].key) == finished(20)
    assert [(e.last_played, e.summary) for e in entries[1:]] == [
        (e.last_played, e.summary) for e in filled[0]
    ]
    assert history.statistics().points_lost_trend == filled[1].points_lost_trend
    assert [repair.recovered for repair in repairs] == [12]


def test_a_game_that_came_back_does_not_undo_what_was_played_since(database):
    earlier = replace(rewound(finished(), 70), aids=frozenset({Aid.UNDO}))
    later = played_on(rewound(earlier, 66), seed=5, moves=20)
    History(database).save(later)
    History(database.with_stem("history.damaged-1")).save(earlier)
    history = History(database)
    assert [history.load(entry.key) for entry in history.entries()] == [later]


def test_a_repair_that_was_cut_short_adds_no_game_twice(history, database, filled):
    shutil.copy(database, database.with_stem("history.damaged-1"))
    assert everything(history) == filled


def test_reset_leaves_no_game_in_any_file(history, database, filled):
    for name in ("history.damaged-1", "history.recovered-4"):
        shutil.copy(database, database.with_stem(name))
    history.reset()
    assert list(database.parent.iterdir()) == [database]
    assert b"game-" not in database.read_bytes()


def test_odd_text_is_not_taken_for_damage(history, database, repairs):
    history.save(moon_game("a\0b", won=True, level="a\0é", names=("\0", "'", '"', "\\")))
    assert (History(database, repairs.append).count(), repairs) == (1, [])


def pages_of_games(path):
    """For each deal number, the page with the game's file, which holds all that the game is."""
    content = path.read_bytes()
    sql = """SELECT json_extract(summary, '$.deal_number'), deflated
        FROM files JOIN games ON key = game"""
    with closing(sqlite3.connect(path)) as db:
        return {deal: content.index(file) // PAGE_SIZE for deal, file in db.execute(sql)}


@pytest.mark.parametrize(
    ("games", "flips"), [(20, 60), pytest.param(200, 200, marks=pytest.mark.slow)]
)
def test_a_flipped_bit_costs_nothing_outside_its_page(tmp_path, games, flips):
    sound, rng = tmp_path / "sound.sqlite", random.Random(1)
    fill(sound, games)
    original, pages = sound.read_bytes(), pages_of_games(sound)
    # Most of the file is compressed games, so half the flips go to the pages' headers.
    offsets = [rng.randrange(len(original)) for _ in range(flips // 2)]
    offsets += [rng.randrange(0, len(original), PAGE_SIZE) + rng.randrange(24) for _ in offsets]
    for trial, offset in enumerate(offsets):
        path, repairs = tmp_path / str(trial) / "history.sqlite", []
        path.parent.mkdir()
        path.write_bytes(original)
        overwrite(path, offset, bytes([original[offset] ^ 1 << rng.randrange(8)]))
        history = History(path, repairs.append)
        entries, statistics, *_ = everything(history)
        lost = games - len(entries)
        assert lost == sum(repair.lost for repair in repairs), offset
        if lost:
            missing = pages.keys() - {entry.summary.deal_number for entry in entries}
            assert {pages[deal] for deal in missing} == {offset // PAGE_SIZE}, offset
        assert statistics.unaided.played == len(entries), offset
        assert history.load(history.save(moon_game("new", won=True))).id == "new"
        shutil.rmtree(path.parent)
