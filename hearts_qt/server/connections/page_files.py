"""The fixed list of files that make up the guests' page. No request's path reaches the disk."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from hearts_qt.resources import resource_path
from hearts_qt.server.display.languages import catalogue_files

# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True, slots=True)
class PageFile:
    content_type: str
    body: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def of(cls, suffix: str, body: bytes) -> "PageFile":
        # A weak tag, because the plain and the compressed form share it.
        etag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        return cls(_TYPES[suffix], body, gzip.compress(body, 6, mtime=0), etag)


def read_page_files() -> dict[str, PageFile]:
    """By the path of their URL."""
    drawings = {
        **_files_in(resource_path("decks", "illustrated"), "cards"),
        **_files_in(resource_path("portraits"), "portraits"),
        "back.svg": resource_path("backs", "blue.svg"),
    }
    sources = {
        **_files_in(resource_path("web"), "web"),
        **{f"texts/{code}.json": file for code, file in catalogue_files().items()},
        "icon.svg": resource_path("icon.svg"),
    }
    if index := sources.pop("web/index.html", None):
        sources[""] = index
    files = {
        f"/{url}": PageFile.of(file.suffix, file.read_bytes()) for url, file in sources.items()
    }
    # In one file, because each answer closes its connection.
    bundle = {name: file.read_text("utf-8") for name, file in drawings.items()}
    return files | {"/drawings.json": PageFile.of(".json", json.dumps(bundle).encode())}


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    found = sorted((*folder.glob("*"), *folder.glob("*/*")))
    return {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file
        for file in found
        if file.suffix in _TYPES
    }
