import plistlib
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import project
import pytest

pytest.importorskip("PIL", reason="needs the `package` group")

import icons
import licence_texts
import linux_desktop
import linux_installer
import macos_installer
import python_libraries
import shiboken_support
import windows_installer
from PIL import Image

from hearts_qt.protocol.values import SERVICE_TYPE


def test_macos_is_told_of_game_files_links_and_the_local_network():
    info = plistlib.loads(plistlib.dumps(macos_installer.info_plist()))
    (document,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]

    assert info["CFBundleExecutable"] in project.WINDOW_COMMANDS
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["hearts"]
    assert info["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["hearts"]
    assert info["NSBonjourServices"] == [SERVICE_TYPE.removesuffix(".local.")]
    assert info["NSLocalNetworkUsageDescription"]


@pytest.mark.slow
def test_the_icons_hold_the_smallest_and_the_largest_size(tmp_path):
    with Image.open(icons.write_ico(tmp_path / "hearts.ico")) as icon:
        assert {(16, 16), (256, 256)} <= icon.info["sizes"]
    with Image.open(icons.write_icns(tmp_path / "hearts.icns")) as icon:
        assert icon.size == (1024, 1024)
        assert icon.getpixel((512, 512))[3] == 255


def test_qt_comes_with_the_lgpl_and_the_gpl_that_it_builds_on(tmp_path):
    licence_texts.gather_licences(tmp_path)
    text = (tmp_path / "Qt.txt").read_text("utf-8")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "GNU GENERAL PUBLIC LICENSE" in text


@pytest.mark.parametrize(
    ("name", "holder", "wording"),
    [
        ("OpenSSL", "The OpenSSL Project Authors", "Apache License"),
        ("libffi", "Anthony Green", "Permission is hereby granted"),
        ("mpdecimal", "Stefan Krah", "PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS"),
        ("XZ Utils", "The XZ Utils authors", "Permission to use, copy, modify"),
        ("GCC runtime library", "Free Software Foundation", "RUNTIME LIBRARY EXCEPTION"),
    ],
)
def test_pythons_libraries_come_with_their_holders_and_licences(tmp_path, name, holder, wording):
    licence_texts.gather_licences(tmp_path)
    text = (tmp_path / "Python libraries.txt").read_text("utf-8")
    section = text.split(f"=== {name} ===")[1].split("===")[0]
    assert holder in section
    assert wording in section
    assert not re.search("<<|<owner>|<copyright holders>|Landley|insert GPL", text)


def test_a_library_that_python_brings_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    known = ["libz.so.1", "libpython3.14.so.1.0", "ffi-8.dll", "VCRUNTIME140.dll"]
    names = [*known, "site-packages/PySide6/Qt6Core.dll", "libgdbm.so.6", "libzmq.so.5"]
    entries = [(name, str(tmp_path / "lib" / name), "BINARY") for name in names]
    with pytest.raises(project.BuildError, match=r"for libgdbm\.so\.6, libzmq\.so\.5\.$"):
        python_libraries.require_all_listed(entries)


def test_the_debian_packages_service_starts_the_packages_own_server():
    unit = linux_installer.packaged_unit(project.ROOT / "packaging" / "hearts-server.service")
    assert "ExecStart=/usr/bin/hearts-server --data ${STATE_DIRECTORY}" in unit.splitlines()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux build does this")
def test_shiboken_uses_the_code_that_was_compiled_for_it(tmp_path):
    compiled = [source for _, source, _ in shiboken_support.compiled_support(tmp_path)]
    for source in (tmp_path / "shiboken6" / "files.dir").rglob("*.py"):
        source.unlink()
    code = "import shiboken6, sys; print(sys.modules['shibokensupport.signature.loader'].__file__)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert loaded.strip() in compiled


@pytest.mark.system
@pytest.mark.skipif(not project.find_tool("makensis"), reason="needs NSIS")
def test_the_windows_installers_script_compiles_without_a_warning(tmp_path, monkeypatch):
    program = project.write(tmp_path / project.NAME / "hearts-qt.exe", "a program")
    for name, folder in {"WORK": tmp_path, "DIST": tmp_path, "FROZEN": program.parent}.items():
        monkeypatch.setattr(windows_installer, name, folder)
    windows_installer.prepare()
    (installer,) = windows_installer.wrap()
    assert installer.read_bytes().startswith(b"MZ")


@pytest.mark.system
@pytest.mark.skipif(sys.platform != "linux", reason="the validators are Linux programs")
class TestLinuxDesktopFiles:
    @pytest.fixture
    def share(self, tmp_path):
        linux_desktop.write_desktop_files(tmp_path / "share")
        return tmp_path / "share"

    def test_they_pass_their_validators(self, share, tmp_path):
        linux_desktop.validate_desktop_files(share, tmp_path)
        handled = (share / "applications" / "hearts-qt.desktop").read_text("utf-8")
        assert f"MimeType={project.MIME_TYPE};x-scheme-handler/hearts;" in handled

    def test_they_declare_the_chat_and_ask_for_an_activation_token(self, share):
        (metainfo,) = (share / "metainfo").iterdir()
        chat = ElementTree.parse(metainfo).findtext("content_rating/*[@id='social-chat']")
        assert chat == "intense"
        entry = (share / "applications" / "hearts-qt.desktop").read_text("utf-8")
        assert "StartupNotify=true" in entry.splitlines()

    @pytest.mark.parametrize("folder", ["applications", "metainfo", "mime/packages"])
    def test_a_damaged_one_stops_the_build(self, share, tmp_path, folder):
        (file,) = (share / folder).iterdir()
        shutil.copy(project.ROOT / "LICENSE", file)
        with pytest.raises(project.BuildError):
            linux_desktop.validate_desktop_files(share, tmp_path)
