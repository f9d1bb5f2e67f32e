"""Opens the dialogs of the menus. None is imported before it is wanted."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.settings.kept_rules import kept_rules
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.table.playback import Playback
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.widgets.messages import open_dialog
from hearts_qt.views.window.key_bindings import KeyBindings
from hearts_qt.views.window.main_window import MainWindow
from hearts_qt.wording.titles import rules_title


class Dialogs(QObject):
    new_game_requested = Signal()

    def __init__(
        self,
        window: MainWindow,
        settings: Settings,
        keys: KeyBindings,
        playback: Playback,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._keys = keys
        self._playback = playback
        self._appearance = appearance
        window.ui.settings.triggered.connect(self._open_settings)
        window.ui.appearance.triggered.connect(self._open_appearance)
        window.ui.how_to_play.triggered.connect(lambda: self._open_help("rules"))
        window.ui.key_help.triggered.connect(lambda: self._open_help("keys"))
        window.ui.about.triggered.connect(self._open_about)

    def _open_settings(self) -> None:
        from hearts_qt.views.settings.dialog import SettingsDialog

        view = self._playback.view
        # New rules are no reason to walk out on other people.
        is_own_game = not (self._playback.is_live or self._playback.is_practice)
        is_playing = bool(view.hand or view.tricks) and is_own_game
        rules = view.rules if is_playing and not view.winners else None
        dialog = SettingsDialog(self._settings, self._keys, rules, self._window)
        dialog.new_game_requested.connect(self.new_game_requested)
        open_dialog(dialog)

    def _open_appearance(self) -> None:
        from hearts_qt.views.appearance.dialog import AppearanceDialog

        open_dialog(AppearanceDialog(self._settings, self._window))

    def _open_help(self, topic: str) -> None:
        from hearts_qt.views.help.dialog import HelpDialog

        rules, commands = self._playback.view.rules, self._window.commands()
        title, is_live = rules_title(rules, kept_rules(self._settings)), self._playback.is_live
        dialog = HelpDialog(
            rules, title, commands, self._appearance, self._window, is_networked=is_live
        )
        dialog.show_topic(topic)
        open_dialog(dialog)

    def _open_about(self) -> None:
        from hearts_qt.views.help.about import AboutDialog

        open_dialog(AboutDialog(self._window))
