"""Today's code beside a later version, which differs only by a made-up rule and two presets."""

import json
import os
import subprocess
import sys

import pytest

from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.rules_json import rules_to_json
from hearts_qt.formats.view_json import view_to_json
from hearts_qt.protocol import requests
from hearts_qt.protocol.features import FEATURES, features_of_request, features_of_rules
from hearts_qt.protocol.values import PROTOCOL, new_token
from hearts_qt.rules import Moon, Rules, Seat
from hearts_qt.store.errors import StorageProblem
from hearts_qt.store.history.history import History
from tests.patience import PATIENCE
from tests.store.problems import problem
from tests.store.records import finished

MADE_UP = {"made_up": True}


class LaterClient:
    """Speaks plain JSON, since today's codec cannot read the made-up rule."""

    def __init__(self, venue):
        self.token = new_token()
        url = f"{venue.url}?features=rule.made_up,preset.made-up,other"
        self._socket = venue.stranger(url=url).socket
        hello = {"protocol": PROTOCOL, "token": self.token, "name": "New"}
        self.welcome = self.ask("welcome", type="hello", **hello)

    def ask(self, answer_type, **request):
        self._socket.send(json.dumps(request))
        return self.expect(answer_type)

    def expect(self, answer_type):
        while (notice := json.loads(self._socket.recv(PATIENCE)))["type"] != answer_type:
            assert notice["type"] != "error", notice
        return notice

    def open_table(self, rules):
        return self.ask("table", type="create", setup={"rules": rules})["code"]


def run_later(later, script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    output = subprocess.check_output(command, env=os.environ | later, timeout=PATIENCE)
    return json.loads(output)


def test_the_first_releases_presets_need_no_feature():
    for preset in (
        "black-lady",
        "classic",
        "omnibus",
        "spot",
        "black-maria",
        "hooligan",
        "partners",
    ):
        assert not features_of_request(requests.Queue("expert", preset))


@pytest.mark.parametrize(
    ("rules", "feature"),
    [
        (Rules(moon=Moon.SAFE), "rule.moon.safe"),
        (Rules(sun=True, sun_value=39), "rule.sun_value"),
        (Rules(forced_queen_lead=False), "rule.forced_queen_lead"),
        (Rules(round_limit=8), "rule.round_limit"),
    ],
)
def test_each_rule_that_the_first_release_lacks_needs_its_feature(rules, feature):
    assert features_of_rules(rules) == {feature}
    assert feature in FEATURES


def test_a_server_offers_only_features_that_it_has_and_that_were_named(process, standalone, later):
    today = standalone()
    assert "features" not in LaterClient(today).welcome
    today.stop()

    venue = process(environment=later)
    assert LaterClient(venue).welcome["features"] == ["preset.made-up", "rule.made_up"]
    assert "features" not in venue.player(features=()).frames[0]


def test_only_a_table_that_uses_the_later_rule_turns_todays_client_away(process, later):
    venue = process(environment=later)
    host = LaterClient(venue)
    code = host.open_table(MADE_UP)
    assert LaterClient(venue).ask("table", type="sit", code=code)["setup"]["rules"]["made_up"]

    looking, sitting = venue.player(), venue.player()
    returning = venue.stranger(token=host.token)
    looking.send(requests.Look(code))
    sitting.send(requests.Sit(code))
    returning.send(requests.Hello(PROTOCOL, host.token, "Old"))
    for error in (each.ending() for each in (looking, sitting, returning)):
        assert (error.problem, error.detail) == ("other_protocol", "needs rule.made_up")
        assert error.protocol > PROTOCOL
    assert host.ask("preview", type="look", code=code)["occupants"][2:] == [None, None]

    assert venue.game(2)[0].view.hand


def test_a_later_preset_is_a_feature_even_if_made_of_todays_rules(process, later):
    venue = process(environment=later)
    needs = {"short": "needs preset.short", "made-up": "needs preset.made-up, rule.made_up"}
    for preset, detail in needs.items():
        player = venue.player()
        player.socket.send(json.dumps({"type": "queue", "level": "expert", "preset": preset}))
        error = player.ending()
        assert (error.problem, error.detail) == ("other_protocol", detail)


def test_players_who_know_the_later_rule_are_matched_under_it(process, later):
    venue = process(environment=later)
    *waiting, last = (LaterClient(venue) for _ in range(4))
    request = {"type": "queue", "level": "beginner", "preset": "made-up"}
    for each in waiting:
        each.ask("queued", **request)
    assert last.ask("table", **request)["setup"]["rules"]["made_up"]


def test_an_unknown_request_gets_an_error_and_keeps_the_seat(standalone):
    (ada,) = standalone().game()
    ada.socket.send('{"type":"later","cards":7}')
    while not hasattr(notice := ada.receive(), "problem"):
        pass
    assert notice.problem == "unknown_request"
    assert ada.play().view.winners


LATER_APP = """
import json, pathlib, sys
from PySide6.QtCore import QCoreApplication
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.keyring import Keyring
from hearts_qt.controllers.network.session import Session
from hearts_qt.protocol.requests import Create
from hearts_qt.protocol.values import Setup, TableRules
from hearts_qt.rules import Rules

app, outcomes = QCoreApplication([]), []
for made_up in (False, True):
    session = Session(Keyring(pathlib.Path(sys.argv[2])))
    endings = []
    session.ended.connect(endings.append)
    session.changed.connect(app.quit)
    request = Create(Setup(TableRules(Rules(made_up=made_up))))
    session.open([Address("127.0.0.1", int(sys.argv[1]))], "New", request)
    app.exec()
    outcomes.append([endings[0].problem, endings[0].protocol] if endings else "seated")
    session.step_out()
print(json.dumps(outcomes))
"""


@pytest.mark.slow
def test_a_later_app_asks_a_server_only_for_rules_that_it_offers(
    process, standalone, later, tmp_path
):
    today = standalone()
    outcomes = run_later(later, LATER_APP, today.port, tmp_path / "seat.json")
    assert outcomes == ["seated", ["other_protocol", PROTOCOL]]
    today.stop()

    port = process(environment=later).port
    assert run_later(later, LATER_APP, port, tmp_path / "seat.json") == ["seated", "seated"]


LATER_FILES = """
import json, pathlib, sys
from dataclasses import replace
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.view_json import view_to_json
from hearts_qt.rules import Game, Seat
from hearts_qt.store.history.history import History

history = History(pathlib.Path(sys.argv[1]))
old = history.load(history.entries()[0].key)
rules = replace(old.game.rules, made_up=sys.argv[2] == "True")
new = replace(old, id="new", game=Game(rules).after_all(old.game.moves))
history.save(new)
assert parse_game(serialize_game(new)) == new
view = view_to_json(new.game.view(Seat.SOUTH))
print(json.dumps([serialize_game(new).decode(), view, len(history.rule_sets())]))
"""


def test_a_later_rule_at_its_default_is_written_nowhere(later, tmp_path):
    record, history = finished(), History(tmp_path / "history.sqlite")
    history.save(record)
    file, view, rule_sets = run_later(later, LATER_FILES, tmp_path / "history.sqlite", False)

    assert json.loads(file)["rules"] == rules_to_json(record.game.rules)
    assert view == view_to_json(record.game.view(Seat.SOUTH))
    assert (rule_sets, History(tmp_path / "history.sqlite").count()) == (1, 2)


def test_a_later_rule_in_use_is_written_and_never_played_without(later, tmp_path):
    path = tmp_path / "history.sqlite"
    History(path).save(finished())
    file, view, rule_sets = run_later(later, LATER_FILES, path, True)
    assert (view["rules"]["made_up"], rule_sets) == (True, 2)

    with pytest.raises(FormatError, match='"made_up" is not a rule'):
        parse_game(file.encode())
    before = path.read_bytes()
    assert problem(History(path).count) == (StorageProblem.NEWER_FORMAT, path)
    assert path.read_bytes() == before
