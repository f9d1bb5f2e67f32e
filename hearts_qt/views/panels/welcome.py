"""The one panel of the first start."""

from PySide6.QtCore import Signal

from hearts_qt.bots.levels import LEVELS
from hearts_qt.controllers import preferences
from hearts_qt.controllers.settings import Settings
from hearts_qt.models.wording.titles import default_names, level_description, level_title
from hearts_qt.rules import DEFAULT_PRESET, PRESETS
from hearts_qt.views.forms.welcome_panel import Ui_WelcomePanel
from hearts_qt.views.panels.overlay import Overlay, make_heading
from hearts_qt.views.table.table_view import TableView


class WelcomePanel(Overlay):
    accepted = Signal()

    def __init__(self, table: TableView, settings: Settings) -> None:
        super().__init__(table, width_in_letters=64)
        self.ui = Ui_WelcomePanel()
        self.ui.setupUi(self.frame)
        self._settings = settings
        make_heading(self.ui.heading)
        self.ui.name.setMaxLength(preferences.MAX_NAME_LENGTH)
        self.ui.name.setPlaceholderText(default_names()[0])
        self.ui.name.setText(settings.get(preferences.NAMES[0]))
        for level in LEVELS[1:]:
            self.ui.level.addItem(level_title(level), level)
        self.ui.level.currentIndexChanged.connect(self._describe_level)
        level = settings.get(preferences.OPPONENT_LEVELS[0])
        self.ui.level.setCurrentIndex(max(self.ui.level.findData(level), 0))
        self._describe_level()
        self.ui.classic.setChecked(settings.rules() == PRESETS["classic"])
        self.ui.play.clicked.connect(self._accept)
        self.present(self.ui.name)

    def _describe_level(self) -> None:
        self.ui.level_description.setText(level_description(self.ui.level.currentData()))

    def _accept(self) -> None:
        settings = self._settings
        settings.set(preferences.NAMES[0], self.ui.name.text().strip())
        for setting in preferences.OPPONENT_LEVELS:
            settings.set(setting, self.ui.level.currentData())
        settings.set_rules(PRESETS["classic" if self.ui.classic.isChecked() else DEFAULT_PRESET])
        settings.set(preferences.TIPS, self.ui.tips.isChecked())
        settings.set(preferences.WELCOMED, True)
        self.accepted.emit()
