"""The client's small JSON files. Each has a `format`, and a newer release's is never changed."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from hearts_qt.formats.versioned import UNREADABLE, format_of
from hearts_qt.store.errors import StoreError
from hearts_qt.store.files import set_aside, write_atomically

T = TypeVar("T", bound=msgspec.Struct)

_MAX_FILE_BYTES = 1_000_000


def load(path: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(read_text(path), type=kind)
    except OSError:
        return None
    except UNREADABLE:
        if not is_newer(path):
            with suppress(StoreError):
                set_aside(path)
        return None


def read_text(path: Path) -> str:
    with path.open(encoding="utf-8-sig") as file:
        return file.read(_MAX_FILE_BYTES)


def is_newer(path: Path) -> bool:
    try:
        return format_of(read_text(path)) > 1
    except (OSError, *UNREADABLE):
        return False


def store(path: Path, content: msgspec.Struct) -> None:
    if is_newer(path):
        return
    with suppress(OSError, StoreError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(content)))
        path.chmod(0o600)
