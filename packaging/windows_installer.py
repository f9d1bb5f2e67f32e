"""A per-user NSIS installer."""

from pathlib import Path

import icons
from packaging.version import Version
from project import (
    COMMANDS,
    DIST,
    FROZEN,
    NAME,
    PUBLISHER,
    TITLE,
    VERSION,
    WINDOW_COMMANDS,
    WORK,
    filled_in,
    run,
)

TOOLS = {"makensis": "winget install NSIS.NSIS"}
PROGRAMS = FROZEN

_NUMBERS = (*Version(VERSION).release, 0, 0, 0)[:4]
_ENGLISH, _UNICODE = 0x0409, 0x04B0


def prepare() -> None:
    icons.write_ico(WORK / "hearts.ico")
    icons.write_banner(WORK / "banner.bmp")


def program_details(command: str) -> dict[str, object]:
    """What Explorer shows of a program."""
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE if command in WINDOW_COMMANDS else command,
        "FileVersion": VERSION,
        "InternalName": command,
        "LegalCopyright": f"© {PUBLISHER}",
        "OriginalFilename": f"{command}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(*text) for text in texts.items()]
    version = info.VSVersionInfo(
        info.FixedFileInfo(_NUMBERS, _NUMBERS),
        [
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
    return {"icon": str(WORK / "hearts.ico"), "version": version}


def wrap() -> list[Path]:
    size = sum(file.stat().st_size for file in FROZEN.rglob("*") if file.is_file())
    script = filled_in(
        "installer.nsi",
        FOUR_NUMBERS=".".join(map(str, _NUMBERS)),
        KILOBYTES=str(size // 1024),
        EACH_PROGRAM="\n  ".join(f'!insertmacro ${{action}} "{name}.exe"' for name in COMMANDS),
    )
    # Without the byte-order mark, NSIS reads it in the system's code page.
    (WORK / "installer.nsi").write_text(script, "utf-8-sig")
    run("makensis", "-V2", "-WX", "installer.nsi", cwd=WORK)
    return [(WORK / "hearts-setup.exe").replace(DIST / f"{NAME}-{VERSION}-windows-setup.exe")]
