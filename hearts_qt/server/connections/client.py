"""A connection that has sent its hello. Its notices wait until earlier changes are on disk."""

from dataclasses import dataclass
from functools import partial

from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.notices import Error, Notice
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import PROTOCOL
from hearts_qt.server.connections.sockets import ClientSocket
from hearts_qt.server.display.languages import Language
from hearts_qt.server.errors import RequestError
from hearts_qt.server.storage.batch_writer import BatchWriter


@dataclass(eq=False, slots=True)
class Client:
    websocket: ClientSocket
    writer: BatchWriter
    address: str
    token_hash: str
    name: str
    features: frozenset[str]
    """The optional features that both ends know. It must be sent nothing that needs another."""
    is_stranger: bool = False
    """It comes to a table only with the host's yes."""
    language: Language | None = None
    """Only a client with the feature `display` has one."""

    def require(self, features: frozenset[str]) -> None:
        """Raises the one `RequestError` that every version words as a call to update."""
        if missing := features - self.features:
            detail = f"needs {', '.join(sorted(missing))}"
            raise RequestError(Problem.OTHER_PROTOCOL, protocol=PROTOCOL + 1, detail=detail)

    def send(self, notice: Notice) -> None:
        self.send_encoded(encode(notice))

    def send_encoded(self, data: bytes) -> None:
        self.writer.after_commit(partial(self.websocket.push, data))

    def end(self, error: Error) -> None:
        self.websocket.takes_requests = False
        self.writer.after_commit(partial(self.websocket.end, error))
