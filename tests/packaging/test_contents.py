import sys
from pathlib import Path

import contents
import project
import pytest

QT = "PySide6/Qt"


def is_kept(destination, source="/site-packages/file", kind="BINARY"):
    return bool(contents.trimmed([(destination, source, kind)]))


@pytest.mark.parametrize(
    "destination",
    [
        f"{QT}/lib/libQt6DBus.so.6",
        f"{QT}/lib/libicuuc.so.73",
        f"{QT}/plugins/platforms/libqwayland.so",
        f"{QT}/plugins/platforms/libqcocoa.dylib",
        f"{QT}/plugins/platformthemes/libqgtk3.so",
        f"{QT}/plugins/styles/libqmacstyle.dylib",
        f"{QT}/translations/qtbase_en.qm",
        "PySide6/plugins/styles/qmodernwindowsstyle.dll",
        "hearts_qt/resource_files/translations/hearts_en.qm",
    ],
)
def test_native_looks_wayland_and_accessibility_are_kept(destination):
    assert is_kept(destination)


@pytest.mark.parametrize(
    "destination",
    [
        f"{QT}/lib/libQt6Quick.so.6",
        f"{QT}/lib/QtQml.framework/Versions/A/QtQml",
        f"{QT}/plugins/platforms/libqvnc.so",
        f"{QT}/translations/qt_help_en.qm",
        "PySide6/opengl32sw.dll",
        "icuuc.dll",
        "mscms.dll",
    ],
)
def test_unused_parts_of_qt_and_parts_of_windows_are_left_out(destination):
    assert not is_kept(destination)


def test_the_systems_libraries_stay_the_systems_but_for_python_and_the_rare_ones(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    names = ["libssl.so.3", "libglib-2.0.so.0", "libpython3.11.so.1.0", "libxcb-cursor.so.0"]
    assert [name for name in names if is_kept(name, f"/usr/lib/{name}")] == names[2:]


def test_a_library_that_python_brings_replaces_the_systems(tmp_path, monkeypatch):
    own = project.write(tmp_path / "lib" / "libssl.so.3", "")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    found = [("libssl.so.3", "/usr/lib/libssl.so.3", "BINARY")]
    assert contents.trimmed(found) == [("libssl.so.3", str(own), "BINARY")]


def test_new_modules_resources_and_languages_are_found(tmp_path, monkeypatch):
    for name in (
        "hearts_qt/new/__init__.py",
        "hearts_qt/new/lazy.py",
        "hearts_qt/lab/training/ppo.py",
        "resources/new/picture.webp",
        "resources/generators/picture.py",
        "resources/translations/hearts_it.ts",
    ):
        project.write(tmp_path / name, "")
    monkeypatch.setattr(contents, "ROOT", tmp_path)

    assert contents.own_modules() == ["hearts_qt.new", "hearts_qt.new.lazy"]
    assert list(contents.resource_files()) == [Path("new/picture.webp")]
    assert is_kept(f"{QT}/translations/qtbase_it.qm")
    assert not is_kept(f"{QT}/translations/qtbase_de.qm")


def test_the_dependencies_own_dependencies_count_but_not_the_extras():
    needed = project.dependencies()
    assert {"zeroconf", "ifaddr", "shiboken6"} <= needed
    assert not {"torch", "pytest"} & needed


def test_each_missing_tool_is_named_with_its_source(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(project.BuildError, match=r"one \(apt install a\), two \(apt install b\)"):
        project.require_tools({"one": "apt install a", "two": "apt install b"})
