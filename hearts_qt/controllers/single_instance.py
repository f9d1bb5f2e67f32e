"""One running app to a home folder. Later launches reach it through a local socket."""

import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from hearts_qt.controllers.request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 10.0

_POLL_MS = 50
_ANY_PROCESS = -1
_MAX_REQUEST_BYTES = 256 * 1024
_SERVED, _REFUSED = b"y", b"n"


class NoAnswerError(Exception):
    """Another process holds the home folder, and did not take the request."""


class SingleInstance(QObject):
    requested = Signal(object)
    """The `Request` of a later launch."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._home = home
        self._lock = QLockFile(str(home / "running.lock"))
        # Qt then trusts the system's own lock, which ends with its process, over a process id.
        self._lock.setStaleLockTime(200)
        # Launches may differ in their temporary folders, so the socket's address is written down.
        self._address_file = home / "running.address"
        self._prefix = f"hearts-qt-{zlib.crc32(os.fsencode(os.path.realpath(home))):08x}-"
        self._server: QLocalServer | None = None

    def claim_or_hand_over(self, request: Request) -> bool:
        """True if this process is to open the window. Raises `NoAnswerError`."""
        try:
            self._home.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        deadline = monotonic() + PATIENCE_SECONDS
        wait_ms = 0
        while not self._lock.tryLock(wait_ms):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                # A folder that cannot be written has no games to protect.
                return True
            if self._send(request, deadline):
                return False
            if not os.access(self._home, os.W_OK):
                return True
            if monotonic() > deadline:
                raise NoAnswerError
            wait_ms = _POLL_MS
        return True

    def listen(self) -> None:
        """Until this is called, later launches wait."""
        if self._server is not None or not self._lock.isLocked():
            return
        from PySide6.QtNetwork import QLocalServer

        if abandoned := self._address():
            QLocalServer.removeServer(abandoned)
        server = self._server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(self._accept)
        if server.listen(self._prefix + os.urandom(6).hex()):
            with suppress(OSError):
                self._address_file.write_text(server.fullServerName(), encoding="utf-8")

    def release(self) -> None:
        if self._server is not None and self._lock.isLocked():
            self._server.close()
            with suppress(OSError):
                self._address_file.unlink()
        self._lock.unlock()

    def _address(self) -> str | None:
        with suppress(OSError, UnicodeError):
            address = self._address_file.read_text(encoding="utf-8")
            # A copy of a home folder still has the address of the original.
            if Path(address).name.startswith(self._prefix):
                return address
        return None

    def _send(self, request: Request, deadline: float) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if (address := self._address()) is None:
            return False
        socket = QLocalSocket()
        socket.connectToServer(address)
        if not socket.waitForConnected(_POLL_MS):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the process that the player has just started may give the foreground away.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(request.to_line())
        socket.flush()
        socket.waitForReadyRead(max(_POLL_MS, round(1000 * (deadline - monotonic()))))
        answer = socket.readAll().data()
        if answer == _REFUSED:
            raise NoAnswerError
        return answer == _SERVED

    def _accept(self) -> None:
        while self._server is not None and self._server.hasPendingConnections():
            _Caller(self._server.nextPendingConnection()).requested.connect(self.requested)


class _Caller(QObject):
    """Lives as long as its socket."""

    requested = Signal(object)

    def __init__(self, socket: "QLocalSocket") -> None:
        super().__init__(socket)
        self._socket = socket
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = self._socket
        if socket.canReadLine() or socket.bytesAvailable() > _MAX_REQUEST_BYTES:
            request = Request.from_line(bytes(socket.readAll().data()))
            socket.write(_REFUSED if request is None else _SERVED)
            socket.flush()
            if request is not None:
                self.requested.emit(request)
