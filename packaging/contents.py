"""Decides what goes into the frozen app. New modules, resources and commands are found here."""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name
from project import NAME, ROOT, dependencies

Entry = tuple[str, str, str]
"""A line in PyInstaller's table of contents: where it goes, where it comes from, and its kind."""

TRAINING = "hearts_qt.lab.training"
UNUSED_STANDARD_MODULES = ("_tkinter", "curses", "pydoc_data", "readline", "tkinter", "unittest")
# Most Linux desktops lack some of these. All other libraries are the system's own.
_X11_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")

_FOUND_BY_THEIR_HOOKS = {"cffi", "numpy", "pycparser", "pyside6-essentials", "shiboken6", NAME}
_UNUSED = re.compile(
    r"""
      Qt6?(EglFS|EglFs|Pdf|Qml|Quick|VirtualKeyboard)
    | plugins/(egldeviceintegrations|generic|networkinformation|xcbglintegrations)/
    | plugins/platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)
    | plugins/\w+/(lib)?(qpdf|qtvirtualkeyboard)
    | opengl32sw\.dll
    # These are parts of Windows itself.
    | (^|/)(api-ms-win-.*|bcrypt.*|icu(uc|dt|in)?\d*|mscms|ucrtbase)\.dll$
    # This one names the folder that the build ran in.
    | direct_url\.json$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def own_modules() -> list[str]:
    files = (ROOT / "hearts_qt").rglob("*.py")
    paths = (file.relative_to(ROOT).with_suffix("").parts for file in files)
    names = (".".join(path).removesuffix(".__init__") for path in paths)
    return sorted(name for name in names if not name.startswith(TRAINING))


def resource_files() -> Iterator[Path]:
    """Without the sources that they are made from."""
    for file in sorted((ROOT / "resources").rglob("*")):
        if file.is_file() and file.suffix not in {".py", ".pyc", ".ts"}:
            yield file.relative_to(ROOT / "resources")


def packages_to_take_whole() -> list[str]:
    """Libraries import by name, or from compiled code, where PyInstaller cannot follow."""
    whole = dependencies() - _FOUND_BY_THEIR_HOOKS
    return [package for package, owners in _installed_packages() if owners & whole]


def packages_to_leave_out() -> list[str]:
    """Development tools, which would otherwise come in through the libraries' optional imports."""
    needed = dependencies()
    unneeded = (package for package, owners in _installed_packages() if not owners & needed)
    # PyInstaller's own helpers for run time are among them.
    return [package for package in unneeded if "pyi" not in package.lower()]


def _installed_packages() -> Iterator[tuple[str, set[str]]]:
    for package, owners in metadata.packages_distributions().items():
        if package.isidentifier() and package not in {*sys.stdlib_module_names, "__pycache__"}:
            yield package, set(map(canonicalize_name, owners))


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in map(_prefer_pythons_library, entries) if _is_wanted(*entry)]


def _prefer_pythons_library(entry: Entry) -> Entry:
    """Conda's Python needs its own OpenSSL, but PyInstaller finds the system's first, for Qt."""
    destination, source, kind = entry
    own = Path(sys.base_prefix, "lib", destination)
    if kind == "BINARY" and source.startswith(_SYSTEM_FOLDERS) and own.is_file():
        return destination, str(own), kind
    return entry


def _is_wanted(destination: str, source: str, kind: str) -> bool:
    path = Path(destination)
    if _UNUSED.search(path.as_posix()):
        return False
    if path.suffix == ".qm" and "PySide6" in path.parts:
        return path.stem in {f"qtbase_{language}" for language in _languages()}
    if kind == "BINARY" and len(path.parts) == 1 and source.startswith(_SYSTEM_FOLDERS):
        return path.name.startswith("libpython") or bool(_X11_HELPERS.match(path.name))
    return True


def _languages() -> set[str]:
    catalogues = (ROOT / "resources" / "translations").glob("hearts_*.ts")
    return {catalogue.stem.removeprefix("hearts_") for catalogue in catalogues}
