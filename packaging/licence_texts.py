"""Gathers the licences that the frozen app's libraries do not bring in their own metadata."""

import sys
import sysconfig
from importlib import metadata, resources
from pathlib import Path

from project import BuildError, filled_in, write


def gather_licences(folder: Path) -> None:
    """The About dialog shows each file under its name."""
    # The LGPL is written as additions to the GPL, so it asks for both.
    lgpl = "\n\n".join((filled_in("qt-notice.txt"), _spdx("LGPL-3.0"), _spdx("GPL-3.0")))
    for name in ("Qt", "PySide6_Essentials", "shiboken6"):
        write(folder / f"{name}.txt", lgpl)
    write(folder / "Python.txt", _python_licence())
    # Its bootloader is the program that starts Python.
    copying = next(f for f in metadata.files("pyinstaller") or () if f.name == "COPYING.txt")
    write(folder / "PyInstaller.txt", copying.read_text("utf-8"))
    if sys.platform == "linux":
        write(folder / "ICU.txt", _spdx("ICU"))


def _spdx(identifier: str) -> str:
    return (resources.files("spdx") / "data" / f"{identifier}.txt").read_text("utf-8")


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for file in (file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))):
        return file.read_text("utf-8")
    raise BuildError(f"This Python has no LICENSE.txt in {folders[0]} or {folders[1]}.")
