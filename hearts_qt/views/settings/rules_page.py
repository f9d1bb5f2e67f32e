"""The page on which the player chooses a preset, or any mix of rules."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.settings.kept_rules import kept_rules, store_kept_rules
from hearts_qt.controllers.settings.preferences import RULES
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.wording.options import option_title
from hearts_qt.rules import GameEnds, Moon, OpeningLead, Rules, Ties, parse_card, preset_name
from hearts_qt.rules.options import SUN_VALUES
from hearts_qt.translation import tr
from hearts_qt.views.forms.rules_page import Ui_RulesPage
from hearts_qt.views.settings.card_values import CardValuesEditor
from hearts_qt.views.settings.page import Page, fill_choices
from hearts_qt.views.settings.pass_cycle import PassCycleEditor
from hearts_qt.views.settings.rule_names import RuleNames
from hearts_qt.views.settings.rules_list import RulesList
from hearts_qt.wording.differences import full_description
from hearts_qt.wording.rules import preset_description

_SIMPLE_RULES = {
    name: RULES[name] for name in RULES if name not in {"pass_cycle", "values", "sun_value"}
}
_JACK, _JACK_VALUE = parse_card("JD"), -10


class RulesPage(Page):
    bound = tuple(_SIMPLE_RULES.values())

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_RulesPage()
        self.ui.setupUi(self)
        self.listed = RulesList(self.ui.preset)
        self._names = RuleNames(self.listed, self.ui.name_rules, self.ui.delete_rules)
        self._cycle = PassCycleEditor(self.ui.cycle_length, self)
        self._values = CardValuesEditor(self.ui.values, self.ui.value)
        fill_choices(self.ui.opening_lead, OpeningLead, option_title)
        fill_choices(self.ui.moon, Moon, option_title)
        fill_choices(self.ui.game_ends, GameEnds, option_title)
        fill_choices(self.ui.ties, Ties, option_title)
        # With room for two lines, the controls below do not move under the pointer.
        self.ui.preset_description.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.bind()
        # The box shows 0 as "Twice the moon".
        self.ui.sun_value.setRange(0, SUN_VALUES[-1])
        self.ui.sun_value.valueChanged.connect(self.edited)
        self._cycle.edited.connect(self.edited)
        self._values.edited.connect(self.edited)
        self.edited.connect(self._follow_values)
        self.listed.chosen.connect(self.show_rules)
        self._names.changed.connect(self.show_rules)
        self.ui.jack.clicked.connect(self._set_jack)

    def load(self, settings: Settings) -> None:
        self.listed.kept = kept_rules(settings)
        self.show_rules(settings.rules())

    def restore_defaults(self) -> None:
        self.listed.choose(Rules())

    def save(self, settings: Settings) -> None:
        store_kept_rules(settings, self.listed.kept)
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
            sun_value=self.ui.sun_value.value() or None,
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
        ui, is_valid = self.ui, not self.problem()
        if is_valid:
            self.listed.show(self.rules())
        self._names.update_buttons(are_rules_valid=is_valid)
        ui.preset_description.setText(self._description() if is_valid else "")
        ui.jack.setChecked(self._values.values()[_JACK] == _JACK_VALUE)
        for dependent in (ui.queen_breaks_hearts, ui.forced_queen_lead):
            dependent.setEnabled(ui.must_break_hearts.isChecked())
        ui.sun_value.setEnabled(ui.sun.isChecked())

    def _description(self) -> str:
        rules = self.listed.rules
        if preset := preset_name(rules):
            return preset_description(preset)
        if (described := full_description(rules)) != self.ui.preset.currentText():
            return f"{described}."
        return tr("Your own mix. It stays in this list if you choose other rules.")

    def _set_jack(self, is_ticked: bool) -> None:
        values = list(self._values.values())
        values[_JACK] = _JACK_VALUE if is_ticked else 0
        self._values.set_values(tuple(values))
        self.edited.emit()
