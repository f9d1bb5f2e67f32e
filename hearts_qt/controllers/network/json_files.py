"""The client's small JSON files. Each has a `format`, and a newer release's is never changed."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from hearts_qt.store.errors import StoreError
from hearts_qt.store.files import set_aside, write_atomically

T = TypeVar("T", bound=msgspec.Struct)

DAMAGE = (ValueError, RecursionError, msgspec.MsgspecError)
_MAX_FILE_BYTES = 1_000_000


class _Version(msgspec.Struct):
    format: int


def load(path: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(read_text(path), type=kind)
    except OSError:
        return None
    except DAMAGE:
        if not is_newer(path):
            with suppress(StoreError):
                set_aside(path)
        return None


def read_text(path: Path) -> str:
    with path.open(encoding="utf-8-sig") as file:
        return file.read(_MAX_FILE_BYTES)


def is_newer(path: Path) -> bool:
    try:
        return msgspec.json.decode(read_text(path), type=_Version).format > 1
    except (OSError, *DAMAGE):
        return False


def store(path: Path, content: msgspec.Struct) -> None:
    if is_newer(path):
        return
    with suppress(OSError, StoreError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(content)))
        path.chmod(0o600)
