"""Clients to test with. They check all that they receive, as the app does."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from time import monotonic

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.codec import decode_notice, encode
from hearts_qt.protocol.features import FEATURES
from hearts_qt.protocol.mirror import Mirror
from hearts_qt.protocol.values import PROTOCOL, Setup, TableRules, TableStage, new_token
from hearts_qt.rules import DECK, MOON_CHOICES, QUEEN_OF_SPADES, Moon, Rules
from tests.games import any_move
from tests.patience import PATIENCE

SHORT_GAME = Rules(target=10)
# Whoever takes the one penalty card has shot the moon, and must choose.
ALWAYS_A_MOON = Rules(
    values=tuple(13 * (card == QUEEN_OF_SPADES) for card in DECK), moon=Moon.CHOOSE, target=1000
)


def setup(rules=SHORT_GAME, **options):
    return Setup(TableRules(rules), **options)


def one_round(rules=SHORT_GAME):
    """Rules under which the first round ends the game, whoever takes what."""
    return replace(rules, values=tuple(value * 3 for value in rules.values))


class Player:
    def __init__(self, url, name="Ada", token=None, address=None, features=FEATURES, **options):
        if features and "?" not in url:
            url += f"?features={','.join(features)}"
        self.name, self.token = name, token or new_token()
        self.table = self.mirror = self.clock = self._answered = None
        self.frames, self.events = [], []
        headers = {"X-Forwarded-For": address} if address else {}
        usual = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 0.2, "max_queue": None}
        self.socket = connect(url, additional_headers=headers, **usual | options).__enter__()

    def hello(self, code=""):
        self.send(requests.Hello(PROTOCOL, self.token, self.name, code))
        self.welcome = self.expect(notices.Welcome)
        return self

    def send(self, request):
        self.socket.send(encode(request), text=True)

    def receive(self, timeout=PATIENCE):
        self.frames.append(self.socket.recv(timeout))
        notice = decode_notice(self.frames[-1])
        match notice:
            case notices.Table():
                self.table = notice
            case notices.Snapshot():
                self.mirror = Mirror(notice)
            case notices.GameUpdate():
                self.events += self.mirror.apply(notice)
        self.clock = getattr(notice, "clock", self.clock)
        return notice

    def expect(self, kind):
        """The next notice of that kind. An error on the way fails the test."""
        deadline = monotonic() + PATIENCE
        while not isinstance(notice := self.receive(deadline - monotonic()), kind):
            assert not isinstance(notice, notices.Error), notice
        return notice

    def until(self, condition):
        deadline = monotonic() + PATIENCE
        while not condition(self):
            notice = self.receive(deadline - monotonic())
            assert not isinstance(notice, notices.Error), notice
        return self

    def ask(self, request, kind=notices.Table):
        self.catch_up()
        self.send(request)
        return self.expect(kind)

    def refusal(self, request):
        self.send(request)
        return self.expect(notices.Error)

    def catch_up(self):
        """Reads all that the server has sent so far, as it answers in order."""
        self.send(requests.Answer("0", moon=MOON_CHOICES[0]))
        assert self.expect(notices.Error).problem in ("stale_decision", "not_seated")
        return self

    def ending(self):
        """The error with which the server ends the connection."""
        error = self.expect(notices.Error)
        assert error.problem.ends_connection
        with pytest.raises(ConnectionClosed):
            self.receive()
        return error

    @property
    def view(self):
        return self.mirror and self.mirror.view

    @property
    def owes_a_move(self):
        return self.mirror is not None and self.mirror.decision not in (None, self._answered)

    def occupant(self, name):
        return next((each for each in self.table.occupants if each and each.name == name), None)

    def any_move(self):
        return any_move(self.view)

    def answer(self, move=None):
        self._answered = self.mirror.decision
        request = self.mirror.answer(self._answered, move or self.any_move())
        self.send(request)
        return request

    def play(self, until=lambda player: player.table and player.table.stage is TableStage.OVER):
        while not until(self):
            if self.owes_a_move:
                self.answer()
            notice = self.receive()
            assert not isinstance(notice, notices.Error | notices.Refused), notice
        return self

    def close(self):
        self.socket.close()


def play_together(players, **options):
    with ThreadPoolExecutor(len(players)) as threads:
        list(threads.map(lambda player: player.play(**options), players))


def sees(name, presence):
    def condition(player):
        occupant = player.table and player.occupant(name)
        return occupant and occupant.presence is presence

    return condition


def on_turn(player):
    return player.owes_a_move


def dealt_in(player):
    return player.mirror is not None
