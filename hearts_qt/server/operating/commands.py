"""`hearts-server tables`, `close`, `backup` and `reload`, which talk to the running server."""

import socket
from collections.abc import Sequence
from pathlib import Path

import msgspec

from hearts_qt.atomic_write import replacing
from hearts_qt.server.operating.messages import (
    ACCESS_FILE,
    LOOPBACK,
    Access,
    Action,
    Command,
    ListedTable,
    Reply,
)

_PATIENCE_SECONDS = 120


class CommandError(Exception):
    """The message is a sentence for the operator."""


def run_command(folder: Path, action: Action, target: str) -> str:
    """Returns what to print. Raises `CommandError`."""
    reply, backup = _ask(folder, action, target if action == "close" else "")
    if reply.problem:
        raise CommandError(reply.problem)
    match action:
        case "tables":
            return _listing(reply.tables)
        case "close":
            return f"Closed table {target}."
        case "backup":
            _save(backup, Path(target))
            return f"Wrote {target}."
        case "reload":
            return "New connections get the reloaded certificate."


def _ask(folder: Path, action: Action, table: str) -> tuple[Reply, bytes]:
    try:
        access = msgspec.json.decode((folder / ACCESS_FILE).read_bytes(), type=Access)
        with socket.create_connection((LOOPBACK, access.port), _PATIENCE_SECONDS) as server:
            server.sendall(msgspec.json.encode(Command(access.key, action, table)) + b"\n")
            with server.makefile("rb") as answer:
                reply = msgspec.json.decode(answer.readline(), type=Reply)
                backup = answer.read(reply.size)
    except PermissionError as error:
        raise CommandError(f"Only the server's user, or root, may use {folder}.") from error
    except (FileNotFoundError, NotADirectoryError, ConnectionRefusedError) as error:
        raise CommandError(f"No server is running on {folder}; check --data.") from error
    except (OSError, msgspec.DecodeError) as error:
        raise CommandError(f"The server did not answer. ({error})") from error
    if len(backup) < reply.size:
        raise CommandError("The server stopped before the backup was complete.")
    return reply, backup


def _listing(tables: Sequence[ListedTable]) -> str:
    if not tables:
        return "There are no tables."
    line = "{:<16}  {:<6}  {:<7}  {:<7}  {:<9}  {}".format
    lines = [line("ID", "CODE", "KIND", "STAGE", "CONNECTED", "PEOPLE")]
    for table in sorted(tables, key=lambda each: (each.stage == "kept", each.id)):
        connected, names = f"{table.connected}/{table.people}", ", ".join(table.names)
        lines.append(line(table.id, table.code or "-", table.kind, table.stage, connected, names))
    return "\n".join(each.rstrip() for each in lines)


def _save(backup: bytes, path: Path) -> None:
    """It replaces no file, so that a slip cannot destroy the server's own."""
    try:
        path.touch(mode=0o600, exist_ok=False)
        try:
            with replacing(path) as file:
                file.write(backup)
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise CommandError(f"{path} cannot be written: {error.strerror}.") from error
