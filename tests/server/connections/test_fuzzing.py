import json
import logging
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.values import Phrase, Presence, TableStage, new_token
from hearts_qt.rules import DECK, MOON_CHOICES, SEATS, Rules
from tests.games import any_move
from tests.server.players import one_round, play_together, setup

ODDITIES = (
    None,
    True,
    -1,
    2**70,
    1e308,
    "",
    "\0",
    "\ud800",
    "2C",
    "x" * 400,
    [],
    [[]],
    {},
    {"a": 1},
)


class Fuzzer:
    """A few clients who ask for anything at any time, in messages whole or damaged."""

    def __init__(self, venue, seed, honest_player):
        self.venue, self.rng, self.honest_player = venue, random.Random(seed), honest_player
        self.players = [venue.player("Fuzz") for _ in range(5)]
        self.heard = set()

    def step(self):
        index = self.rng.randrange(len(self.players))
        player = self.players[index]
        frame = encode(self.request_for(player))
        if self.rng.random() < 0.2:
            frame = self.damaged(frame)
        # The server answers in order, so this table's preview ends what the frame caused.
        fence = self.honest_player.table.code
        with suppress(ConnectionClosed):
            player.socket.send(frame, text=True)
            player.send(requests.Look(fence))
            while True:
                notice = player.receive()
                self.heard.add(getattr(notice, "problem", type(notice)))
                if isinstance(notice, notices.Preview) and notice.code == fence:
                    return
        self.players[index] = self.venue.again(player)

    def request_for(self, player):
        rng = self.rng
        if player.mirror and player.mirror.decision and rng.random() < 0.6:
            return player.mirror.answer(player.mirror.decision, any_move(player.view, rng))
        code = rng.choice([each.table.code if each.table else "" for each in self.players])
        overheard = rng.choice([*self.players, self.honest_player]).frames[-3:]
        decision = json.loads(overheard[0]).get("decision", "0")
        occupants = player.table.occupants if player.table else ()
        visitors = (*player.table.watchers, player.table.question) if player.table else ()
        ids = ["0", *(each.id for each in (*occupants, *visitors) if each)]
        return rng.choice(
            (
                requests.Hello(1, new_token(), "Again"),
                requests.Create(
                    setup(one_round(), clock=rng.random() < 0.5), rng.choice(["", "p"])
                ),
                requests.Look(code),
                *[requests.Sit(code, rng.choice(["", "p"]))] * 3,
                requests.Queue("beginner", "classic"),
                requests.Watch(code, rng.choice(["", "p"])),
                requests.WantSeat(rng.random() < 0.7),
                requests.Admit(ids[-1], rng.random() < 0.8),
                requests.Reopen(),
                requests.ChangeSetup(setup(one_round(), clock=rng.random() < 0.5)),
                requests.AcceptBots(),
                requests.Leave(),
                requests.Swap(rng.choice(SEATS), rng.choice(SEATS)),
                requests.Remove(rng.choice(ids)),
                requests.Replace(rng.choice(ids)),
                requests.Start("random"),
                requests.Pause(rng.random() < 0.3),
                requests.Answer(decision, tuple(rng.choices(DECK, k=rng.randint(1, 4)))),
                requests.Answer(decision, moon=rng.choice(MOON_CHOICES)),
                requests.Back(),
                requests.Chat("hello"),
                requests.Say(Phrase.OOPS),
                requests.Rematch(rng.random() < 0.8),
            )
        )

    def damaged(self, frame):
        rng, place = self.rng, self.rng.randrange(len(frame))
        if rng.random() < 0.4:
            splices = (b"", rng.randbytes(3) + frame[place:], b"[" * 3000, b" " * 5000)
            return frame[:place] + rng.choice(splices)
        node = message = json.loads(frame)
        while isinstance(node.get(key := rng.choice([*node, "extra"])), dict):
            node = node[key]
        node[key] = rng.choice(ODDITIES)
        return json.dumps(message).encode()


@pytest.mark.parametrize(
    ("seed", "steps", "rules"),
    [
        (0, 250, one_round()),
        *(pytest.param(seed, 2500, Rules(), marks=pytest.mark.slow) for seed in (1, 2)),
    ],
    ids=["quick", "long 1", "long 2"],
)
def test_an_honest_table_finishes_its_game_beside_nonsense(standalone, caplog, seed, steps, rules):
    limits = {"code_guesses": 10**6, "password_tries": 10**6}
    venue = standalone(limits=limits, offer_bots=0.05, replace=0.2)
    honest = venue.game(4, rules)
    fuzzer = Fuzzer(venue, seed, honest[0])
    with ThreadPoolExecutor(1) as thread:
        game = thread.submit(play_together, honest)
        for _ in range(steps):
            fuzzer.step()
        game.result()

    assert {each.presence for each in honest[0].table.occupants} == {Presence.HERE}
    assert honest[0].table.stage is TableStage.OVER
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert "server_failed" not in fuzzer.heard
    assert {"malformed", "not_seated", notices.Table, notices.Snapshot} <= fuzzer.heard
