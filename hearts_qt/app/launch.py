"""From a started Qt to a game on the table."""

import sys
import threading

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from hearts_qt import __version__
from hearts_qt.app.coaching import connect_coaching
from hearts_qt.app.comforts import connect_aids, connect_dialogs, connect_sound, connect_speech
from hearts_qt.app.core import Core
from hearts_qt.app.keeping import connect_keeping, connect_later_launches, connect_opening
from hearts_qt.app.language import chosen_language, install_language
from hearts_qt.app.network import connect_network
from hearts_qt.app.options import Options
from hearts_qt.controllers.home import home_folder
from hearts_qt.controllers.opener import Opener
from hearts_qt.controllers.preferences import WELCOMED
from hearts_qt.controllers.settings import Settings
from hearts_qt.controllers.single_instance import NoAnswerError, SingleInstance
from hearts_qt.resources import resource_path


def open_settings() -> Settings:
    return Settings(home_folder() / "settings.ini")


def open_window(
    settings: Settings, options: Options, instance: SingleInstance | None = None
) -> Core:
    """The whole app, shown, with its first game begun."""
    core = Core(home_folder(), settings)
    connect_dialogs(core)
    connect_aids(core)
    connect_sound(core)
    connect_speech(core)
    keeper = connect_keeping(core)
    opener = connect_opening(core, keeper)
    desk = connect_coaching(core, keeper)
    connect_network(core, keeper, opener, desk)
    if instance is not None:
        connect_later_launches(core, opener, instance)
    _begin(core, opener, options)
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
    instance = SingleInstance(home_folder())
    if not _is_first_launch(instance, options):
        return 0
    core = open_window(settings, options, instance)
    sys.excepthook = lambda _kind, error, _traceback: core.trouble.report(error)
    threading.excepthook = lambda hook: core.trouble.report(hook.exc_value or hook.exc_type())
    application.aboutToQuit.connect(core.window.close)
    return application.exec()


def _begin(core: Core, opener: Opener, options: Options) -> None:
    if opener.begin(options.request()):
        return
    if core.settings.get(WELCOMED):
        core.starter.new_game()
    else:
        core.panels.welcome(core.settings)


def _is_first_launch(instance: SingleInstance, options: Options) -> bool:
    try:
        return instance.claim_or_hand_over(options.request())
    except NoAnswerError:
        text = QApplication.translate(
            "Launch", "Hearts is already running with the folder {path}, but does not answer."
        )
        sys.exit(text.format(path=home_folder()))
