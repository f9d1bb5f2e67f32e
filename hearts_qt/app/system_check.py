"""Says what to install when Qt cannot start, where Qt itself would abort."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hearts_qt.app.application import Application

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libxkbcommon0 libdbus-1-3 libgssapi-krb5-2 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


def start_qt() -> "Application":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        from hearts_qt.app.application import Application
    except ImportError as error:
        sys.exit(_missing_library(str(error)))

    warnings: list[str] = []

    def on_message(kind: QtMsgType, _context: object, text: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            print(_diagnosis([*warnings, text]), file=sys.stderr, flush=True)
            # Qt aborts as soon as this handler returns.
            os._exit(1)
        warnings.append(text)

    qInstallMessageHandler(on_message)
    application = Application(["hearts-qt"])
    qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)
    return application


def _diagnosis(messages: list[str]) -> str:
    if sys.platform == "linux" and os.environ.get("QT_QPA_PLATFORM", "xcb") == "xcb":
        if problem := _why_x11_cannot_load():
            return _missing_library(problem)
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        cause = f"the display {display} does not answer" if display else "there is no display"
        return (
            f"Hearts cannot start: {cause}.\n"
            "Start it from a desktop, or install a virtual screen and start it with xvfb-run:\n"
            "  sudo apt install xvfb xauth"
        )
    return "\n".join(["Hearts cannot start.", *messages])


def _why_x11_cannot_load() -> str | None:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return str(error)
    return None


def _missing_library(problem: str) -> str:
    message = f"Hearts cannot start, as Qt lacks a library: {problem}"
    if sys.platform == "linux":
        message += (
            f"\nOn Debian or Ubuntu, install them all with:\n  sudo apt install {DEBIAN_PACKAGES}"
        )
    return message
