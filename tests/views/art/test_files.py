import gzip
import struct

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageWriter

from hearts_qt.views.art.files import ArtError, load_picture
from hearts_qt.views.art.theme_deck import ThemeDeck

either_loader = pytest.mark.parametrize("load", [ThemeDeck, load_picture])


def red_picture(width, height):
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    return picture


@either_loader
def test_a_missing_file_is_named_even_with_braces_in_its_name(load, tmp_path):
    with pytest.raises(ArtError, match=r"\{gone\}\.svg” does not exist"):
        load(tmp_path / "{gone}.svg")


@either_loader
def test_a_folder_is_refused(load, tmp_path):
    with pytest.raises(ArtError, match="is not a file"):
        load(tmp_path)


@either_loader
def test_a_huge_file_is_refused(load, tmp_path):
    path = tmp_path / "huge"
    with path.open("wb") as file:
        file.truncate(32_000_001)
    with pytest.raises(ArtError, match="huge” is larger than 32 MB"):
        load(path)


@either_loader
def test_a_small_file_that_unpacks_to_gigabytes_is_refused(load, tmp_path):
    path = tmp_path / "bomb.svgz"
    path.write_bytes(gzip.compress(bytes(1_000_000)) * 4000)
    with pytest.raises(ArtError, match="unpacks to more than 32 MB"):
        load(path)


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp"])
def test_a_picture_is_read_whatever_its_name_says(tmp_path, kind):
    path = tmp_path / "été.gif"
    assert QImageWriter(str(path), kind.encode()).write(red_picture(30, 20))
    picture = load_picture(path)
    assert picture.size() == QSize(30, 20)
    assert picture.pixelColor(5, 5).red() > 250


def test_a_very_wide_picture_is_scaled_down(tmp_path):
    path = tmp_path / "panorama.png"
    red_picture(7680, 20).save(str(path))
    assert load_picture(path).size() == QSize(3840, 10)


def test_a_photo_taken_on_its_side_is_turned_upright(tmp_path):
    path = tmp_path / "photo.jpg"
    red_picture(30, 20).save(str(path))
    orientation = struct.pack(">2sHIHHHIHHI", b"MM", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    exif = b"\xff\xe1" + struct.pack(">H", len(orientation) + 8) + b"Exif\0\0" + orientation
    path.write_bytes(b"\xff\xd8" + exif + path.read_bytes()[2:])
    assert load_picture(path).size() == QSize(20, 30)


def test_a_picture_with_too_many_pixels_is_refused_from_its_header(tmp_path):
    path = tmp_path / "vast.ppm"
    path.write_bytes(b"P6 9000 9000 255\n")
    with pytest.raises(ArtError, match="more than 64 megapixels"):
        load_picture(path)


@pytest.mark.parametrize("kept_bytes", [0, 20, 100])
def test_a_cut_picture_is_refused_without_noise(tmp_path, kept_bytes, capfd):
    path = tmp_path / "cut.png"
    red_picture(300, 200).save(str(path))
    path.write_bytes(path.read_bytes()[:kept_bytes])
    with pytest.raises(ArtError, match=r"cut\.png” is damaged"):
        load_picture(path)
    assert capfd.readouterr().err == ""
