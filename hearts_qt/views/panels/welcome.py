"""The panel that asks for a name, a level and the rules when the app first starts."""

from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QPushButton

from hearts_qt.controllers.settings import preferences
from hearts_qt.controllers.settings.kept_rules import keep, kept_rules
from hearts_qt.controllers.settings.kinds import Setting
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import DEFAULT_PRESET, PRESETS, parse_cards
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.forms.welcome_panel import Ui_WelcomePanel
from hearts_qt.views.panels.card_pictures import CardPictures
from hearts_qt.views.panels.overlay import Overlay
from hearts_qt.views.table.table_view import TableView
from hearts_qt.wording.titles import (
    OFFERED_LEVELS,
    default_names,
    level_description,
    level_title,
    rules_title,
)

_NAME = preferences.NAMES[0]
_CHOICES = (*preferences.OPPONENT_LEVELS, *preferences.RULES.values())
_FAN = parse_cards("AH KH QS JH TH")
_FAN_DEGREES = 12


class WelcomePanel(Overlay):
    accepted = Signal()
    lesson_requested = Signal()

    def __init__(self, table: TableView, settings: Settings, appearance: Appearance) -> None:
        super().__init__(table, width_in_ems=38)
        self.ui = Ui_WelcomePanel()
        self.ui.setupUi(self.frame)
        self._settings = settings
        self._pictures = CardPictures(appearance, self)
        self.ui.name.setMaxLength(MAX_NAME_LENGTH)
        self.ui.name.setPlaceholderText(default_names()[0])
        self.ui.name.setText(settings.get(_NAME))
        # Stored as it is typed, as the player may host or join a table without pressing Play.
        self.ui.name.textChanged.connect(lambda name: settings.set(_NAME, name.strip()))
        self._levels = QButtonGroup(self)
        self._add_levels()
        self._shown_level = ""
        self._is_accepted = False
        self._load()
        # The settings dialog can be opened while the panel is there.
        settings.changed.connect(self._follow)
        self.ui.play.clicked.connect(self._accept)
        self.set_bare_felt(True)
        self.ui.newcomer.clicked.connect(self._request_lesson)
        self.present(self.ui.name)

    @property
    def _level(self) -> str:
        return OFFERED_LEVELS[self._levels.checkedId()]

    def fit(self) -> None:
        super().fit()
        # The pad moves down, so that it and the cards above it are centred together.
        self.frame.move(self.frame.x(), self.frame.y() + round(self._fan_height / 2))

    @property
    def _fan_height(self) -> float:
        """How far the cards stand out above the pad. A small table has no room for them."""
        spare = self.room.height() - self.frame.height() - self.text_size
        return min(spare, 8 * self.text_size) if spare > 4 * self.text_size else 0

    def _paint_beneath(self, painter: QPainter) -> None:
        if not (shown := self._fan_height):
            return
        height = shown * 1.45
        # The cards turn about a point well below them, as they do in a hand.
        reach = height * 2.2
        middle = len(_FAN) // 2
        for index in (*range(middle), *range(len(_FAN) - 1, middle - 1, -1)):
            painter.save()
            painter.translate(QRectF(self.frame.geometry()).center().x(), self.frame.y())
            painter.translate(0, reach - shown)
            painter.rotate((index - middle) * _FAN_DEGREES)
            # Each card lies low enough for the next one to hide its corner.
            sunk = abs(index - middle) * height * 0.06
            self._pictures.paint(painter, _FAN[index], 0, sunk - reach, height)
            painter.restore()

    def _add_levels(self) -> None:
        for index, level in enumerate(OFFERED_LEVELS):
            button = QPushButton(level_title(level))
            button.setCheckable(True)
            button.setAccessibleDescription(level_description(level))
            self._levels.addButton(button, index)
            self.ui.level_row.addWidget(button)
            self.setTabOrder(self._levels.button(index - 1) or self.ui.name, button)
        self._levels.idToggled.connect(self._show_level)

    def _follow(self, setting: Setting[Any]) -> None:
        if setting is _NAME and self._settings.get(_NAME) != self.ui.name.text().strip():
            self.ui.name.setText(self._settings.get(_NAME))
        elif setting in _CHOICES and not self._is_accepted:
            self._load()

    def _load(self) -> None:
        settings, ui = self._settings, self.ui
        level = settings.get(preferences.OPPONENT_LEVELS[0])
        index = OFFERED_LEVELS.index(level) if level in OFFERED_LEVELS else 0
        self._levels.button(index).setChecked(True)
        self._shown_level = self._level
        rules = settings.rules()
        ui.own_rules.setText(rules_title(rules, kept_rules(settings)).replace("&", "&&"))
        offered = {PRESETS[DEFAULT_PRESET]: ui.black_lady, PRESETS["classic"]: ui.classic}
        offered.get(rules, ui.own_rules).setChecked(True)
        ui.own_rules.setVisible(ui.own_rules.isChecked())

    def _show_level(self) -> None:
        self.ui.level_description.setText(level_description(self._level))
        # As among radio buttons, Tab stops only at the chosen one.
        for button in self._levels.buttons():
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        chosen = self._levels.button(self._levels.checkedId())
        chosen.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.ui.level_label.setBuddy(chosen)

    def _accept(self) -> None:
        self._store_choices()
        self._settings.set(preferences.WELCOMED, True)
        self.accepted.emit()

    def _request_lesson(self) -> None:
        self._store_choices()
        self.lesson_requested.emit()

    def _store_choices(self) -> None:
        self._is_accepted = True
        settings, ui = self._settings, self.ui
        if self._level != self._shown_level:
            for setting in preferences.OPPONENT_LEVELS:
                settings.set(setting, self._level)
        if not ui.own_rules.isChecked():
            keep(settings, settings.rules())
            settings.set_rules(PRESETS["classic" if ui.classic.isChecked() else DEFAULT_PRESET])
