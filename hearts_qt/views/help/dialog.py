"""How to play under the rules in force, the variants, strategy, the opponents and the keys."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from hearts_qt.models.wording import help as wording
from hearts_qt.rules import Rules
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.forms.help_dialog import Ui_HelpDialog
from hearts_qt.views.help.illustrations import IllustratedDocument
from hearts_qt.views.window.key_bindings import action_title, key_title
from hearts_qt.views.window.table_keys import table_keys


class HelpDialog(QDialog):
    def __init__(
        self,
        rules: Rules,
        title: str,
        actions: Sequence[QAction],
        appearance: Appearance,
        parent: QWidget | None = None,
        *,
        is_networked: bool = False,
    ) -> None:
        super().__init__(parent)
        self.ui = Ui_HelpDialog()
        self.ui.setupUi(self)
        on_table = [(keys.title, keys.purpose) for keys in table_keys()]
        commands = [
            (", ".join(map(key_title, action.shortcuts())), action_title(action))
            for action in actions
            if action.shortcuts()
        ]
        topics = {
            "rules": (tr("How to play"), wording.rules_topic(rules, title, is_networked)),
            "variants": (tr("Variants"), wording.variants_topic()),
            "strategy": (tr("Strategy"), wording.strategy_topic()),
            "opponents": (tr("Opponents"), wording.opponents_topic()),
            "keys": (tr("Keys"), wording.keys_topic(on_table, commands)),
        }
        self._names = list(topics)
        self._texts = ["".join(blocks) for _, blocks in topics.values()]
        self.ui.topics.addItems([title for title, _ in topics.values()])
        self.ui.text.setDocument(IllustratedDocument(appearance, self.ui.text))
        self.ui.text.document().setDocumentMargin(self.fontMetrics().height() * 0.75)
        self.ui.topics.currentRowChanged.connect(self._show_text)
        self.show_topic("rules")

    def show_topic(self, name: str) -> None:
        """The name is "rules", "variants", "strategy", "opponents" or "keys"."""
        self.ui.topics.setCurrentRow(self._names.index(name))

    def _show_text(self, row: int) -> None:
        self.ui.text.setHtml(self._texts[row])
