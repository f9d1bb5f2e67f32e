"""Draws resources/icon.svg in the forms that each system wants."""

from pathlib import Path

from PIL import Image
from project import ROOT, BuildError
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

ICON = ROOT / "resources" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
_FELT = "#08361e"


def picture(size: int) -> Image.Image:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(size, size))
    image = reader.read().convertToFormat(QImage.Format.Format_RGBA8888)
    if image.isNull():
        raise BuildError(f"{ICON} cannot be drawn: {reader.errorString()}")
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_ico(path: Path) -> Path:
    *smaller, largest = map(picture, SIZES)
    largest.save(path, sizes=[(size, size) for size in SIZES], append_images=smaller)
    return path


def write_banner(path: Path) -> Path:
    """The side of the Windows installer's last page, at twice its size for sharp screens."""
    banner, icon = Image.new("RGB", (2 * 164, 2 * 314), _FELT), picture(256)
    banner.paste(icon, ((banner.width - icon.width) // 2, 64), icon)
    banner.save(path)
    return path


def write_icns(path: Path) -> Path:
    picture(1024).save(path, append_images=[picture(size) for size in (32, 64, 128, 256, 512)])
    return path
