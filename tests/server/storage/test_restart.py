import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import Presence, TableStage
from hearts_qt.rules import Phase, Rules, Seat, format_cards
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.storage.database import MIGRATIONS, open_database
from hearts_qt.server.storage.storage import FILE_NAME, Storage
from tests.patience import PATIENCE
from tests.server.players import dealt_in, play_together, setup

FORMAT_1 = Path(__file__).with_name("format-1.sql")


def query(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute(sql).fetchall()


def write(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)


def test_every_table_goes_on_where_it_was_and_an_answer_in_flight_still_counts_once(standalone):
    venue = standalone()
    (host,) = venue.waiting_room(password="sesame")
    ada, bo = venue.game(2)
    made = ada.answer()
    ada.until(lambda player: player.view.waiting_for == (Seat.WEST,))
    unsent = requests.Answer(made.decision, bo.catch_up().view.hand[:3])
    venue.stop()
    assert ada.ending().problem == "server_stopping"

    venue = standalone()
    assert venue.player().refusal(requests.Sit(host.table.code)).problem == "wrong_password"
    assert venue.player().ask(requests.Sit(host.table.code, "sesame")).stage is TableStage.WAITING
    players = [venue.again(player).until(dealt_in) for player in (ada, bo)]
    assert [player.view for player in players] == [ada.view, bo.view]
    assert players[0].refusal(made).problem == "stale_decision"
    players[1].send(unsent)
    assert players[1].until(lambda player: player.view.passed).view.passed == unsent.cards


def test_downtime_counts_against_no_clock_and_calls_no_stand_in(standalone):
    venue = standalone()
    ada, bo = venue.game(2, clock=True)
    venue.stop()

    venue = standalone(turn=0.001, stand_in=0.001, restart=50)
    ada = venue.again(ada).until(dealt_in)
    assert ada.clock > 30
    ada.answer()
    ada.until(lambda player: player.view.waiting_for == (Seat.WEST,))
    assert ada.occupant("Bo").presence is Presence.RECONNECTING
    assert not venue.again(bo).until(dealt_in).view.passed


def test_nobody_hears_of_a_move_before_it_is_on_disk_and_moves_share_commits(standalone):
    venue = standalone()
    players = venue.game(4)
    commit, batches = venue.storage.commit, []
    is_writing, may_finish = threading.Event(), threading.Event()

    def slow_commit(batch):
        batches.append(len(batch.moves))
        is_writing.set()
        may_finish.wait(PATIENCE)
        commit(batch)

    venue.storage.commit = slow_commit
    players[0].answer()
    assert is_writing.wait(PATIENCE)
    for player in players[1:]:
        player.answer()
    venue.await_metric("hearts_moves_total 4.0")
    for player in players:
        with pytest.raises(TimeoutError):
            player.receive(timeout=0.01)

    may_finish.set()
    players[0].until(lambda player: player.view.phase is Phase.PLAY)
    assert batches == [1, 3]


def test_a_server_that_cannot_write_acknowledges_nothing_and_stops(standalone, disk_with_room_for):
    venue = standalone()
    players = venue.game(4)
    with disk_with_room_for(0):
        players[0].answer()
        endings = [player.ending().problem for player in players]

    assert endings == ["server_failed"] * 4
    assert not players[0].view.passed
    assert venue.outcome.exception(PATIENCE).failure is Failure.DATA_UNWRITABLE


def test_abandoned_tables_and_replaced_games_leave_nothing_behind(standalone):
    venue = standalone(abandon=0.05)
    (ada,), (gone,) = venue.game(), venue.game()
    gone.play().close()
    ada.play().ask(requests.Rematch(True), notices.Snapshot)
    venue.await_metric('hearts_tables{stage="over"} 0.0')
    assert not venue.again(gone).welcome.seated
    venue.stop()
    assert query(venue.folder, "SELECT DISTINCT game FROM moves") == [(ada.mirror.game_id,)]
    assert query(venue.folder, "SELECT count(*) FROM tables") == [(1,)]


def test_a_deleted_tables_names_leave_every_file_while_the_server_runs(standalone, qtbot):
    venue = standalone()
    venue.game()
    player = venue.player("Zenobia")
    player.ask(requests.Create(setup()))

    def is_on_disk():
        return any(b"Zenobia" in file.read_bytes() for file in venue.folder.iterdir())

    assert is_on_disk()
    player.ask(requests.Leave(), notices.Unseated)
    qtbot.waitUntil(lambda: not is_on_disk())


def test_tokens_and_passwords_are_not_stored(standalone):
    venue = standalone()
    (ada,) = venue.waiting_room(password="swordfish")
    venue.stop()
    stored = b"".join(path.read_bytes() for path in venue.folder.iterdir())
    assert ada.table.code.encode() in stored
    assert ada.token.encode() not in stored
    assert b"swordfish" not in stored


def test_a_database_of_format_1_is_restored(standalone, tmp_path):
    write(tmp_path / "data", FORMAT_1.read_text(encoding="utf-8"))
    venue = standalone()
    ada = venue.player("Ada", "a" * 32).until(dealt_in)

    assert (ada.table.code, ada.table.host, ada.table.paused) == ("TSPHH9", Seat.SOUTH, True)
    assert (ada.view.round_number, ada.view.totals) == (2, (13, 0, 13, 13))
    assert format_cards(ada.view.hand) == "JC QC 2D 4D 6D JD KD AD 2S 3S 4S AH"
    assert venue.player("Bo", "b" * 32).expect(notices.Table).seat is Seat.WEST
    venue.stop()
    assert query(venue.folder, "PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(open_database(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_database_of_a_later_version_is_refused_and_left_alone(tmp_path):
    write(tmp_path, f"CREATE TABLE news (x); PRAGMA user_version = {len(MIGRATIONS) + 1};")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(ServerError) as caught:
        Storage(tmp_path)
    assert caught.value.failure is Failure.DATA_NEWER
    assert (tmp_path / FILE_NAME).read_bytes() == before


def progress(view):
    """Grows with every move that the seat has seen."""
    passes = 4 - len(view.waiting_for) if view.phase is Phase.PASS else 4
    return len(view.sheet), view.round_number, passes, len(view.plays)


@pytest.mark.slow
def test_twenty_kills_under_load_lose_no_acknowledged_move(process):
    rng, venue = random.Random(8), process()
    endless = Rules(target=1000)
    players = [each for people in (4, 4, 4, 4, 3, 2) for each in venue.game(people, endless)]
    moves_seen = threading.Semaphore(0)

    def play_until_killed(player):
        with suppress(ConnectionClosed):
            player.play(until=lambda _: moves_seen.release())

    for _ in range(20):
        with ThreadPoolExecutor(len(players)) as threads:
            playing = [threads.submit(play_until_killed, player) for player in players]
            seen = [moves_seen.acquire(timeout=PATIENCE) for _ in range(rng.randint(200, 600))]
            venue.close()
        assert all(seen)
        for each in playing:
            each.result()
        while moves_seen.acquire(blocking=False):
            pass

        venue = process()
        returned = [venue.again(player).until(dealt_in) for player in players]
        for before, after in zip(players, returned, strict=True):
            assert progress(after.view) >= progress(before.view)
            scored = before.mirror.scored.moves
            assert after.mirror.scored.moves[: len(scored)] == scored
            if after.view.round_number == before.view.round_number:
                assert after.view.plays[: len(before.view.plays)] == before.view.plays
                assert before.view.passed in ((), after.view.passed)
        players = returned

    play_together(players[:4], until=lambda player: len(player.view.tricks) == 12)
    assert all(player.view.round_number > 1 for player in players[:16])
