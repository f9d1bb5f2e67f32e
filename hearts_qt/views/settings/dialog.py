"""The settings dialog. Nothing is stored until OK."""

from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QWidget

from hearts_qt.controllers.settings.preferences import OPPONENT_LEVELS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.rules import Rules
from hearts_qt.translation import tr
from hearts_qt.views.forms.settings_dialog import Ui_SettingsDialog
from hearts_qt.views.settings.page import Page
from hearts_qt.views.widgets.messages import open_dialog
from hearts_qt.views.window.key_bindings import KeyBindings
from hearts_qt.views.window.main_window import WINDOW_FRAME

_Button = QDialogButtonBox.StandardButton


class SettingsDialog(QDialog):
    new_game_requested = Signal()
    """The player has changed the rules or a level, and agreed to start a new game."""

    def __init__(
        self,
        settings: Settings,
        key_bindings: KeyBindings,
        current_rules: Rules | None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.ui = Ui_SettingsDialog()
        self.ui.setupUi(self)
        self._settings = settings
        self._current_rules = current_rules
        self._pages: dict[str, Page] = {
            "players": self.ui.players,
            "rules": self.ui.rules,
            "play": self.ui.play,
            "aids": self.ui.aids,
            "keys": self.ui.keys,
        }
        self.ui.keys.list_commands(key_bindings)
        for page in self._pages.values():
            page.load(settings)
            page.edited.connect(self._check)
            self.ui.page_list.addItem(page.windowTitle())
        restore = self.ui.buttons.button(_Button.RestoreDefaults)
        restore.setToolTip(tr("Restores every page. Nothing is stored until you choose OK."))
        restore.clicked.connect(self._restore_defaults)
        self.show_page("players")
        self._check()
        self._grow_to_pages()

    def show_page(self, name: str) -> None:
        """The name is "players", "rules", "play", "aids" or "keys"."""
        self.ui.page_list.setCurrentRow(self.ui.pages.indexOf(self._pages[name]))

    def accept(self) -> None:
        if self._problem():
            return
        earlier_rules, earlier_levels = self._settings.rules(), self._levels()
        for page in self._pages.values():
            page.save(self._settings)
        if self._current_rules is None:
            super().accept()
        elif self._settings.rules() not in (earlier_rules, self._current_rules):
            self._offer_new_game(tr("The new rules apply from the next game."))
        elif self._levels() != earlier_levels:
            self._offer_new_game(tr("The new opponents play from the next game."))
        else:
            super().accept()

    def _grow_to_pages(self) -> None:
        """A large font needs a larger dialog. Pages scroll only where the screen is too small."""
        self.ensurePolished()
        self.ui.main_layout.activate()
        pages, given = self.ui.scrolled, self.ui.scroller.size()
        width = max(given.width(), pages.minimumSizeHint().width())
        needed = QSize(width, pages.heightForWidth(width)).expandedTo(given)
        room = self.screen().availableSize().shrunkBy(WINDOW_FRAME)
        self.resize((self.size() + needed - given).boundedTo(room))

    def _levels(self) -> list[str]:
        return [self._settings.get(level) for level in OPPONENT_LEVELS]

    def _problem(self) -> str:
        return next(filter(None, (page.problem() for page in self._pages.values())), "")

    def _check(self) -> None:
        problem = self._problem()
        self.ui.problem.setText(problem)
        self.ui.problem.setVisible(bool(problem))
        self.ui.buttons.button(_Button.Ok).setEnabled(not problem)

    def _restore_defaults(self) -> None:
        for page in self._pages.values():
            page.restore_defaults()

    def _offer_new_game(self, text: str) -> None:
        # When two dialogs close at once, some window managers leave no window active.
        self.hide()
        offer = QMessageBox(self.parentWidget() or self)
        offer.setIcon(QMessageBox.Icon.Question)
        offer.setWindowTitle(self.windowTitle())
        offer.setText(text)
        offer.setInformativeText(tr("Do you want to start that game now?"))
        offer.addButton(tr("&Start New Game"), QMessageBox.ButtonRole.AcceptRole)
        stay = offer.addButton(tr("&Finish This Game"), QMessageBox.ButtonRole.RejectRole)
        offer.setDefaultButton(stay)
        offer.setEscapeButton(stay)
        # A `partial` that held the two dialogs would crash PySide when they are deleted.
        offer.finished.connect(self._finish)
        open_dialog(offer)

    def _finish(self) -> None:
        offer = cast(QMessageBox, self.sender())
        super().accept()
        if offer.buttonRole(offer.clickedButton()) is QMessageBox.ButtonRole.AcceptRole:
            self.new_game_requested.emit()
