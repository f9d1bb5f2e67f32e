"""The server's TLS certificate, which can be read again while the server runs."""

import ssl
from pathlib import Path

from hearts_qt.server.errors import Failure, ServerError


class Certificate:
    def __init__(self, chain: Path, key: Path | None) -> None:
        """Raises `ServerError`."""
        self._chain, self._key = chain, key
        self.context = self._latest = self._read()
        # A listener keeps its context, and a failed load into that one would spoil it. So each
        # handshake is handed to the latest context. OpenSSL calls this even if no name was sent.
        self.context.sni_callback = self._use_latest

    def reload(self) -> None:
        """If it raises `ServerError`, the earlier certificate stays in use."""
        self._latest = self._read()

    def _use_latest(self, connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
        connection.context = self._latest

    def _read(self) -> ssl.SSLContext:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            # Without a password, OpenSSL would ask the terminal for that of an encrypted key.
            context.load_cert_chain(self._chain, self._key, password="")
        except OSError as error:
            detail = f"{self._chain}, {self._key or self._chain}: {error.strerror}"
            raise ServerError(Failure.BAD_CERTIFICATE, detail) from error
        return context
