"""One transparent widget over the table paints all the cards.

With a graphics item for each card, Qt would call into Python so often that a frame would keep
waiting for the GIL while a bot thinks.
"""

import math
from collections.abc import Iterable
from time import perf_counter

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from hearts_qt.models.table.pace import Pace
from hearts_qt.rules import Card
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.arrangement import Mark, Placement
from hearts_qt.views.table.card_pixmaps import CardPixmaps
from hearts_qt.views.table.geometry import OPPONENT_SCALE, TRICK_SCALE, Pose, TableGeometry
from hearts_qt.views.table.marks import MARK_OVERHANG, paint_badges, paint_focus, paint_marks
from hearts_qt.views.table.stage import Sprite, Stage

# Shorter than a screen's frame, so that one slow frame does not miss the next refresh.
_FRAME_MS = 10
_UNNOTICED_DEGREES = 4


def _resting_scale(placement: Placement) -> float:
    """The scale that a card's pixmap is drawn for. A gathered card keeps the trick's pixmap."""
    return placement.pose.scale if placement.pose.opacity else TRICK_SCALE


class CardLayer(QWidget):
    moving_changed = Signal(bool)

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._geometry = TableGeometry(parent.size())
        self._stage = Stage()
        self._pixmaps = CardPixmaps(appearance)
        self._frame: dict[Sprite, tuple[Pose, Placement]] = {}
        self._has_painted = False
        self._paused_ms = 0.0
        self._frame_timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frame_timer.timeout.connect(self._next_frame)

    @property
    def is_moving(self) -> bool:
        return self._frame_timer.isActive()

    def arrange(self, placements: Iterable[Placement], pace: Pace) -> None:
        self._stage.arrange(placements, self._geometry, pace, self._now())
        if self._has_painted:
            self._draw_ahead()
        self._next_frame()

    def refit(self, placements: Iterable[Placement], geometry: TableGeometry) -> None:
        """Follows a resize. The old pixmaps are stretched until `redraw` is called."""
        old, self._geometry = self._geometry, geometry
        self._stage.refit(placements, geometry.width / old.width, geometry.height / old.height)
        self.resize(geometry.width, geometry.height)
        self._next_frame()

    def redraw(self) -> None:
        self._pixmaps.clear(self._geometry.unit * self.devicePixelRatioF())
        self.update()

    def small_back(self) -> QPixmap:
        return self._pixmaps.pixmap(None, OPPONENT_SCALE)

    def clear(self) -> None:
        self._stage.clear()

    def settle(self) -> None:
        self._stage.settle()
        self._next_frame()

    def shake(self, card: Card, pace: Pace) -> None:
        self._stage.shake(card, self._now(), pace.shake)
        self._next_frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            region = event.region()
            for sprite, (pose, _) in self._frame.items():
                if region.intersects(self._bounds(pose)):
                    self._paint_card(painter, sprite, pose)
            self._paint_focus(painter)
        if not self._has_painted:
            self._has_painted = True
            # The first frame does not wait for faces that are still hidden in the deck.
            QTimer.singleShot(0, self, self._draw_ahead)

    def _now(self) -> float:
        """The animation's time, in milliseconds."""
        # On Windows before Python 3.13, `monotonic` moves in steps of 15.6 ms, which would show.
        return perf_counter() * 1000 - self._paused_ms

    def _draw_ahead(self) -> None:
        """Drawing a face can take most of a frame, so the animation pauses for all new ones."""
        started = self._now()
        for placement in self._stage.placements():
            self._pixmaps.pixmap(placement.card, _resting_scale(placement))
        self._paused_ms += self._now() - started

    def _next_frame(self) -> None:
        now, unit = self._now(), self._geometry.unit
        old, sprites = self._frame, self._stage.sprites(now)
        new = self._frame = {each: (each.pose(now, unit), each.placement) for each in sprites}
        changed = QRegion()
        for frame, other in ((old, new), (new, old)):
            for sprite, state in frame.items():
                if other.get(sprite) != state:
                    changed += self._bounds(state[0])
        # Clipping to many small rectangles costs more than repainting one large one.
        self.update(changed if changed.rectCount() < 12 else QRegion(changed.boundingRect()))
        was_moving = self.is_moving
        if not any(sprite.is_moving(now) for sprite in sprites):
            self._frame_timer.stop()
            self._pixmaps.keep_only({None, *(sprite.face for sprite in sprites)})
        elif not was_moving:
            self._frame_timer.start()
        if self.is_moving != was_moving:
            self.moving_changed.emit(self.is_moving)

    def _bounds(self, pose: Pose) -> QRect:
        card = self._geometry.card_rect(pose)
        room = card.height() * MARK_OVERHANG
        # That holds a card's slight turn in a fan too. A raised card's underline lies lower.
        return card.adjusted(-room, -room, room, room * 2).toAlignedRect()

    def _paint_focus(self, painter: QPainter) -> None:
        by_layer = {placement.layer: (pose, placement) for pose, placement in self._frame.values()}
        for layer, (pose, placement) in by_layer.items():
            if placement.marks & (Mark.FOCUSED | Mark.KEYBOARD_FOCUSED) and pose.face_up == 1:
                visible = self._geometry.card_rect(pose)
                if following := by_layer.get(layer + 1):
                    step = following[1].pose.x - placement.pose.x
                    visible.setWidth(min(visible.width(), step))
                if Mark.FOCUSED in placement.marks:
                    # Right below a raised card, the underline would lie on its neighbour.
                    visible.moveTop(self._geometry.hand_top)
                painter.resetTransform()
                painter.setOpacity(1)
                paint_focus(painter, visible, placement.marks)
                if Mark.KEYBOARD_FOCUSED in placement.marks:
                    # The ring has just run through them.
                    paint_badges(painter, self._geometry.card_rect(pose), placement.marks)

    def _paint_card(self, painter: QPainter, sprite: Sprite, pose: Pose) -> None:
        ratio, placement = self.devicePixelRatioF(), sprite.placement
        scale, shows_face = _resting_scale(placement), pose.face_up > 0.5
        # Turning a pixmap is slow, so a card that is near its final angle uses one turned ahead.
        is_turned = abs(pose.angle - placement.pose.angle) < _UNNOTICED_DEGREES
        angle = placement.pose.angle if is_turned else 0
        pixmap = self._pixmaps.pixmap(sprite.face if shows_face else None, scale, angle)
        zoom = pose.scale / scale * self._geometry.unit * ratio / self._pixmaps.card_height
        width, height = pixmap.width() / ratio, pixmap.height() / ratio
        # On whole device pixels a resting card is copied, not resampled, and stays sharp.
        left = round((pose.x - width / 2) * ratio) / ratio
        top = round((pose.y - height / 2) * ratio) / ratio
        painter.resetTransform()
        painter.translate(left + width / 2, top + height / 2)
        painter.rotate(0 if is_turned else pose.angle)
        painter.scale(zoom * max(abs(math.cos(pose.face_up * math.pi)), 0.05), zoom)
        painter.setOpacity(pose.opacity)
        painter.drawPixmap(QRectF(-width / 2, -height / 2, width, height), pixmap, pixmap.rect())
        if shows_face and placement.marks:
            card = self._geometry.card_rect(pose._replace(scale=pose.scale / zoom))
            card.moveCenter(QPointF())
            paint_marks(painter, card, placement.marks)
