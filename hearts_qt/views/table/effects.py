"""An overlay on the table that plays one scene at a time, and lets clicks through."""

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from hearts_qt.models.table.pace import Pace
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.scenes import MOON, WIN, Scene
from hearts_qt.views.table.seats.portrait import Portrait
from hearts_qt.views.table.table_view import TableView


class Effects(QWidget):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.scene: Scene | None = None
        self._table = table
        self._caption = ""
        self._still: float | None = None
        self._progress = QVariantAnimation(self)
        self._progress.setStartValue(0.0)
        self._progress.setEndValue(1.0)
        self._progress.valueChanged.connect(self._next_frame)
        self._progress.finished.connect(self.stop)
        table.resized.connect(self._fit)

    def play(self, scene: Scene, caption: str, pace: Pace) -> None:
        self.stop()
        if not pace.moving and scene.still is None:
            return
        self.scene, self._caption = scene, caption
        self._still = None if pace.moving else scene.still
        self._fit()
        self.raise_()
        self.show()
        self._progress.setDuration(pace.celebration if scene.fills_table else pace.cue)
        self._progress.start()

    def stop(self) -> None:
        self._progress.stop()
        self.scene = None
        self.hide()

    def skip_celebration(self) -> None:
        if self.scene is not None and self.scene.fills_table:
            self.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.scene is not None:
            with smooth_painter(self) as painter:
                painter.translate(-self.pos())
                progress = self._still or self._progress.currentValue()
                self.scene.paint(painter, self._table.table_geometry, progress, self._caption)
                if self.scene is MOON:
                    self._paint_portraits(painter)

    def _paint_portraits(self, painter: QPainter) -> None:
        """Over the night sky, which would otherwise hide how the players take it."""
        painter.setOpacity(1)
        for portrait in self._table.findChildren(Portrait):
            painter.resetTransform()
            painter.translate(portrait.pos())
            portrait.paint(painter)

    def _fit(self) -> None:
        fills = self.scene is None or self.scene.fills_table
        area = self._table.rect() if fills else self._table.table_geometry.cue_area().toRect()
        self.setGeometry(area)
        # The hearts fly behind the score pad. Over it, they would repaint all of it in each frame.
        around_pad = QRegion(self.rect()) - QRegion(self._table.panel_area)
        self.setMask(around_pad if self.scene is WIN else QRegion())

    def _next_frame(self) -> None:
        if self._still is None:
            self._fit()
            self.update()
