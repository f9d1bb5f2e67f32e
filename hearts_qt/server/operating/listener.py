"""The server's side of the operator's commands."""

import asyncio
import hmac
import logging
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import msgspec

from hearts_qt.server.connections.certificate import Certificate
from hearts_qt.server.connections.listening import listen
from hearts_qt.server.errors import ServerError
from hearts_qt.server.operating.messages import (
    ACCESS_FILE,
    LOOPBACK,
    Access,
    Command,
    ListedTable,
    Reply,
)
from hearts_qt.server.storage.batch_writer import BatchWriter
from hearts_qt.server.storage.database import database_errors
from hearts_qt.server.storage.storage import Storage
from hearts_qt.server.tables.directory import Directory

_MAX_COMMAND_BYTES = 1024
_SECONDS_TO_ASK = 5

_log = logging.getLogger(__name__)


class OperatorListener:
    def __init__(
        self, directory: Directory, writer: BatchWriter, certificate: Certificate | None
    ) -> None:
        self._directory, self._writer, self._certificate = directory, writer, certificate
        self._key = secrets.token_urlsafe(32)

    @asynccontextmanager
    async def listening(self, folder: Path) -> AsyncIterator[None]:
        """Raises `ServerError`."""
        (listener,), path = listen(LOOPBACK, 0), folder / ACCESS_FILE
        access = Access(1, listener.getsockname()[1], self._key)
        server = await asyncio.start_server(self._serve, sock=listener, limit=_MAX_COMMAND_BYTES)
        with closing(server):
            with database_errors(path):
                path.unlink(missing_ok=True)
                path.touch(mode=0o600, exist_ok=False)
                path.write_bytes(msgspec.json.encode(access))
            try:
                yield
            finally:
                with suppress(OSError):
                    path.unlink()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Whatever is not a command with the right key gets no answer."""
        with closing(writer), suppress(OSError, ValueError, msgspec.DecodeError):
            async with asyncio.timeout(_SECONDS_TO_ASK):
                command = msgspec.json.decode(await reader.readline(), type=Command)
            if hmac.compare_digest(command.key.encode(), self._key.encode()):
                reply, backup = await self._carry_out(command)
                writer.write(msgspec.json.encode(reply) + b"\n")
                writer.write(backup)
                await writer.drain()

    async def _carry_out(self, command: Command) -> tuple[Reply, bytes]:
        _log.info("the operator asked for %s", command.action)
        try:
            match command.action:
                case "tables":
                    return Reply(tables=tuple(self._tables())), b""
                case "close":
                    return await self._close(command.table), b""
                case "reload":
                    return self._reload(), b""
                case "backup":
                    backup = await asyncio.wrap_future(self._writer.between_commits(Storage.backup))
                    return Reply(size=len(backup)), backup
        except ServerError as error:
            return Reply(f"The database cannot be read. ({error.detail})"), b""

    def _tables(self) -> Iterator[ListedTable]:
        for table in self._directory.tables:
            people = table.seating.people
            connected = sum(each.client is not None for each in people)
            names = tuple(each.name for each in people)
            yield ListedTable(
                table.id, table.code, table.kind, table.stage, connected, len(people), names
            )
        for kept in self._directory.kept:
            yield ListedTable(
                kept.table_id, kept.code, "private", "kept", 0, len(kept.token_hashes)
            )

    async def _close(self, id_or_code: str) -> Reply:
        if not self._directory.close(id_or_code):
            return Reply(f"No table has the id or code {id_or_code!r}.")
        is_deleted = asyncio.Event()
        self._writer.after_commit(is_deleted.set)
        await is_deleted.wait()
        return Reply()

    def _reload(self) -> Reply:
        if self._certificate is None:
            return Reply("The server was started without --tls-cert.")
        try:
            self._certificate.reload()
        except ServerError as error:
            problem = "The certificate or its key cannot be used, so the old one stays."
            return Reply(f"{problem} ({error.detail})")
        return Reply()
