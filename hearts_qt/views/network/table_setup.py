"""The rules, aids and password of a new table, whether it is hosted here or on a server."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.preferences import CLOCK, HINTS
from hearts_qt.controllers.settings.kept_rules import keep, kept_rules, store_kept_rules
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.protocol.requests import Create
from hearts_qt.protocol.values import MAX_PASSWORD_LENGTH, Setup, TableRules, one_line
from hearts_qt.rules import OpeningLead, Rules
from hearts_qt.translation import tr
from hearts_qt.views.forms.table_rules_dialog import Ui_TableRulesDialog
from hearts_qt.views.forms.table_setup import Ui_TableSetup
from hearts_qt.views.network.joining.join_step import JoinStep
from hearts_qt.views.settings.rules_list import RulesList
from hearts_qt.views.widgets.messages import open_dialog
from hearts_qt.views.widgets.page_keys import PageKeys


class TableSetup(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_TableSetup()
        self.ui.setupUi(self)
        self._listed = RulesList(self.ui.rules)
        self.ui.password.setMaxLength(MAX_PASSWORD_LENGTH)
        self.ui.change_rules.clicked.connect(self._change_rules)

    def load(self, settings: Settings) -> None:
        usual = Setup(TableRules(settings.rules()), settings.get(HINTS), settings.get(CLOCK))
        self.show_setup(usual, settings)

    def show_setup(self, setup: Setup, settings: Settings) -> None:
        self._settings = settings
        self._listed.show(setup.rules.value, kept_rules(settings))
        self.ui.hints.setChecked(setup.hints)
        self.ui.clock.setChecked(setup.clock)

    def save(self, settings: Settings) -> Create:
        hints, clock = self.ui.hints.isChecked(), self.ui.clock.isChecked()
        settings.set(HINTS, hints)
        settings.set(CLOCK, clock)
        # A mix that was made for a table is offered again for the next.
        for rules in (*self._listed.kept, self._listed.rules):
            if rules != settings.rules():
                keep(settings, rules)
        password = one_line(self.ui.password.text(), MAX_PASSWORD_LENGTH)
        return Create(Setup(TableRules(self._listed.rules), hints, clock), password)

    def _change_rules(self) -> None:
        dialog = TableRulesDialog(self._listed, self)
        dialog.chosen.connect(self._take_rules)
        open_dialog(dialog)

    def _take_rules(self, rules: Rules, kept: dict[Rules, str]) -> None:
        store_kept_rules(self._settings, kept)
        self._listed.show(rules, kept)


class TableRulesDialog(JoinStep):
    """Reuses the rules page of the settings for one table, and stores nothing."""

    chosen = Signal(object, object)
    """The table's `Rules`, and the player's mixes with their names."""

    def __init__(self, listed: RulesList, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_TableRulesDialog()
        self.ui.setupUi(self)
        self.set_up(self.ui, tr("OK"))
        form = self.ui.page.ui
        west = form.opening_lead.findData(str(OpeningLead.WEST))
        form.opening_lead.setItemText(west, tr("The second seat, always"))
        form.preset_description.hide()
        PageKeys(form.details)
        self.ui.page.listed.kept = dict(listed.kept)
        self.ui.page.show_rules(listed.rules)

    def proceed(self) -> None:
        if problem := self.ui.page.problem():
            self.show_problem(problem)
        else:
            self.chosen.emit(self.ui.page.rules(), self.ui.page.listed.kept)
            self.accept()
