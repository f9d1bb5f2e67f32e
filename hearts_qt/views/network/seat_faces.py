"""The portraits in the waiting room's list of seats."""

from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.models.rows import Index
from hearts_qt.views.art.portraits import portrait_pixmap

_LINES_HIGH = 2.2


class SeatFaces(QStyledItemDelegate):
    def __init__(self, view: QListView, occupants: OccupantsModel, own_portrait: str) -> None:
        super().__init__(view)
        self._occupants = occupants
        self._own_portrait = own_portrait
        self._pixmap = cache(portrait_pixmap)

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if (seat := self._occupants.rows[index.row()].seat) is None:
            return
        # A free seat keeps the room, so that no row moves when somebody sits down.
        side = round(_LINES_HIGH * option.fontMetrics.height())
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize = QSize(side, side)
        if name := self._occupants.portraits(self._own_portrait).get(seat):
            option.icon = QIcon(self._pixmap(name, side, option.widget.devicePixelRatioF()))
