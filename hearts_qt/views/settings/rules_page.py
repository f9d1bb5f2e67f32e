"""The page on which the player chooses a preset, or any mix of rules."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QWidget

from hearts_qt.controllers.settings.preferences import RULES
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.wording.options import option_title
from hearts_qt.models.wording.rules import preset_description
from hearts_qt.models.wording.titles import preset_title
from hearts_qt.rules import PRESETS, GameEnds, Moon, OpeningLead, Rules, Ties, preset_name
from hearts_qt.rules.options import SUN_VALUES
from hearts_qt.translation import tr
from hearts_qt.views.forms.rules_page import Ui_RulesPage
from hearts_qt.views.settings.card_values import CardValuesEditor
from hearts_qt.views.settings.page import Page, fill_choices, select
from hearts_qt.views.settings.pass_cycle import PassCycleEditor

_SIMPLE_RULES = {
    name: RULES[name] for name in RULES if name not in {"pass_cycle", "values", "sun_value"}
}
_HOUSE_RULES = ""


class RulesPage(Page):
    bound = tuple(_SIMPLE_RULES.values())

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_RulesPage()
        self.ui.setupUi(self)
        self._house_rules: Rules | None = None
        self._cycle = PassCycleEditor(self.ui.cycle_length, self)
        self._values = CardValuesEditor(self.ui.values, self.ui.value)
        fill_choices(self.ui.preset, PRESETS, preset_title)
        fill_choices(self.ui.opening_lead, OpeningLead, option_title)
        fill_choices(self.ui.moon, Moon, option_title)
        fill_choices(self.ui.game_ends, GameEnds, option_title)
        fill_choices(self.ui.ties, Ties, option_title)
        self.bind()
        # The box shows 0 as "Twice the moon".
        self.ui.sun_value.setRange(0, SUN_VALUES[-1])
        self.ui.sun_value.valueChanged.connect(self.edited)
        self._cycle.edited.connect(self.edited)
        self._values.edited.connect(self.edited)
        self.edited.connect(self._follow_values)
        self.ui.preset.currentIndexChanged.connect(self._follow_preset)

    def load(self, settings: Settings) -> None:
        self.show_rules(settings.rules())

    def restore_defaults(self) -> None:
        self.show_rules(Rules())

    def save(self, settings: Settings) -> None:
        settings.set_rules(self.rules())

    def problem(self) -> str:
        # The widgets' own limits rule out every other invalid mix.
        if max(self._values.values()) > 0:
            return ""
        return tr("These rules have no penalty card. Give at least one card a value above 0.")

    def rules(self) -> Rules:
        simple = {name: self.value_of(setting) for name, setting in _SIMPLE_RULES.items()}
        return Rules(
            pass_cycle=self._cycle.cycle(),
            values=self._values.values(),
            sun_value=(self.ui.sun_value.value() or None) if self.ui.sun.isChecked() else None,
            **simple,
        )

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            self.show_values(lambda setting: getattr(rules, setting.key.removeprefix("rules/")))
            self.ui.sun_value.setValue(rules.sun_value or 0)
            self._cycle.set_cycle(rules.pass_cycle)
            self._values.set_values(rules.values)
        self.edited.emit()

    def _follow_values(self) -> None:
        rules = None if self.problem() else self.rules()
        preset = preset_name(rules) if rules else None
        if rules and preset is None:
            # The player can look at a preset and then come back to these rules.
            self._house_rules = rules
        with QSignalBlocker(self.ui.preset):
            select_preset(self.ui.preset, preset)
        self.ui.preset_description.setText(preset_description(preset))
        for dependent in (self.ui.queen_breaks_hearts, self.ui.forced_queen_lead):
            dependent.setEnabled(self.ui.must_break_hearts.isChecked())
        self.ui.sun_value.setEnabled(self.ui.sun.isChecked())

    def _follow_preset(self) -> None:
        if rules := PRESETS.get(self.ui.preset.currentData(), self._house_rules):
            self.show_rules(rules)
        else:
            self._follow_values()


def select_preset(box: QComboBox, preset: str | None) -> None:
    """A preset of None selects the house rules, which are added to the box at that point."""
    if preset is None and box.findData(_HOUSE_RULES) < 0:
        box.addItem(preset_title(None), _HOUSE_RULES)
    select(box, preset or _HOUSE_RULES)
