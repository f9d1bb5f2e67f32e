"""Private games that wait on disk for their players."""

import time
from pathlib import Path

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import PROTOCOL
from hearts_qt.rules import format_cards
from hearts_qt.server.tables import kept_games
from tests.server.players import dealt_in
from tests.server.servers import FAR_AWAY
from tests.server.storage.test_restart import query, write

FORMAT_2 = Path(__file__).parents[1] / "storage" / "format-2.sql"
DAY = 24 * 60 * 60


def abandon(venue, players, kept=1):
    for player in players:
        player.close()
    venue.await_metric('hearts_tables{stage="playing"} 0.0')
    venue.await_metric(f"hearts_kept_games {kept}.0")


def test_a_game_leaves_memory_outlasts_a_restart_and_comes_back_paused(standalone):
    venue = standalone(abandon=0.02)
    ada, bo = venue.game(2)
    abandon(venue, [ada, bo])
    venue.stop()

    venue = standalone()
    assert 'hearts_tables{stage="playing"} 0.0' in venue.get("/metrics")[1]
    back = venue.again(bo).until(dealt_in)
    assert (back.view.hand, back.table.paused) == (bo.view.hand, True)
    venue.stop()
    assert query(venue.folder, "SELECT kept_since FROM tables") == [(None,)]


def test_its_code_still_leads_there_and_its_seats_count_against_no_address(standalone):
    venue = standalone(abandon=0.02, limits={"seats_per_address": 1})
    (ada,) = venue.game()
    abandon(venue, [ada])
    venue.waiting_room()
    preview = venue.player("Bo").ask(requests.Look(ada.table.code), notices.Preview)
    assert preview.occupants[0].name == "Ada"


def test_one_address_calls_back_no_more_games_than_it_may_hold_seats(standalone):
    venue = standalone(abandon=0.02)
    first, second = venue.game() + venue.game()
    abandon(venue, [first, second], kept=2)
    venue.stop()

    venue = standalone(limits={"seats_per_address": 1})
    bo = venue.player("Bo")
    bo.ask(requests.Look(first.table.code), notices.Preview)
    assert bo.refusal(requests.Look(second.table.code)).problem == "sitting_too_often"
    hello = requests.Hello(PROTOCOL, second.token, second.name)
    assert venue.stranger().refusal(hello).problem == "connecting_too_often"
    assert venue.player(second.name, second.token, FAR_AWAY).welcome.seated


def test_it_is_deleted_after_thirty_days(standalone, monkeypatch):
    venue = standalone(abandon=0.02)
    (older,) = venue.game()
    abandon(venue, [older])
    now = time.time()
    monkeypatch.setattr(kept_games, "time", lambda: now + DAY)
    (newer,) = venue.game()
    abandon(venue, [newer], kept=2)

    monkeypatch.setattr(kept_games, "time", lambda: now + 30.5 * DAY)
    venue.await_metric("hearts_kept_games 1.0")
    assert [venue.again(each).welcome.seated for each in (older, newer)] == [False, True]
    venue.stop()
    assert query(venue.folder, "SELECT DISTINCT game FROM moves") == [(newer.mirror.game_id,)]


def test_past_the_limit_the_game_with_the_fewest_moves_makes_way(standalone):
    venue = standalone(abandon=0.02, limits={"kept_games": 1})
    (ada,) = venue.game()
    abandon(venue, [ada.play(until=lambda player: player.view.tricks)])
    (idler,) = venue.game()
    abandon(venue, [idler])
    assert [venue.again(each).welcome.seated for each in (ada, idler)] == [True, False]


def test_a_database_of_format_2_is_restored(standalone, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_games, "time", lambda: 1_800_000_000 + DAY)
    write(tmp_path / "data", FORMAT_2.read_text(encoding="utf-8"))
    venue = standalone()
    venue.await_metric("hearts_kept_games 1.0")
    ada = venue.player("Ada", "a" * 32).until(dealt_in)
    assert (ada.table.code, ada.view.totals) == ("TSPHH9", (13, 0, 13, 13))
    assert format_cards(ada.view.hand) == "JC QC 2D 4D 6D JD KD AD 2S 3S 4S AH"


def test_a_rebuilt_database_still_keeps_it_on_disk(standalone, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_games, "time", lambda: 1_800_000_000 + DAY)
    write(tmp_path / "data", FORMAT_2.read_text(encoding="utf-8") + "DROP TABLE facts;")
    assert "hearts_kept_games 1.0" in standalone().get("/metrics")[1]
