"""All that can go wrong in network play, in plain words."""

from math import ceil

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.session import Ending
from hearts_qt.controllers.network.socket_thread import ConnectionFault
from hearts_qt.protocol.notices import Departure, Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import PROTOCOL
from hearts_qt.server.errors import Failure
from hearts_qt.translation import tr


def ending_text(reason: Ending, address: Address) -> str:
    if isinstance(reason, Error):
        return error_text(reason)
    if isinstance(reason, Failure):
        return failure_text(reason)
    if isinstance(reason, Departure):
        return _departure_text(reason)
    return {
        ConnectionFault.UNKNOWN_NAME: tr(
            "No computer called {address} can be found. Check the spelling and your connection."
        ),
        ConnectionFault.UNREACHABLE: tr(
            "{address} cannot be reached. Check the address, and that a table or server is open"
            " there."
        ),
        ConnectionFault.SILENT: tr(
            "{address} does not answer. It may be switched off, or behind a firewall."
        ),
        ConnectionFault.PROXY: tr("Your system’s proxy does not let Hearts through to {address}."),
        ConnectionFault.NO_TLS: tr("{address} does not offer an encrypted connection."),
        ConnectionFault.UNTRUSTED: tr(
            "The certificate of {address} is not trusted, so nothing was sent. It may have "
            "expired, or be for another name. Tell whoever runs the server."
        ),
        ConnectionFault.NOT_HEARTS: tr(
            "Something answers at {address}, but it is not a Hearts server."
        ),
        ConnectionFault.NONSENSE: tr(
            "{address} sent something that breaks the rules, so the connection was closed."
        ),
        ConnectionFault.LOST: tr("The connection to {address} was lost."),
        ConnectionFault.SEAT_GONE: tr("Your table has closed, or your seat has been given away."),
    }[reason].format(address=address)


def error_text(error: Error) -> str:
    if error.problem is Problem.OTHER_PROTOCOL:
        return _version_text(error.protocol or 0)
    seconds = ceil(error.seconds or 1)
    return {
        Problem.SERVER_STOPPING: tr("The server is stopping. Games are saved until it is back."),
        Problem.HOST_STOPPED: tr(
            "The host has stopped the game. It is saved, and they can resume it."
        ),
        Problem.SERVER_FAILED: tr("The server has met a fault of its own."),
        Problem.SERVER_FULL: tr("The server is full. Try again later."),
        Problem.TOO_MANY_CONNECTIONS: tr(
            "Too many players are connected from your network. The limit is {limit}."
        ),
        Problem.CONNECTING_TOO_OFTEN: tr(
            "Too many connections have come from your network in a short time."
        ),
        Problem.TOO_MANY_MESSAGES: tr("The server was sent too much too fast."),
        Problem.HELLO_TOO_LATE: tr("The connection is too slow, and the server gave up waiting."),
        Problem.MALFORMED: tr("The server did not understand this app. Updating Hearts may help."),
        Problem.CONNECTED_ELSEWHERE: tr(
            "You have connected from another window, which now has your seat."
        ),
        Problem.UNUSED_CONNECTION: tr(
            "The server closed the connection after a long wait. Please start again."
        ),
        Problem.NO_SUCH_TABLE: tr(
            "There is no such table. Check the code or address; the table may also have closed."
        ),
        Problem.TOO_MANY_GUESSES: tr("Too many wrong codes. Try again in %n second(s).", n=seconds),
        Problem.WRONG_PASSWORD: tr("That is not the table’s password."),
        Problem.TOO_MANY_TRIES: tr(
            "Too many wrong passwords. Try again in %n second(s).", n=seconds
        ),
        Problem.TABLE_FULL: tr("All four seats are taken."),
        Problem.GAME_STARTED: tr("The game at this table has already begun."),
        Problem.TOO_MANY_TABLES: tr("The server has no room for another table. Try again later."),
        Problem.TOO_MANY_SEATS: tr(
            "Too many seats are held from your network. The limit is {limit}."
        ),
        Problem.SITTING_TOO_OFTEN: tr(
            "Too many seats have been asked for from your network. Try again in a moment."
        ),
        Problem.QUEUE_FULL: tr("Too many players are waiting for a match. Try again later."),
        Problem.NOT_OFFERED: tr(
            "That is a player’s own table, not a server. Use Game > Join to sit down there."
        ),
        Problem.ALREADY_SEATED: tr("You already have a seat on this server."),
        Problem.NOT_SEATED: tr("You are not at a table."),
        Problem.NOT_HOST: tr("Only the host can do that."),
        Problem.NOT_NOW: tr("That cannot be done now."),
        Problem.PAUSED: tr("The game is paused."),
        Problem.STALE_DECISION: tr("That move has already been made."),
        Problem.PHRASES_ONLY: tr("This table has set phrases only."),
        Problem.CHAT_TOO_FAST: tr(
            "That was not sent: you can chat again in %n second(s).", n=seconds
        ),
        Problem.UNKNOWN_REQUEST: tr(
            "The other side has an older version of Hearts, which cannot do that."
        ),
        Problem.NOT_ADMITTED: tr("The host has said no."),
        Problem.NO_ANSWER: tr("The host has not answered. You can ask again."),
        Problem.ASKING_TOO_OFTEN: tr(
            "The host cannot be asked again so soon. Try again in %n minute(s).",
            n=ceil(seconds / 60),
        ),
        Problem.TOO_MANY_WATCHERS: tr("This table has no room for another watcher."),
        Problem.HOST_OUTDATED: tr(
            "The host has an older version of Hearts, which takes no watchers or latecomers."
        ),
        Problem.GUEST_OUTDATED: tr(
            "The rules stay as they are: somebody at the table has an older version of Hearts, "
            "which cannot follow the change."
        ),
    }[error.problem].format(limit=error.limit or 0)


def failure_text(failure: Failure) -> str:
    return {
        Failure.PORT_BUSY: tr(
            "That port is in use by another program, or another Hearts window. Choose another port."
        ),
        Failure.PORT_FORBIDDEN: tr(
            "The system does not let Hearts use that port. Choose another port."
        ),
        Failure.BAD_ADDRESS: tr(
            "This computer cannot accept connections. Check its network settings."
        ),
        Failure.BAD_CERTIFICATE: tr("The certificate cannot be read."),
        Failure.DATA_IN_USE: tr("Another Hearts window is already hosting a table."),
        Failure.DATA_DAMAGED: tr(
            "The saved game is damaged, and cannot be resumed. You can open a new table."
        ),
        Failure.DATA_NEWER: tr(
            "The hosted game was saved by a newer version of Hearts. Update Hearts to host again."
        ),
        Failure.DATA_UNWRITABLE: tr(
            "The game cannot be saved. Check that the disk has room and can be written to."
        ),
        Failure.NOTHING_TO_RESUME: tr("There is no longer a game to resume."),
    }[failure]


def _departure_text(reason: Departure) -> str:
    return {
        Departure.LEFT: tr("You have left the table."),
        Departure.REMOVED: tr("The host has removed you from the table."),
        Departure.STAYED_AWAY: tr("You were away for too long, and have lost your seat."),
        Departure.TABLE_CLOSED: tr("The table has been closed."),
    }[reason]


def _version_text(theirs: int) -> str:
    if theirs > PROTOCOL:
        return tr("The other side has a newer version of Hearts. Update yours to play there.")
    return tr("The other side has an older version of Hearts, and needs to update it.")
