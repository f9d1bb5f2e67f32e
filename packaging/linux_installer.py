"""A Debian package, and an archive that runs from wherever it is unpacked."""

import os
import platform
import re
import shutil
from pathlib import Path

import linux_desktop
from project import (
    COMMANDS,
    DIST,
    FROZEN,
    NAME,
    ROOT,
    VERSION,
    WORK,
    BuildError,
    filled_in,
    run,
    write,
)

TOOLS = linux_desktop.TOOLS | {
    "dpkg-deb": "apt install dpkg",
    "dpkg-shlibdeps": "apt install dpkg-dev",
    "objdump": "apt install binutils",
    "strip": "apt install binutils",
    "xz": "apt install xz-utils",
}
PROGRAMS = FROZEN

_PACKAGE = WORK / "debian" / NAME
_SHARE = _PACKAGE / "usr" / "share"
_X11_PACKAGES = ("cursor0", "icccm4", "image0", "keysyms1", "render-util0", "util1")
# Higher levels take four times as long, for a tenth of the size.
_XZ_LEVEL = 3


def prepare() -> None:
    os.umask(0o022)
    linux_desktop.write_desktop_files(_SHARE)
    linux_desktop.validate_desktop_files(_SHARE, WORK / "validation")
    for package in (f"libxcb-{name}" for name in _X11_PACKAGES):
        notice = Path("/usr/share/doc", package, "copyright")
        if not notice.exists():
            raise BuildError(f"The library {package} is missing (apt install {package}).")
        write(WORK / "licences" / "XCB utilities" / f"{package}.txt", notice.read_text("utf-8"))


def strip_python() -> None:
    """A Python built from source brings 8 MB of debug data. Strip can break other libraries."""
    for file in (*FROZEN.rglob("libpython*.so*"), *FROZEN.rglob("lib-dynload/*.so")):
        if ".debug_info" in run("objdump", "--section-headers", file):
            run("strip", "--strip-debug", file)


def wrap() -> list[Path]:
    return [_debian_package(), _portable_archive()]


def _portable_archive() -> Path:
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ["--owner=0", "--group=0", f"--use-compress-program=xz -{_XZ_LEVEL}"]
    run("tar", "--create", *options, "--file", archive, "--directory", WORK, FROZEN.name)
    return archive


def _debian_package() -> Path:
    usr = _PACKAGE / "usr"
    installed = shutil.copytree(FROZEN, usr / "lib" / NAME, symlinks=True)
    (usr / "bin").mkdir()
    for command in COMMANDS:
        (usr / "bin" / command).symlink_to(f"../lib/{NAME}/{command}")
    # With no maintainer script, nothing enables a service.
    for unit in (ROOT / "packaging").glob("*.service"):
        write(usr / "lib" / "systemd" / "system" / unit.name, packaged_unit(unit))
    licence = (ROOT / "LICENSE").read_text("utf-8")
    write(_SHARE / "doc" / NAME / "copyright", filled_in("copyright", LICENCE=licence))

    architecture = run("dpkg", "--print-architecture").strip()
    control = filled_in(
        "control",
        ARCHITECTURE=architecture,
        DEPENDS=_needed_packages(installed),
        KILOBYTES=run("du", "-sk", usr).split()[0],
    )
    write(_PACKAGE / "DEBIAN" / "control", control)
    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{_XZ_LEVEL}", "--build", _PACKAGE, package)
    return package


def packaged_unit(unit: Path) -> str:
    """As written, it starts the command from a virtual environment, which the package lacks."""
    return re.sub(r"(?m)^ExecStart=\S*/", "ExecStart=/usr/bin/", unit.read_text("utf-8"))


def _needed_packages(folder: Path) -> str:
    """Read from the binaries. A desktop without GTK has no use for Qt's GTK theme."""
    files = [file for file in folder.rglob("*.so*") if not file.is_symlink()]
    libraries = [file for file in files if _is_binary(file) and "gtk" not in file.name]
    private = sorted({f"-l{library.parent}" for library in libraries if library.name[:3] == "lib"})
    write(WORK / "debian" / "control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    (_PACKAGE / "DEBIAN").mkdir()
    options = ["-O", "--warnings=0", "--ignore-missing-info", *private]
    found = run("dpkg-shlibdeps", *options, folder / NAME, *libraries, cwd=WORK)
    return found.strip().removeprefix("shlibs:Depends=")


def _is_binary(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"
