"""The small pictures in the lists of decks and tables, for those that come from files."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage

from hearts_qt.rules import QUEEN_OF_SPADES
from hearts_qt.views.appearance_files import deck_from, picture_from
from hearts_qt.views.art.canvas import blank_image, smooth_painter
from hearts_qt.views.art.felt import render_picture
from hearts_qt.views.art.files import ArtError, load_picture


def deck_thumbnail(path: Path, size: QSize) -> QImage:
    """Raises `ArtError`."""
    return deck_from(path).face(QUEEN_OF_SPADES, size)


def table_thumbnail(path: Path, size: QSize) -> QImage:
    """Raises `ArtError`."""
    return render_picture(picture_from(path), size)


def unopened_deck_thumbnail(preview: Path | None, size: QSize) -> QImage:
    """The deck's own preview, or else a blank card."""
    if preview is not None:
        with suppress(ArtError):
            picture = load_picture(preview)
            return picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    card, radius = blank_image(size), size.width() / 10
    with smooth_painter(card) as painter:
        painter.setPen(Qt.GlobalColor.gray)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(QRectF(card.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    return card
