"""Fills a combo box with the presets and the player's own mixes of rules."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox

from hearts_qt.rules import PRESETS, Rules, preset_name
from hearts_qt.views.widgets.popups import widen_popup
from hearts_qt.wording.differences import distinct_titles

_WIDTH_IN_LETTERS = 12


class RulesList(QObject):
    """A mix that is on show stays in the list when other rules are chosen, so none is lost."""

    chosen = Signal(object)
    """The `Rules` that the player has picked in the box."""

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box = box
        self._listed: list[Rules] = []
        self.rules = Rules()
        self.kept: dict[Rules, str] = {}
        """The player's mixes, with their names."""
        # Otherwise a long title would widen the dialog.
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(_WIDTH_IN_LETTERS)
        box.currentIndexChanged.connect(self._on_index_changed)

    def show(self, rules: Rules, kept: Mapping[Rules, str] | None = None) -> None:
        """Selects the rules in place of those on show. `kept` replaces the player's mixes."""
        self.rules = rules
        self.kept = self.kept if kept is None else dict(kept)
        titles = distinct_titles([*PRESETS.values(), *self.kept, rules], self.kept)
        self._listed = list(titles)
        with QSignalBlocker(self._box):
            self._box.clear()
            for each, title in titles.items():
                self._box.addItem(title, preset_name(each))
            self._box.setCurrentIndex(self._listed.index(rules))
        widen_popup(self._box)

    def choose(self, rules: Rules) -> None:
        """Goes over to other rules, and keeps the mix that was on show."""
        if preset_name(self.rules) is None:
            self.kept.setdefault(self.rules, "")
        self.show(rules)
        self.chosen.emit(rules)

    def _on_index_changed(self, index: int) -> None:
        self.choose(self._listed[index])
