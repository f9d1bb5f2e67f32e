"""The first release, taken from git history, plays with today's code in both roles."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.rules import Moon, Rules, Seat
from tests.app.network.friends import play
from tests.patience import PATIENCE
from tests.server.players import SHORT_GAME, play_together
from tests.server.servers import LOOPBACK
from tests.versions.test_later import MADE_UP, LaterClient

pytestmark = pytest.mark.slow

CLIENT = Path(__file__).with_name("release_client.py.txt")


@pytest.fixture
def released_client(release, tmp_path):
    def start(port, code="", games=1):
        command = [sys.executable, CLIENT, str(port), code, tmp_path / "seat.json", str(games)]
        client = subprocess.Popen(
            command, env=os.environ | release, stdout=subprocess.PIPE, text=True
        )
        running.enter_context(client)
        running.callback(client.kill)
        return client

    with ExitStack() as running:
        yield start


def last_line(client):
    return client.communicate(timeout=PATIENCE)[0].splitlines()[-1]


def test_the_released_client_opens_a_table_on_todays_server_and_plays(standalone, released_client):
    venue = standalone()
    old = released_client(venue.port)
    ada = venue.player()
    ada.send(requests.Sit(old.stdout.readline().strip()))
    assert ada.play().view.winners
    assert last_line(old) == str(ada.view.totals)


def test_the_released_client_plays_beside_visitors_and_follows_to_the_waiting_room(
    standalone, released_client
):
    venue = standalone()
    (ada,) = venue.waiting_room()
    old = released_client(venue.port, ada.table.code, games=2)
    ada.until(lambda player: player.occupant("Old")).ask(requests.Start("random"))
    late = venue.player("Late")
    question = late.ask(requests.Sit(ada.table.code)).watching
    late.ask(requests.Chat("May I?"), notices.Said)
    ada.ask(requests.Admit(question, True))
    play_together([ada, late])

    ada.ask(requests.Reopen())
    late.ask(requests.WantSeat(False))
    ada.ask(requests.Swap(Seat.WEST, Seat.EAST))
    ada.ask(requests.Start("random"))
    assert ada.play().view.winners
    assert last_line(old) == str(ada.view.totals)


def test_the_released_client_is_a_guest_of_todays_app(friend, released_client):
    ada = friend("Ada")
    ada.host()
    old = released_client(ada.net.hosting.port, "any")
    ada.until(lambda: ada.table.occupants[1])
    ada.start()
    play([ada])
    assert last_line(old) == str(ada.view.totals)


def test_todays_app_plays_on_the_released_server(process, release, friend, released_client):
    venue = process(environment=release)
    probe = venue.player()
    probe.socket.send('{"type":"leave","later":1}')
    assert probe.ending().problem == "malformed", "only the release refuses an unknown field"

    ada = friend("Ada")
    ada.go_online(f"ws://{LOOPBACK}:{venue.port}", "Open Table", tab=1)
    ada.until(lambda: ada.table)
    old = released_client(venue.port, ada.table.code)
    ada.until(lambda: ada.table.occupants[1])
    ada.start()
    play([ada])
    assert last_line(old) == str(ada.view.totals)


@pytest.mark.parametrize("rules", [Rules(moon=Moon.SAFE), Rules(round_limit=4)])
def test_the_released_client_is_told_to_update_for_a_later_rule(friend, released_client, rules):
    ada = friend("Ada")
    ada.core.settings.set_rules(rules)
    ada.host()
    assert "Update yours" in last_line(released_client(ada.net.hosting.port, "any"))
    assert not ada.table.occupants[1]


def test_the_released_server_overlooks_features(process, release):
    venue = process(environment=release)
    assert "features" not in LaterClient(venue).welcome


def test_the_released_client_plays_on_a_later_server_unless_the_table_needs_more(
    process, later, released_client
):
    venue = process(environment=later)
    code = LaterClient(venue).open_table(MADE_UP)
    assert "Update yours" in last_line(released_client(venue.port, code))

    (ada,) = venue.waiting_room(1, SHORT_GAME)
    old = released_client(venue.port, ada.table.code)
    ada.until(lambda player: player.occupant("Old")).send(requests.Start("random"))
    assert ada.play().view.winners
    assert last_line(old) == str(ada.view.totals)
