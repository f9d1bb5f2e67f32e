"""The four names and faces, and how well each opponent plays."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QStandardItemModel
from PySide6.QtWidgets import QLabel

from hearts_qt.controllers.settings.preferences import (
    NAMES,
    OPPONENT_LEVELS,
    PORTRAITS,
)
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.faces import PORTRAIT_NAMES
from hearts_qt.views.art.portraits import portrait_pixmap
from hearts_qt.views.forms.players_page import Ui_PlayersPage
from hearts_qt.views.settings.page import Page, fill_choices
from hearts_qt.views.widgets.fonts import set_bold
from hearts_qt.wording.titles import (
    OFFERED_LEVELS,
    default_names,
    level_description,
    level_title,
    portrait_title,
)


class PlayersPage(Page):
    bound = (*NAMES, *PORTRAITS, *OPPONENT_LEVELS)

    def __init__(self) -> None:
        super().__init__()
        self.ui = ui = Ui_PlayersPage()
        ui.setupUi(self)
        self._levels = (ui.west_level, ui.north_level, ui.east_level)
        names = (ui.south_name, ui.west_name, ui.north_name, ui.east_name)
        for line, default in zip(names, default_names(), strict=True):
            line.setPlaceholderText(default)
        for box in self._levels:
            fill_choices(box, OFFERED_LEVELS, level_title)
        self._faces = (ui.south_face, ui.west_face, ui.north_face, ui.east_face)
        self._fill_faces()
        for level in OFFERED_LEVELS:
            title = QLabel(level_title(level), alignment=Qt.AlignmentFlag.AlignTop)
            set_bold(title, True)
            ui.legend.addRow(title, QLabel(level_description(level), wordWrap=True))
        self.bind()
        self.edited.connect(self._describe_levels)

    def load(self, settings: Settings) -> None:
        for box, setting in zip(self._levels, OPPONENT_LEVELS, strict=True):
            level = settings.get(setting)
            if box.findData(level) < 0:
                box.insertItem(0, level_title(level), level)
        super().load(settings)
        self._describe_levels()

    def _fill_faces(self) -> None:
        side, ratio = self.ui.south_face.iconSize().height(), self.devicePixelRatioF()
        icons = {name: QIcon(portrait_pixmap(name, side, ratio)) for name in PORTRAIT_NAMES}
        for face in self._faces:
            for name, icon in icons.items():
                face.addItem(icon, portrait_title(name), name)
            face.currentIndexChanged.connect(self._keep_faces_apart)

    def _keep_faces_apart(self) -> None:
        """A face that another seat has cannot be chosen."""
        taken = {face.currentIndex() for face in self._faces}
        for face in self._faces:
            choices = cast(QStandardItemModel, face.model())
            for row in range(face.count()):
                choices.item(row).setEnabled(row == face.currentIndex() or row not in taken)

    def _describe_levels(self) -> None:
        for box in self._levels:
            box.setAccessibleDescription(level_description(box.currentData()))
