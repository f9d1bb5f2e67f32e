"""How the commands reach the server: a JSON line each way, on a loopback port of their own.

The players' port would not do, as a reverse proxy makes every player come from loopback there.
"""

from typing import Literal

from msgspec import Struct

ACCESS_FILE = "operator.json"
LOOPBACK = "127.0.0.1"

Action = Literal["tables", "close", "backup", "reload"]


class Access(Struct, frozen=True):
    """Lies in the data folder while the server runs. Only the server's user can read it."""

    format: Literal[1]
    port: int
    key: str


class Command(Struct, frozen=True):
    key: str
    action: Action
    table: str = ""


class ListedTable(Struct, frozen=True):
    id: str
    code: str
    kind: str
    stage: str
    connected: int
    people: int
    names: tuple[str, ...] = ()


class Reply(Struct, frozen=True):
    problem: str = ""
    tables: tuple[ListedTable, ...] = ()
    size: int = 0
    """The number of bytes of the backup, which follow this line."""
