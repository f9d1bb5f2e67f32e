"""The server's limits and durations. Each is also an option of `hearts-server`."""

from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T", int, float)


def _option(default: T, meaning: str) -> T:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, kw_only=True)
class Limits:
    connections: int = _option(5000, "Connections in all.")
    connections_per_address: int = _option(100, "Connections from one address.")
    seats_per_address: int = _option(100, "Seats held from one address, connected or not.")
    connections_per_minute: int = _option(300, "From one address, by players without a seat.")
    returns_per_minute: int = _option(30, "Connections by one seated player.")
    seats_per_minute: int = _option(200, "Tables opened, joined or queued for from one address.")
    files_per_minute: int = _option(2000, "Requests for the page's files from one address.")
    tables: int = _option(1500, "Tables in all.")
    kept_games: int = _option(2000, "Unfinished private games that wait on disk.")
    kept_days: int = _option(30, "For which such a game waits.")
    queue: int = _option(200, "Players waiting for a quick match.")
    code_guesses: int = _option(20, "Wrong table codes from one address, per lockout time.")
    password_tries: int = _option(5, "Wrong passwords from one address, per table and lockout.")
    messages_per_second: int = _option(20, "From one connection, in bursts of three times this.")
    chat_per_minute: int = _option(20, "Chat lines from one player, in bursts of a quarter.")
    backlog_bytes: int = _option(256 * 1024, "Unsent data at which a client is dropped.")
    missed_turns: int = _option(2, "Clocks run out in a row before a bot stands in.")


@dataclass(frozen=True, kw_only=True)
class Timing:
    """In seconds."""

    hello: float = _option(10.0, "To open the WebSocket, and again to say hello.")
    ping: float = _option(10.0, "Between pings, and to answer one.")
    unused: float = _option(600.0, "Until a connection with no seat and no search is closed.")
    lockout: float = _option(300.0, "In which the guesses and tries of an address come back.")
    turn: float = _option(30.0, "On the clock; twice this for a pass and a round's first card.")
    stand_in: float = _option(15.0, "Until a bot stands in for a lost connection.")
    restart: float = _option(60.0, "Given to everybody to return after a restart.")
    replace: float = _option(180.0, "Of standing in, until a matched seat is the bot's for good.")
    abandon: float = _option(1800.0, "Until a game with nobody at it is deleted or kept on disk.")
    invitation: float = _option(86400.0, "Until a waiting room with nobody in it is deleted.")
    sleep: float = _option(1800.0, "For which a waiting room keeps the seat of a sleeping phone.")
    question: float = _option(120.0, "For a host to answer somebody who asks to come in.")
    widen: float = _option(15.0, "Between steps: next level, any level, any preset.")
    offer_bots: float = _option(20.0, "In the queue until bots are offered.")
    bot_pause: float = _option(0.4, "The least that a bot takes for a move.")
    bot_think: float = _option(1.0, "The most that a bot searches.")
    bot_timeout: float = _option(10.0, "Of thinking, until a bot has to move without its search.")
