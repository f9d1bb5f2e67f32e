"""Files as the second release writes them, with all that it adds to each. Never change them."""

import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from hearts_qt.bots.learn.puzzle import record_of
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.keyring import HostedSeat, Keyring, PrivateGame
from hearts_qt.controllers.network.own_moves import OwnMoves
from hearts_qt.controllers.network.preferences import OUTSIDE_ADDRESS
from hearts_qt.controllers.settings import preferences, window_preferences
from hearts_qt.controllers.settings.kept_rules import kept_rules
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.record import Aid
from hearts_qt.models.learn.lessons import all_lessons
from hearts_qt.rules import PRESETS, Moon, Rules, Seat, format_cards, legal_cards, parse_card
from hearts_qt.store.progress import ProgressFile
from tests.server.players import dealt_in
from tests.server.storage.test_restart import write

LATER_RULES = Rules(moon=Moon.SAFE, sun=True, sun_value=39, forced_queen_lead=False, round_limit=8)
IDENTITY = "111914ff26408f74"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).with_name("second-release"), tmp_path / "stored")


def test_the_settings_open_with_their_kept_rules(stored):
    settings = Settings(stored / "settings.ini")
    expected = {
        preferences.PORTRAITS[0]: "cook",
        preferences.ANALYSE_GAMES: False,
        preferences.SHOW_POINTS: False,
        preferences.TUTOR: True,
        window_preferences.SHOW_TOOLBAR: False,
        OUTSIDE_ADDRESS: Address("example.org", 443, True, "/hearts/"),
    }
    assert {setting: settings.get(setting) for setting in expected} == expected
    assert settings.rules() == LATER_RULES
    classic_to_50 = replace(PRESETS["classic"], target=50)
    assert kept_rules(settings) == {LATER_RULES: "Friday; late", classic_to_50: ""}


def test_a_game_opens_with_its_later_rules_and_the_notes_of_its_moves(stored):
    record = parse_game((stored / "current.hearts").read_bytes())
    assert (record.game.rules, len(record.game.moves)) == (LATER_RULES, 13)
    assert (record.aids, record.aided_decisions) == ({Aid.HINT, Aid.TUTOR}, {(1, 0)})

    noted = OwnMoves(stored / "network" / "moves.json", None).with_aids(record.id, record)
    assert (noted.aids, noted.aided_decisions) == ({Aid.HINT}, {(1, 0)})


def test_finished_lessons_stay_finished_and_a_mistake_still_waits_for_its_test(stored):
    progress = ProgressFile(stored / "progress.json").load()
    assert len(progress.lessons_done & {lesson.name for lesson in all_lessons()}) == 8
    (mistake,) = progress.untested.values()
    assert parse_card(mistake.played) in legal_cards(record_of(mistake.game).game.view(Seat.SOUTH))


def test_the_seats_open_with_their_tokens(stored, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.9e9)
    keyring, table = Keyring(stored / "network" / "seat.json"), Address("192.168.1.20")
    assert (keyring.seat(), keyring.table_of_seat(table)) == (table, IDENTITY)
    assert keyring.hosted_seats()[0] == HostedSeat("b" * 43, table.url, True, IDENTITY)
    game = PrivateGame("p" * 43, "wss://example.org:443/", "K7M2QX", ("Zoë",), 1.9e9, waiting=True)
    assert keyring.private_games() == [game]


def test_a_hosted_game_resumes_with_its_link_and_its_guests(stored, hosted, tmp_path):
    write(tmp_path / "data", (stored / "network" / "hosted.sql").read_text(encoding="utf-8"))
    venue = hosted(resume=True)
    assert (venue.secret, venue.server.access.identity) == ("SAZVU4TDEBQWQ3QZ", IDENTITY)
    bo = venue.player("Bo", "b" * 43).until(dealt_in)
    assert format_cards(bo.view.hand) == "7C AC 6D 8D TD 5S 6S 2H 4H 6H 9H QH AH"
    assert bo.view.rules == LATER_RULES
    assert venue.page("Cy", "c" * 43).welcome.seated
