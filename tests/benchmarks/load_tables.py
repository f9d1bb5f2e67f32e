"""Tables of clients, made cheap enough for thousands to share one core with the server."""

import asyncio
import secrets

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from hearts_qt.protocol.values import PROTOCOL, new_token

# Following suit is then the only rule that a client has to know.
RULES = {"preset": "black-lady", "must_break_hearts": False, "target": 1000}


class Socket(asyncio.Protocol):
    def __init__(self, url, on_message):
        self.websocket = ClientProtocol(parse_uri(url))
        self.on_message = on_message
        self.opened = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport
        self.websocket.send_request(self.websocket.connect())
        self._flush()

    def data_received(self, data):
        self.websocket.receive_data(data)
        for event in self.websocket.events_received():
            if not isinstance(event, Frame):
                self.opened.set_result(None)
            elif event.opcode is Opcode.TEXT:
                self.on_message(self, event.data)
        self._flush()

    def send(self, **message):
        self.websocket.send_text(msgspec.json.encode(message))
        self._flush()

    def _flush(self):
        for data in self.websocket.data_to_send():
            self.transport.write(data)


class LoadTable:
    """Makes one move a second. A delay runs from when a move was due until the fourth has it."""

    def __init__(self, port, delays):
        self._port, self._delays = port, delays
        self._loop = asyncio.get_running_loop()
        self._due = self._ready = None
        self._moves_left = 0
        self.sockets = []

    async def connect(self, path):
        for _ in range(4):
            socket = Socket(f"ws://127.0.0.1:{self._port}{path}", self.receive)
            await self._loop.create_connection(lambda s=socket: s, "127.0.0.1", self._port)
            await socket.opened
            self.sockets.append(socket)

    async def ready(self):
        self._ready = self._loop.create_future()
        await self._ready

    async def advance(self, moves):
        for _ in range(moves):
            self.move()
            await self.ready()

    def play(self, start, moves):
        self._moves_left, self._due = moves, start
        self._loop.call_at(start, self.move)

    def all_have_it(self):
        if self._due is None:
            self._ready.set_result(None)
            return
        self._delays.append(self._loop.time() - self._due)
        self._moves_left -= 1
        self._due += 1
        if self._moves_left:
            self._loop.call_at(self._due, self.move)

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()


class RelayTable(LoadTable):
    async def open(self):
        self._heard = 0
        await self.connect(f"/{secrets.token_hex(8)}")

    def move(self):
        self.sockets[0].send(type="update", padding="x" * 120)

    def receive(self, socket, data):
        self._heard += 1
        if self._heard % 4 == 0:
            self.all_have_it()


class HeartsTable(LoadTable):
    async def open(self):
        self._hands, self._trick, self._heard = {}, [], set()
        self._inbox = asyncio.Queue()
        await self.connect("/")
        for socket in self.sockets:
            socket.send(type="hello", protocol=PROTOCOL, token=new_token(), name="Load")
        host, *guests = self.sockets
        host.send(type="create", setup={"rules": RULES, "clock": True})
        code = (await self._table_for(host))["code"]
        for guest in guests:
            guest.send(type="sit", code=code)
            await self._table_for(guest)
        host.send(type="start", level="random")
        await self.ready()

    def move(self):
        socket = self.sockets[self._latest["waiting_for"][0]]
        hand = self._hands[socket]
        if self._is_passing:
            cards = hand[:3]
        else:
            followers = (card for card in hand if self._trick and card[1] == self._trick[0][1])
            cards = [next(followers, hand[0])]
            hand.remove(cards[0])
            self._trick = [*self._trick, *cards] if len(self._trick) < 3 else []
        socket.send(type="answer", decision=self._latest["decision"], cards=cards)

    def receive(self, socket, data):
        notice = msgspec.json.decode(data)
        if notice["type"] in ("error", "refused"):
            raise SystemExit(f"The server turned a client down: {notice}")
        if notice["type"] == "table" and notice["stage"] == "waiting":
            self._inbox.put_nowait((socket, notice))
        # A round's last card counts as delivered once the next deal is.
        if "decision" not in notice:
            return
        cards = notice.get("cards") or notice.get("view")
        if cards:
            self._hands[socket] = cards["hand"]
        self._heard.add(socket)
        if len(self._heard) == 4:
            self._heard.clear()
            self._latest, self._is_passing = notice, bool(cards) and not cards.get("received")
            self.all_have_it()

    async def _table_for(self, wanted):
        while True:
            socket, notice = await self._inbox.get()
            if socket is wanted:
                return notice


class MasterTable:
    """One client and three Masters. A delay runs from one move until a bot's card follows it."""

    def __init__(self, port, delays):
        self._port, self._delays = port, delays
        self._loop = asyncio.get_running_loop()
        self._hand, self._trick, self._last_move = [], [], 0.0
        self.level = "master"

    async def open(self):
        self._socket = socket = Socket(f"ws://127.0.0.1:{self._port}/", self.receive)
        await self._loop.create_connection(lambda: socket, "127.0.0.1", self._port)
        await socket.opened
        socket.send(type="hello", protocol=PROTOCOL, token=new_token(), name="Load")
        socket.send(type="create", setup={"rules": RULES})
        socket.send(type="start", level="master")

    def receive(self, _socket, data):
        notice, now = msgspec.json.decode(data), self._loop.time()
        if notice["type"] in ("error", "refused"):
            raise SystemExit(f"The server turned a client down: {notice}")
        if notice["type"] == "table":
            self.level = notice["level"]
        if notice["type"] not in ("snapshot", "update"):
            return
        cause = notice.get("events", [{"event": "dealt"}])[0]
        if cause["event"] == "card_played":
            self._trick = [*self._trick, cause["card"]] if len(self._trick) < 3 else []
            if cause["seat"] != 0:
                self._delays.append(now - self._last_move)
        self._last_move = now
        cards = notice.get("cards") or notice.get("view") or {}
        self._hand = cards.get("hand", self._hand)
        waiting_for = notice.get("waiting_for", [])
        if cause["event"] == "dealt" and len(waiting_for) == 4:
            self._loop.call_later(1, self._answer, notice["decision"], self._hand[:3])
        elif waiting_for == [0] and (not cards or cards.get("received")):
            led = self._trick[0][1] if self._trick else None
            card = next((each for each in self._hand if each[1] == led), self._hand[0])
            self._hand.remove(card)
            self._loop.call_later(1, self._answer, notice["decision"], [card])

    def close(self):
        self._socket.transport.abort()

    def _answer(self, decision, cards):
        if not self._socket.transport.is_closing():
            self._socket.send(type="answer", decision=decision, cards=cards)
