"""`hearts-qt --self-check`: checks, unattended, that every part of an installed app works."""

import logging
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from logging.handlers import BufferingHandler
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from hearts_qt.app.language import install_language
from hearts_qt.app.self_check.code import check_bots, check_inventory, check_modules
from hearts_qt.app.self_check.game import check_game
from hearts_qt.app.self_check.history import check_history
from hearts_qt.app.self_check.resources import check_languages, check_page, check_resources
from hearts_qt.controllers.unexpected import log_uncaught_exceptions

Check = Callable[[], str]
"""A check returns a summary of what it verified, or raises."""


def self_check(application: QApplication) -> int:
    # A check that logs an error fails.
    log_uncaught_exceptions()
    install_language(application, "en")
    checks = (check_inventory, check_modules, check_resources, check_languages, check_bots)
    with TemporaryDirectory(prefix="hearts-qt-", ignore_cleanup_errors=True) as home:
        os.environ["HEARTS_QT_HOME"] = home
        return 0 if run_checks((*checks, check_page, check_history, check_game)) else 1


def run_checks(checks: Iterable[Check]) -> bool:
    """Runs every check, even after a failure. A check that logs a warning has failed."""
    all_passed = True
    for check in checks:
        warnings = BufferingHandler(sys.maxsize)
        warnings.setLevel(logging.WARNING)
        logging.getLogger().addHandler(warnings)
        try:
            found, faults = check(), []
        except Exception as error:
            found, faults = "", traceback.format_exception_only(error)
        finally:
            logging.getLogger().removeHandler(warnings)
        faults += map(warnings.format, warnings.buffer)
        name = check.__name__.removeprefix("check_")
        _say(f"FAILED {name}: {' '.join(faults).strip()}" if faults else f"ok     {name}: {found}")
        all_passed = all_passed and not faults
    return all_passed


def _say(line: str) -> None:
    # A console may lack the letters of a path, and a Windows app may have no console at all.
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)
