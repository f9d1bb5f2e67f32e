"""Reads the player's own decks and pictures, which may be missing, broken or huge."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QBuffer,
    QByteArray,
    QCoreApplication,
    QSize,
    Qt,
    qInstallMessageHandler,
)
from PySide6.QtGui import QImage, QImageReader

MAX_FILE_MEGABYTES = 32
MAX_PICTURE_MEGAPIXELS = 64
_MAX_BYTES = MAX_FILE_MEGABYTES * 1_000_000
_KEPT_PICTURE_SIZE = QSize(3840, 3840)
_GZIP_MAGIC = b"\x1f\x8b"


class ArtError(Exception):
    """A file that cannot be used. Its text is a translated sentence, in plain text."""

    def __init__(self, sentence: str, path: Path, **details: object) -> None:
        super().__init__(sentence.format(file=path, **details))


@contextmanager
def qt_warnings_muted() -> Iterator[None]:
    """Qt remarks on every flaw in a stranger's file, which is nothing that a player can act on."""
    previous = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


def read_unpacked(path: Path) -> bytes:
    """The file's content, unpacked if it is gzipped. Neither form may pass the size limit."""
    content = _read(path)
    if not content.startswith(_GZIP_MAGIC):
        return content
    damaged = QCoreApplication.translate("Art", "“{file}” is damaged and cannot be unpacked.")
    try:
        with gzip.open(io.BytesIO(content)) as packed:
            content = packed.read(_MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ArtError(damaged, path) from error
    if len(content) > _MAX_BYTES:
        sentence = QCoreApplication.translate("Art", "“{file}” unpacks to more than {limit} MB.")
        raise ArtError(sentence, path, limit=MAX_FILE_MEGABYTES)
    # Qt would unpack a second layer itself, with no limit.
    if content.startswith(_GZIP_MAGIC):
        raise ArtError(damaged, path)
    return content


def load_picture(path: Path) -> QImage:
    """The picture, upright, and no larger than a 4K screen needs. Raises `ArtError`."""
    content = read_unpacked(path)
    damaged = QCoreApplication.translate(
        "Art", "“{file}” is damaged, or is not a kind of picture that Hearts can read."
    )
    # libpng would report a cut file on standard error itself, out of Qt's reach.
    if content.startswith(b"\x89PNG") and b"IEND" not in content:
        raise ArtError(damaged, path)
    device = QBuffer()
    device.setData(QByteArray(content))
    with qt_warnings_muted():
        reader = QImageReader(device)
        reader.setAutoTransform(True)
        size = reader.size()
        if size.width() * size.height() > MAX_PICTURE_MEGAPIXELS * 1_000_000:
            sentence = QCoreApplication.translate(
                "Art", "“{file}” has more than {limit} megapixels."
            )
            raise ArtError(sentence, path, limit=MAX_PICTURE_MEGAPIXELS)
        if size.boundedTo(_KEPT_PICTURE_SIZE) != size:
            smaller = size.scaled(_KEPT_PICTURE_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
        picture = reader.read()
    if picture.isNull():
        raise ArtError(damaged, path)
    return picture


def _read(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise ArtError(QCoreApplication.translate("Art", "“{file}” is not a file."), path)
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, ValueError) as error:
        raise ArtError(
            QCoreApplication.translate("Art", "“{file}” does not exist."), path
        ) from error
    except OSError as error:
        sentence = QCoreApplication.translate("Art", "“{file}” cannot be read: {cause}.")
        raise ArtError(sentence, path, cause=error.strerror) from error
    if len(content) > _MAX_BYTES:
        sentence = QCoreApplication.translate("Art", "“{file}” is larger than {limit} MB.")
        raise ArtError(sentence, path, limit=MAX_FILE_MEGABYTES)
    return content
