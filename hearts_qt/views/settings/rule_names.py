"""The buttons that name, rename and delete the mix of rules that is on show."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QInputDialog, QLineEdit, QPushButton

from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import PRESETS, Rules, preset_name
from hearts_qt.rules.differences import nearest_preset
from hearts_qt.translation import tr
from hearts_qt.views.settings.rules_list import RulesList
from hearts_qt.views.widgets.messages import confirm, open_dialog
from hearts_qt.wording.titles import preset_title


class RuleNames(QObject):
    changed = Signal(object)
    """The `Rules` that are on show now."""

    def __init__(self, listed: RulesList, name: QPushButton, delete: QPushButton) -> None:
        super().__init__(name)
        self._listed = listed
        self._name_button = name
        self._delete_button = delete
        name.clicked.connect(self._rename)
        delete.clicked.connect(self._delete)

    def update_buttons(self, *, are_rules_valid: bool) -> None:
        rules = self._listed.rules
        is_own = are_rules_valid and preset_name(rules) is None
        self._name_button.setEnabled(is_own)
        self._name_button.setText(tr("Re&name…") if self._listed.kept.get(rules) else tr("&Name…"))
        self._delete_button.setEnabled(is_own)

    def _rename(self) -> None:
        self._ask_for_name(tr("&Name:"), self._listed.kept.get(self._listed.rules, ""))

    def _ask_for_name(self, label: str, name: str) -> None:
        dialog = QInputDialog(self._name_button.window())
        dialog.setWindowTitle(tr("Name These Rules"))
        dialog.setLabelText(label)
        dialog.setTextValue(name)
        if field := dialog.findChild(QLineEdit):
            field.setMaxLength(MAX_NAME_LENGTH)
            field.setMinimumWidth(MAX_NAME_LENGTH * field.fontMetrics().averageCharWidth())
        dialog.textValueSelected.connect(self._check_name)
        open_dialog(dialog)

    def _check_name(self, typed: str) -> None:
        name, window = " ".join(typed.split()), self._name_button.window()
        rivals = [
            rules
            for rules, other in self._listed.kept.items()
            if name and other.casefold() == name.casefold() and rules != self._listed.rules
        ]
        if name.casefold() in (preset_title(preset).casefold() for preset in PRESETS):
            text = tr("“{name}” is the name of built-in rules. Choose another.")
            self._ask_for_name(text.format(name=name), name)
        elif rivals:
            question = tr("Other rules are named “{name}”. Replace them?").format(name=name)
            confirm(window, question, tr("&Replace"), lambda: self._give_name(name, rivals))
        else:
            self._give_name(name, [])

    def _give_name(self, name: str, replaced: list[Rules]) -> None:
        rules = self._listed.rules
        self._show(rules, self._kept_without(replaced) | {rules: name})

    def _delete(self) -> None:
        rules = self._listed.rules
        self._show(PRESETS[nearest_preset(rules)], self._kept_without([rules]))

    def _kept_without(self, unwanted: list[Rules]) -> dict[Rules, str]:
        return {rules: name for rules, name in self._listed.kept.items() if rules not in unwanted}

    def _show(self, rules: Rules, kept: dict[Rules, str]) -> None:
        self._listed.show(rules, kept)
        self.changed.emit(rules)
