import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from hearts_qt.formats.record import Aid
from hearts_qt.rules import Game, Seat
from hearts_qt.store.history.analyses import fingerprints
from hearts_qt.store.history.history import ALL_GAMES, GameFilter, History
from tests.games import read_game_file
from tests.store.problems import execute
from tests.store.records import finished, moon_game, played_on, rewound

FIXTURES = Path(__file__).parent


def analyse(history, record, version=1):
    made = [f"{record.id} {number}".encode() * 400 for number in range(len(record.game.sheet))]
    for fingerprint, analysis in zip(fingerprints(record), made, strict=True):
        history.save_analysis(fingerprint, version, analysis)
    return made


def latest(history, only=ALL_GAMES):
    return history.analysed_games(only, 1, 10)


def dump(path):
    tables = ("rule_sets", "games", "files", "reviews")
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def test_analyses_made_during_a_game_are_found_once_it_is_in_the_history(history):
    made = analyse(history, rewound(finished(), 120))
    history.save(finished())
    (game,) = latest(history)
    assert len(made) == 2 < len(game.analyses)
    assert list(game.analyses) == made + [None] * (len(game.analyses) - 2)


def test_a_copy_shares_the_rounds_before_it_went_another_way_and_no_others(history):
    made = analyse(history, finished())
    branch = played_on(replace(rewound(finished(), 70), id="copy", names=("Ada",) * 4), 5)
    first, *later = history.analyses(fingerprints(branch), 1)
    assert (first, set(later)) == (made[0], {None})


def test_the_same_cards_from_another_seat_or_by_other_rules_or_totals_are_another_round():
    record = rewound(finished(), 57)
    rules = record.game.rules
    starts = (Game(replace(rules, target=41)), Game.starting_at(rules, 1, (1, 0, 0, 0)))
    others = [replace(record, seat=Seat.EAST)]
    for game in starts:
        for move in record.game.moves:
            game = game.after(move)
        others.append(replace(record, game=game))
    assert len({fingerprints(each)[0] for each in (record, *others)}) == 4


def test_an_analysis_of_another_version_is_not_used_and_is_replaced(history):
    marks = fingerprints(finished())
    analyse(history, finished(), version=1)
    assert set(history.analyses(marks, 2)) == {None}
    made = analyse(history, finished(), version=2)
    assert (history.analyses(marks, 2), set(history.analyses(marks, 1))) == (made, {None})


@pytest.mark.parametrize(
    ("aids", "aided", "shows_skill"),
    [
        ((), (), True),
        ((Aid.CARDS_OUT,), (), True),
        ((Aid.HINT, Aid.UNDO), ((1, 0), (1, 4)), True),
        ((Aid.HINT,), (), False),
        ((Aid.UNDO,), (), False),
        ((Aid.HINT, Aid.REPLAYED_DEAL), ((1, 0),), False),
        ((Aid.TUTOR,), (), False),
        ((Aid.TUTOR, Aid.UNDO), ((1, 4),), False),
    ],
)
def test_a_game_shows_skill_only_if_its_own_decisions_are_known(history, aids, aided, shows_skill):
    history.save(moon_game("a", True, aids=frozenset(aids), aided_decisions=frozenset(aided)))
    (game,) = latest(history)
    assert (game.shows_skill, game.aided_decisions) == (shows_skill, frozenset(aided))


def test_the_games_come_newest_first_filtered_and_without_damaged_ones(history, database):
    levels = ("expert", "master", "expert", "expert")
    keys = [history.save(moon_game(str(n), True, level=level)) for n, level in enumerate(levels)]
    history.save(rewound(finished(), 9))
    execute(database, f"UPDATE files SET deflated = x'00' WHERE game = {keys[2]}")
    assert [game.key for game in latest(history, GameFilter(level="expert"))] == [keys[3], keys[0]]


def test_a_damaged_analysis_reads_as_missing(history, database, repairs):
    made = analyse(history, finished())
    execute(database, "UPDATE analyses SET deflated = substr(deflated, 1, 20) WHERE rowid = 1")
    assert (history.analyses(fingerprints(finished()), 1), repairs) == ([None, *made[1:]], [])


def test_a_repair_brings_the_analyses_back(history, database, repairs):
    history.save(finished())
    made = analyse(history, finished())
    with database.open("r+b") as file:
        file.write(bytes(100))
    (game,) = latest(History(database, repairs.append))
    assert list(game.analyses) == made
    assert [(repair.recovered, repair.lost) for repair in repairs] == [(1, 0)]


def test_reset_forgets_the_analyses(history):
    analyse(history, finished())
    history.reset()
    assert set(history.analyses(fingerprints(finished()), 1)) == {None}


def test_a_history_of_format_1_is_migrated_with_every_row_as_it_was(tmp_path, repairs):
    path = Path(shutil.copy(FIXTURES / "format-1" / "history.sqlite", tmp_path))
    before, history = dump(path), History(path, repairs.append)
    record = history.load(latest(history)[0].key)
    made = analyse(history, record)

    assert all(before)
    assert (dump(path), repairs) == (before, [])
    assert list(latest(history)[0].analyses) == made != []
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)


def test_a_history_of_format_2_opens(tmp_path, repairs):
    path = Path(shutil.copy(FIXTURES / "format-2" / "history.sqlite", tmp_path))
    history = History(path, repairs.append)
    newest = latest(history)[0]
    assert history.load(newest.key) == read_game_file(FIXTURES / "format-1" / "current.hearts")
    assert [analysis[:17] for analysis in newest.analyses] == [b'{"round_number":1']
    assert (history.count(), history.statistics().points_lost_per_round, repairs) == (4, 2.5, [])
