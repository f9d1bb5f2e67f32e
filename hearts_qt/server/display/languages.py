"""Each client's language, which is independent of the host's and of every other client's."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from hearts_qt.resources import resource_path


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    code: str
    texts: dict[str, str | list[str]]
    """As packaging/build_hook.py writes them."""

    def translate(self, _context: str, text: str, meaning: str | None, n: int) -> str:
        found = self.texts.get(f"{text}|{meaning}" if meaning else text, text)
        if isinstance(found, str):
            return found
        is_singular = n == 1 or (n == 0 and self.code == "fr")
        return found[0 if is_singular else -1]


def catalogue_files() -> dict[str, Path]:
    """By the code of their language."""
    files = resource_path("translations").glob("hearts_*.json")
    return {file.stem.removeprefix("hearts_"): file for file in files}


@cache
def languages() -> dict[str, Language]:
    """The first call reads the disk."""
    files = catalogue_files()
    return {code: Language(code, json.loads(file.read_bytes())) for code, file in files.items()}


def language_in_url(url: str) -> Language:
    """English, unless the query names another language that there is, as `de` or `de-AT`."""
    tag = parse_qs(urlsplit(url).query).get("language", [""])[0]
    return languages().get(tag.partition("-")[0].lower()) or languages()["en"]
