"""Gathers the licences that the frozen app's libraries do not bring in their own metadata."""

import re
import sys
import sysconfig
from importlib import metadata, resources
from pathlib import Path

from project import BuildError, filled_in, write
from python_libraries import LIBRARIES, Library

# A template's line for the holder is a blank, or names the licence's first user.
_SAMPLE_LINE = re.compile(r"^(Copyright .*(<year>|Rob Landley)|insert GPL).*\s*", re.MULTILINE)
_VARIABLE = re.compile(r"<<var;name=\w+;original=(.*?);match=.*?>>")


def gather_licences(folder: Path) -> None:
    """The About dialog shows each file under its name."""
    # The LGPL is written as additions to the GPL, so it asks for both.
    lgpl = "\n\n".join((filled_in("qt-notice.txt"), _spdx("LGPL-3.0"), _spdx("GPL-3.0")))
    for name in ("Qt", "PySide6_Essentials", "shiboken6"):
        write(folder / f"{name}.txt", lgpl)
    write(folder / "Python.txt", _python_licence())
    sections = (filled_in("python-notice.txt"), *map(_section, LIBRARIES))
    write(folder / "Python libraries.txt", "\n\n".join(sections))
    # Its bootloader is the program that starts Python.
    copying = next(f for f in metadata.files("pyinstaller") or () if f.name == "COPYING.txt")
    write(folder / "PyInstaller.txt", copying.read_text("utf-8"))
    if sys.platform == "linux":
        write(folder / "ICU.txt", _spdx("ICU"))


def _section(library: Library) -> str:
    texts = (_SAMPLE_LINE.sub("", _spdx(identifier)) for identifier in library.licences)
    wordings = (_VARIABLE.sub(r"\1", text).strip() for text in texts)
    return "\n\n".join((f"=== {library.name} ===", library.notice, *wordings)) + "\n"


def _spdx(identifier: str) -> str:
    return (resources.files("spdx") / "data" / f"{identifier}.txt").read_text("utf-8")


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))):
        return file.read_text("utf-8")
    raise BuildError(f"This Python has no LICENSE.txt in {folders[0]} or {folders[1]}.")
