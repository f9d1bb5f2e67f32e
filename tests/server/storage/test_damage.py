"""Damage costs only the tables in it, and a full disk is found before players come."""

import random
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from hearts_qt.protocol.identity import hash_token
from hearts_qt.protocol.values import Kind
from hearts_qt.rules import Rules
from hearts_qt.server.embedded import saved_table
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.storage.saved import SavedGame, SavedMember, SavedTable
from hearts_qt.server.storage.storage import FILE_NAME, Batch, Storage
from hearts_qt.server.tables.credentials import hash_password
from tests.games import random_positions
from tests.patience import PATIENCE
from tests.server.players import dealt_in, setup
from tests.server.servers import server_command
from tests.server.storage.test_restart import query, write

PAGE = 4096
KEPT = "server.damaged-1.sqlite"
MOVE = "UPDATE moves SET {} WHERE game = '{{}}'"
STATE = "UPDATE tables SET state = {} WHERE instr(state, '{{}}')"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (MOVE.format("move = 'deal 2C'"), "move 1 is not a legal move"),
        (MOVE.format("move = CAST(x'ff' AS TEXT) || move"), "move 1 is not a legal move"),
        (MOVE.format("number = number + 1000"), "move 1 is missing"),
        ("DELETE FROM moves WHERE game = '{}'", "a deal is missing"),
        (STATE.format("json_remove(state, '$.members[3]')"), "do not fit the seats"),
        (STATE.format("replace(state, 'password_hash', 'password_hasi')"), "password_hasi"),
        (STATE.format("replace(state, 'Ada', CAST(x'41ff' AS TEXT))"), "Invalid UTF-8"),
        (STATE.format("json_set(state, '$.id', 'abc')"), "another id"),
        (STATE.format("json_set(state, '$.host', 'abc')"), "the host has no seat"),
        (STATE.format("json_set(state, '$.setup.rules.made_up', 1)"), '"made_up" is not a rule'),
        (STATE.format("json_set(state, '$.setup.made_up', 1)"), "unknown field made_up"),
        (STATE.format("7"), "Expected `object`"),
    ],
)
def test_a_damaged_table_is_named_and_kept_and_holds_up_no_other(standalone, caplog, damage, cause):
    venue = standalone()
    (ada,), (unlucky,) = venue.game(), venue.game()
    venue.stop()
    write(venue.folder, damage.format(unlucky.mirror.game_id))

    venue = standalone()
    assert [venue.again(each).welcome.seated for each in (ada, unlucky)] == [True, False]
    assert "was not restored; it is damaged, or a later version wrote it" in caplog.text
    assert cause in caplog.text
    venue.stop()
    assert query(venue.folder, "SELECT count(*) FROM tables") == [(2,)]


def test_a_last_move_with_the_next_number_does_not_stop_the_server_in_play(standalone):
    venue = standalone()
    (ada,), (unlucky, *_) = venue.game(), venue.game(4)
    venue.stop()
    write(venue.folder, MOVE.format("number = 2").format(unlucky.mirror.game_id))

    venue = standalone()
    assert not venue.again(unlucky).welcome.seated
    assert venue.again(ada).play().view.winners


@pytest.mark.parametrize(
    "damage", ["DROP TABLE facts", "ALTER TABLE moves ADD COLUMN note", "PRAGMA user_version = 3"]
)
def test_a_host_resumes_from_a_file_that_had_to_be_rebuilt(hosted, caplog, damage):
    venue = hosted()
    (ada,) = venue.game()
    venue.stop()
    write(venue.folder, damage)
    damaged = (venue.folder / FILE_NAME).read_bytes()

    assert saved_table(venue.folder).round_number == 1
    assert "carried over tables=1" in caplog.text
    assert (venue.folder / KEPT).read_bytes() == damaged
    venue = hosted(resume=True)
    back = venue.player("Ada", venue.host_token).until(dealt_in)
    assert back.view.hand == ada.view.hand
    assert back.play().view.winners


def test_a_rebuild_that_is_killed_at_its_last_step_is_done_again(hosted, monkeypatch):
    venue = hosted()
    venue.game()
    venue.stop()
    write(venue.folder, "DROP TABLE facts")

    def kill(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", kill)
        with pytest.raises(KeyboardInterrupt):
            Storage(venue.folder)
    assert saved_table(venue.folder).round_number == 1


def test_a_deleted_table_leaves_nothing_for_a_rebuild_to_find(hosted, monkeypatch):
    venue = hosted()
    venue.game()
    venue.stop()
    connect = sqlite3.connect

    def connect_with_sqlites_own_default(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_sqlites_own_default)
    with closing(Storage(venue.folder)) as storage:
        storage.commit(Batch(tables={saved.id: None for saved, _ in storage.load()}))
    assert b"Ada" not in (venue.folder / FILE_NAME).read_bytes()


@pytest.mark.parametrize("offset", [0, 105], ids=["header", "schema"])
def test_a_rebuilt_file_has_the_moves_that_a_killed_server_left_in_its_log(
    standalone, tmp_path, offset
):
    standalone().stop()
    venue = standalone()
    ada, _ = venue.game(2)
    ada.play(until=lambda player: player.view.passed)
    killed = shutil.copytree(venue.folder, tmp_path / "killed")
    venue.stop()
    shutil.copytree(killed, venue.folder, dirs_exist_ok=True)
    with (venue.folder / FILE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 8)

    assert standalone().again(ada).until(dealt_in).view.passed == ada.view.passed


@pytest.fixture(scope="module")
def twenty_tables(tmp_path_factory):
    """The file's bytes, and each table with its game and the move that comes next."""
    folder, rng, batch, tables = tmp_path_factory.mktemp("intact"), random.Random(1), Batch(), {}
    for seed in range(20):
        *_, game, following = list(random_positions(Rules(), seed, 2))[: rng.randrange(10, 100)]
        ids = [rng.randbytes(6).hex() for _ in range(4)]
        members = tuple(SavedMember(each, "Ada", None, hash_token(each), False) for each in ids)
        saved = SavedTable(
            id=rng.randbytes(8).hex(),
            kind=Kind.PRIVATE,
            setup=setup(Rules()),
            code=f"CODE{seed}",
            password_hash=hash_password("sesame", rng.randbytes(16).hex()),
            members=members,
            host=ids[0],
            game=SavedGame(rng.randbytes(16).hex(), datetime(2026, 1, 1, tzinfo=UTC)),
        )
        batch.tables[saved.id] = saved
        batch.moves += [(saved.game.id, n, move) for n, move in enumerate(game.moves, start=1)]
        tables[saved.id] = saved, game, following.moves[-1]
    with closing(Storage(folder)) as storage:
        storage.commit(batch)
    return (folder / FILE_NAME).read_bytes(), tables


def tables_in_page(intact, tables, number):
    """Found by their ids. A table's state ends on a page of its own, with the id of its game."""
    page = intact[number * PAGE : (number + 1) * PAGE]
    return {
        saved.id
        for saved, *_ in tables.values()
        if saved.id.encode() in page or saved.game.id.encode() in page
    }


def tables_lost(folder, damaged, tables):
    """Those that do not come back as they were. All that do come back can store a move."""
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(damaged)
    with closing(Storage(folder)) as storage:
        loaded = list(storage.load())
        batch = Batch({saved.id: saved for saved, _ in loaded})
        for saved, game in loaded:
            batch.moves.append((saved.game.id, len(game.moves) + 1, tables[saved.id][2]))
        storage.commit(batch)
    shutil.rmtree(folder)
    return set(tables) - {each[0].id for each in loaded if each == tables[each[0].id][:2]}


@pytest.mark.parametrize("flips", [20, pytest.param(1000, marks=pytest.mark.slow)])
def test_a_flipped_bit_costs_no_table_outside_its_page(twenty_tables, tmp_path, no_fsync, flips):
    (intact, tables), rng, costs = twenty_tables, random.Random(flips), []
    for flip in range(flips):
        # Half go to the start of a page, where its structure is.
        page = rng.randrange(len(intact) // PAGE)
        offset, bit = page * PAGE + rng.randrange(PAGE if flip % 2 else 32), rng.randrange(8)
        damaged = bytearray(intact)
        damaged[offset] ^= 1 << bit
        lost = tables_lost(tmp_path / "data", damaged, tables)
        assert lost <= tables_in_page(intact, tables, page), (offset, bit)
        costs.append(len(lost))
    assert any(costs)


@pytest.mark.parametrize(
    "offset", [0, 16, 18, 60], ids=["signature", "page size", "write version", "format"]
)
def test_a_damaged_header_costs_nothing(twenty_tables, tmp_path, no_fsync, offset):
    intact, tables = twenty_tables
    damaged = intact[:offset] + b"\x7f" + intact[offset + 1 :]
    assert not tables_lost(tmp_path / "data", damaged, tables)


@pytest.mark.slow
def test_an_erased_page_costs_only_the_tables_in_it(twenty_tables, tmp_path, no_fsync):
    intact, tables = twenty_tables
    for page in range(1, len(intact) // PAGE):
        damaged = intact[: page * PAGE] + bytes(PAGE) + intact[(page + 1) * PAGE :]
        lost = tables_lost(tmp_path / "data", damaged, tables)
        assert lost <= tables_in_page(intact, tables, page), page


@pytest.mark.parametrize("room", [0, 200_000])
def test_on_a_full_disk_it_never_begins_to_serve_and_loses_nothing(
    standalone, disk_with_room_for, room
):
    venue = standalone()
    (ada,) = venue.game()
    venue.stop()

    command = server_command("--data", venue.folder, "--port", 0)
    with disk_with_room_for(room):
        result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (result.returncode, result.stdout) == (1, "")
    assert "The database cannot be written." in result.stderr
    assert standalone().again(ada).until(dealt_in).view.hand == ada.view.hand


def test_on_a_full_disk_a_host_is_told_at_once_and_keeps_the_saved_game(hosted, disk_with_room_for):
    venue = hosted()
    venue.game()
    venue.stop()
    with disk_with_room_for(200_000), pytest.raises(ServerError) as caught:
        hosted()
    assert caught.value.failure is Failure.DATA_UNWRITABLE
    assert saved_table(venue.folder) is not None


def test_a_damaged_file_stays_in_place_while_there_is_no_room_to_rebuild_it(
    twenty_tables, tmp_path, disk_with_room_for
):
    (tmp_path / FILE_NAME).write_bytes(twenty_tables[0])
    write(tmp_path, "DROP TABLE facts")
    with disk_with_room_for(50_000), pytest.raises(ServerError) as caught:
        Storage(tmp_path)
    assert caught.value.failure is Failure.DATA_UNWRITABLE
    with closing(Storage(tmp_path)) as storage:
        assert len(list(storage.load())) == 20
