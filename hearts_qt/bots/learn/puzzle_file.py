"""A file of mined puzzles. Its first line holds the format, and each further line one puzzle."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from hearts_qt.bots.learn.puzzle import Puzzle, puzzle_from_json, puzzle_to_json
from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.versioned import UNREADABLE, Versioned, format_of

FORMAT = 1
_MAX_HEADER_BYTES = 1024


@dataclass(frozen=True, slots=True)
class Mined:
    puzzle: Puzzle
    source: tuple[int, int]
    """The numbers of the batch and of the table that it comes from."""


@dataclass(frozen=True, slots=True)
class PuzzleFile:
    seed: int
    mined: tuple[Mined, ...]


class _Header(Versioned):
    puzzles_of_seed: int


class _Source(msgspec.Struct):
    source: tuple[int, int]


def read_puzzle_file(path: Path) -> PuzzleFile:
    """Raises `FormatError`."""
    try:
        with path.open("rb") as file:
            header = _header(path, file.readline(_MAX_HEADER_BYTES))
            mined = tuple(_mined(path, n, line) for n, line in enumerate(file, 2) if line.strip())
    except OSError as error:
        raise FormatError(f"{path} cannot be read: {error.strerror}.") from None
    return PuzzleFile(header.puzzles_of_seed, mined)


def encode_puzzle_file(contents: PuzzleFile) -> bytes:
    lines = [puzzle_to_json(each.puzzle) | {"source": each.source} for each in contents.mined]
    return msgspec.json.Encoder().encode_lines([_Header(FORMAT, contents.seed), *lines])


def _header(path: Path, line: bytes) -> _Header:
    try:
        text = line.decode("utf-8-sig")
        if (version := format_of(text)) != FORMAT:
            raise FormatError(f"{path} has format {version}; this version reads {FORMAT}.")
        return msgspec.json.decode(text, type=_Header)
    except UNREADABLE:
        raise FormatError(f"{path} is not a file of puzzles.") from None


def _mined(path: Path, number: int, line: bytes) -> Mined:
    try:
        entries = msgspec.json.decode(line)
        return Mined(puzzle_from_json(entries), msgspec.convert(entries, _Source).source)
    except UNREADABLE as error:
        raise FormatError(f"{path}, line {number} is damaged: {error}.") from None
