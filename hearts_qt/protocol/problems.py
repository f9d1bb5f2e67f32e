"""What can go wrong, as codes that each client words in its own language."""

from enum import StrEnum, auto


class ProtocolError(ValueError):
    """The other side sent something that it must not. The message is for the log."""


class UnknownMessageError(ProtocolError):
    """A well-formed message of a type that this version lacks. The connection goes on."""


class Problem(StrEnum):
    # The connection ends, and the client should try again later.
    SERVER_STOPPING = auto()
    HOST_STOPPED = auto()
    SERVER_FAILED = auto()
    SERVER_FULL = auto()
    TOO_MANY_CONNECTIONS = auto()
    CONNECTING_TOO_OFTEN = auto()
    TOO_MANY_MESSAGES = auto()
    HELLO_TOO_LATE = auto()

    # The connection ends, and trying again by itself would not help.
    OTHER_PROTOCOL = auto()
    MALFORMED = auto()
    CONNECTED_ELSEWHERE = auto()
    UNUSED_CONNECTION = auto()

    # Only the request is refused.
    NO_SUCH_TABLE = auto()
    TOO_MANY_GUESSES = auto()
    WRONG_PASSWORD = auto()
    TOO_MANY_TRIES = auto()
    TABLE_FULL = auto()
    GAME_STARTED = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_SEATS = auto()
    SITTING_TOO_OFTEN = auto()
    QUEUE_FULL = auto()
    NOT_OFFERED = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    NOT_NOW = auto()
    PAUSED = auto()
    STALE_DECISION = auto()
    PHRASES_ONLY = auto()
    CHAT_TOO_FAST = auto()
    UNKNOWN_REQUEST = auto()
    NOT_ADMITTED = auto()
    NO_ANSWER = auto()
    ASKING_TOO_OFTEN = auto()
    TOO_MANY_WATCHERS = auto()
    HOST_OUTDATED = auto()
    GUEST_OUTDATED = auto()

    @property
    def is_passing(self) -> bool:
        """The connection ends, and a seated client connects again by itself."""
        return self in _PASSING

    @property
    def ends_connection(self) -> bool:
        return self in _PASSING or self in _FINAL


_PASSING = {
    Problem.SERVER_STOPPING,
    Problem.HOST_STOPPED,
    Problem.SERVER_FAILED,
    Problem.SERVER_FULL,
    Problem.TOO_MANY_CONNECTIONS,
    Problem.CONNECTING_TOO_OFTEN,
    Problem.TOO_MANY_MESSAGES,
    Problem.HELLO_TOO_LATE,
}
_FINAL = {
    Problem.OTHER_PROTOCOL,
    Problem.MALFORMED,
    Problem.CONNECTED_ELSEWHERE,
    Problem.UNUSED_CONNECTION,
}
