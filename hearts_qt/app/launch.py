"""From a started Qt to a game on the table."""

import sys
import threading

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from hearts_qt import __version__
from hearts_qt.app.comforts import connect_aids, connect_dialogs, connect_sound, connect_speech
from hearts_qt.app.core import Core
from hearts_qt.app.keeping import connect_keeping
from hearts_qt.app.language import chosen_language, install_language
from hearts_qt.app.options import Options
from hearts_qt.controllers.home import home_folder
from hearts_qt.controllers.preferences import WELCOMED
from hearts_qt.controllers.settings import Settings
from hearts_qt.resources import resource_path
from hearts_qt.rules import PRESETS


def open_settings() -> Settings:
    return Settings(home_folder() / "settings.ini")


def open_window(settings: Settings, options: Options) -> Core:
    """The whole app, shown, with its first game begun."""
    core = Core(home_folder(), settings)
    connect_dialogs(core)
    connect_aids(core)
    connect_sound(core)
    connect_speech(core)
    connect_keeping(core)
    _begin(core, options)
    core.window.show()
    return core


def run(application: QApplication, options: Options) -> int:
    application.setApplicationName("hearts-qt")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("hearts-qt")
    application.setWindowIcon(QIcon(str(resource_path("icon.svg"))))
    # By default a thinking bot would keep the GIL for a third of a frame at a time.
    sys.setswitchinterval(0.001)
    settings = open_settings()
    install_language(application, chosen_language(settings))
    core = open_window(settings, options)
    sys.excepthook = lambda _kind, error, _traceback: core.trouble.report(error)
    threading.excepthook = lambda hook: core.trouble.report(hook.exc_value or hook.exc_type())
    application.aboutToQuit.connect(core.window.close)
    return application.exec()


def _begin(core: Core, options: Options) -> None:
    if options.deal is not None or options.preset is not None:
        core.starter.new_game(options.deal, PRESETS[options.preset] if options.preset else None)
    elif core.settings.get(WELCOMED):
        core.starter.new_game()
    else:
        core.panels.welcome(core.settings)
