"""The drawing steps that all the art shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter


def blank_image(size: QSize) -> QImage:
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def smooth_painter(image: QImage) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


def render_svg(svg: bytes, size: QSize) -> QImage:
    # The felt, which is painted first, has no need of it.
    from PySide6.QtSvg import QSvgRenderer

    image = blank_image(size)
    with smooth_painter(image) as painter:
        QSvgRenderer(svg).render(painter)
    return image
