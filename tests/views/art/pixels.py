"""Images as arrays, and the measures of colour that the tests use."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

CARD_SIZE = QSize(120, 168)


def pixels(image):
    """Rows of (red, green, blue, alpha), from 0 to 255."""
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(plain.constBits(), dtype=int).reshape(plain.height(), plain.width(), 4)


def linear(rgb):
    level = np.asarray(rgb) / 255
    return np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)


def contrast_with_white(rgb):
    """The WCAG contrast ratio."""
    return 1.05 / (linear(rgb) @ [0.2126, 0.7152, 0.0722] + 0.05)


def assert_card_shaped(image):
    assert image.size() == CARD_SIZE
    assert image.format() == QImage.Format.Format_ARGB32_Premultiplied
    alpha = pixels(image)[..., 3]
    assert not alpha[[0, 0, -1, -1], [0, -1, 0, -1]].any()
    assert (alpha[4:-4, 4:-4] == 255).all()
