import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from hearts_qt.formats.record import Aid
from hearts_qt.rules import PRESETS, Pass, Seat
from hearts_qt.store.errors import StorageProblem, StoreError
from hearts_qt.store.history.history import GameFilter, History
from tests.games import read_game_file
from tests.store.problems import execute
from tests.store.records import add_review, finished, moon_game, played_on, rewound

FORMAT_1 = Path(__file__).parent / "format-1"


def counts(history):
    statistics = history.statistics()
    return statistics.unaided.played, statistics.aided.played, statistics.unfinished


def test_a_game_is_kept_whole(history, database):
    record = replace(
        finished(), names=("'); DROP TABLE games; --", "李\0", "", ""), deal_number=2**70
    )
    key = history.save(record)
    assert History(database).load(key) == record
    assert history.entries()[0].summary.names == record.names


@pytest.mark.parametrize("game_id", ["game", None])
def test_a_game_saved_again_and_again_counts_once(history, game_id):
    record = replace(finished(), id=game_id)
    keys = {history.save(rewound(record, moves)) for moves in (1, 3, 3, 60)}
    assert counts(history) == (0, 0, 1)
    keys |= {history.save(record), history.save(record)}
    assert (len(keys), counts(history)) == (1, (1, 0, 0))


def test_the_order_of_the_passes_does_not_make_another_game(history):
    dealt = rewound(finished(), 1)
    east = Pass(Seat.EAST, finished().game.rounds[0].passes[Seat.EAST])
    assert history.save(replace(dealt, game=dealt.game.after(east))) == history.save(finished())


@pytest.mark.parametrize("moves", [70, 10_000])
def test_an_old_copy_takes_nothing_from_the_game(history, moves):
    key = history.save(rewound(finished(), moves))
    assert history.save(rewound(finished(), 20)) == key
    assert history.load(key) == rewound(finished(), moves)


def test_an_old_copy_played_another_way_is_kept_too_and_counted_apart(history):
    key = history.save(finished())
    other = played_on(rewound(finished(), 20), seed=5, moves=20)
    other_key = history.save(other)
    assert counts(history) == (1, 0, 1)
    other = played_on(other, seed=5)
    assert (history.save(other), history.save(finished())) == (other_key, key)
    assert counts(history) == (1, 1, 0)
    assert history.load(key) == finished()
    assert history.load(other_key) == replace(other, aids={Aid.REPLAYED_DEAL})


# A round is 57 moves: its deal, four passes with South's first, and 52 plays.
@pytest.mark.parametrize(("moves", "spoils"), [(30, False), (58, False), (59, True), (116, True)])
def test_a_branch_spoils_its_original_once_the_player_moves_in_its_round(history, moves, spoils):
    whole = replace(finished(), deal_number=3)
    history.save(rewound(replace(whole, id="branch"), moves))
    assert history.has_other_with_deal(rewound(whole, 70)) is spoils


def test_two_games_that_share_an_id_are_both_kept(history):
    records = [finished(1), replace(finished(2), id=finished(1).id)]
    assert [history.load(history.save(each)).game for each in records] == [r.game for r in records]


def test_undo_changes_the_game_and_drops_the_review_of_that_round(history, database):
    key = history.save(rewound(finished(), 114))
    add_review(database, finished().id, 1, 1.0)
    add_review(database, finished().id, 2, 5.0)
    undone = played_on(replace(rewound(finished(), 70), aids=frozenset({Aid.UNDO})), 5, moves=9)
    assert (history.save(undone), history.load(key)) == (key, undone)
    assert history.statistics().points_lost_per_round == 1.0


@pytest.mark.parametrize("stored_moves", [100, 10_000])
def test_an_old_copy_that_used_undo_takes_no_round_away(history, stored_moves):
    record = replace(rewound(finished(), stored_moves), aids=frozenset({Aid.UNDO}))
    key = history.save(record)
    for moves in (20, len(record.game.moves) - 60):
        history.save(played_on(rewound(record, moves), 5, moves=9))
    assert history.load(key) == record


def test_aids_are_never_cleared_and_never_added_after_the_end(history):
    history.save(replace(rewound(finished(), 9), aids=frozenset({Aid.HINT})))
    key = history.save(finished())
    history.save(replace(finished(), aids=frozenset({Aid.CARDS_OUT})))
    assert history.load(key).aids == {Aid.HINT}


def test_the_list_comes_in_pages_newest_first(history):
    days = [3, 1, 5, 2, 4]
    for day in days:
        history.save(moon_game(str(day), won=True), datetime(2030, 1, day, tzinfo=UTC))
    pages = [history.entries(offset=offset, limit=2) for offset in (0, 2, 4, 6)]
    assert [[entry.last_played.day for entry in page] for page in pages] == [
        [5, 4],
        [3, 2],
        [1],
        [],
    ]
    assert history.count() == 5


def test_reset_forgets_everything_and_reuses_no_key(history, database):
    key = history.save(finished())
    add_review(database, finished().id, 1, 2.0)
    history.reset()
    assert (history.count(), history.rule_sets(), history.levels()) == (0, [], [])
    history.save(finished(2))
    add_review(database, finished().id, 1, 2.0)
    assert history.statistics().reviewed_rounds == 0
    with pytest.raises(StoreError) as caught:
        history.load(key)
    assert caught.value.code is StorageProblem.GAME_UNREADABLE


def test_a_worker_thread_may_use_what_another_thread_made(history):
    with ThreadPoolExecutor(1) as worker:
        assert history.load(worker.submit(history.save, finished()).result()) == finished()


def test_a_game_file_of_format_1_opens():
    record = read_game_file(FORMAT_1 / "current.hearts")
    assert (record.id, record.deal_number, record.names[0]) == ("format-1", 2024, "Zoë")
    assert (record.game.rules, record.aids) == (PRESETS["omnibus"], {Aid.HINT})
    assert (len(record.game.moves), record.game.totals) == (80, (0, 12, 0, 4))


def test_a_database_of_format_1_opens(tmp_path, repairs):
    history = History(Path(shutil.copy(FORMAT_1 / "history.sqlite", tmp_path)), repairs.append)
    assert counts(history) == (2, 1, 1)
    assert history.load(history.entries()[0].key) == read_game_file(FORMAT_1 / "current.hearts")
    statistics = history.statistics()
    assert (statistics.unaided.win_rate, statistics.points_lost_per_round) == (0.5, 2.5)
    history.save(history.load(history.entries()[0].key))
    assert (history.count(), len(history.rule_sets()), repairs) == (4, 2, [])


@pytest.mark.parametrize("name", ["history.sqlite", "history.damaged-1.sqlite"])
def test_a_typed_position_that_the_first_release_counted_as_unaided_counts_apart(tmp_path, name):
    shutil.copy(FORMAT_1 / "late-start.sqlite", tmp_path / name)
    history = History(tmp_path / "history.sqlite")
    assert counts(history) == (1, 1, 0)
    (late,) = (entry for entry in history.entries() if entry.summary.aids)
    assert late.summary.aids == (Aid.PARTLY_PLAYED,)
    assert history.load(late.key).game.first_round == 8


def test_rule_sets_are_equal_by_value_however_they_are_spelt(history, database):
    record = finished()
    history.save(record)
    execute(database, "UPDATE rule_sets SET rules = json_remove(rules, '$.sun')")
    history.save(replace(record, id="second"))
    execute(
        database,
        """INSERT INTO rule_sets (rules) SELECT rules || ' ' FROM rule_sets;
        UPDATE games SET rule_set = last_insert_rowid() WHERE id = 'second'""",
    )
    assert history.rule_sets() == [record.game.rules]
    assert history.count(GameFilter(record.game.rules)) == 2
    assert history.count(GameFilter(PRESETS["spot"])) == 0
