"""How a panel looks: a pad of paper with a red binding. Like the cards, it ignores dark mode."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hearts_qt.resources import resource_path
from hearts_qt.views.table.marks import FOCUS_BLUE, GOLD

PAPER = QColor("#fbf6e9")
INK = QColor("#23202b")
FAINT_INK = QColor("#645c50")
RULING = QColor("#dcd2ba")
RED = QColor("#9c1a2b")

_SHADOW_RINGS = 4
_PAGES_BENEATH = 2

# Lengths are in em, so that everything grows with the font.
_STYLE_SHEET = """
* {{ color: {ink}; font-size: {size}px; }}
QToolTip {{ background: {paper}; }}
#heading {{
    color: white; font-size: {heading_size}px; font-weight: bold;
    padding: {half_size}px 0 {size}px 0; qproperty-indent: 0;
}}
#rules_label {{ qproperty-alignment: AlignTop; padding-top: 0.25em; qproperty-indent: 0; }}
#level_description {{ color: {faint}; min-height: 2em; }}

QPushButton {{
    background: {field}; border: {line}px solid {edge}; border-radius: {radius}px;
    padding: 0.35em 0.7em; outline: none;
}}
QPushButton:hover {{ background: white; border-color: {ink}; }}
QPushButton[default="true"] {{ background: {gold}; font-weight: bold; padding: 0.35em 1.1em; }}
QPushButton[default="true"]:hover {{ background: {light_gold}; }}
QPushButton:pressed, QPushButton[default="true"]:pressed {{ background: {ruling}; }}
QPushButton:disabled {{ background: {paper}; color: {edge}; border-color: {ruling}; }}

QLineEdit {{
    background: {field}; border: {line}px solid {edge}; border-radius: {radius}px;
    padding: 0.2em 0.3em; placeholder-text-color: {faint};
}}
QGroupBox {{ border: none; }}
QRadioButton {{
    border: {line}px solid transparent; border-radius: {radius}px;
    padding: 0.1em; spacing: 0.45em; outline: none;
}}
QRadioButton::indicator {{
    border-radius: {mark_radius}px;
    width: {mark}px; height: {mark}px; background: {field}; border: {line}px solid {edge};
}}
QRadioButton::indicator:checked {{
    background: {red}; border-color: {red}; image: url("{tick}");
}}
#levels QPushButton {{ padding: 0.25em 0.4em; }}
#levels QPushButton:checked {{ background: {red}; border-color: {red}; color: white; }}

QTableView, QHeaderView {{ background: transparent; border: none; outline: none; }}
QTableCornerButton::section {{ background: transparent; border: none; }}
QHeaderView::section {{
    background: transparent; color: {faint}; border: none; padding: 0 0.4em 0 0;
}}
QScrollBar {{ background: transparent; width: 0.7em; margin-left: 0.3em; }}
QScrollBar::handle {{ background: {edge}; border-radius: {line}px; min-height: 1em; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: {ruling}; }}

QPushButton:focus, #levels QPushButton:focus, QLineEdit:focus, QRadioButton:focus {{
    border-color: {focus};
}}
"""


def style_sheet(text_size: int) -> str:
    """The style of the widgets on the paper, for text of that many pixels."""
    line, half_mark = max(round(text_size / 10), 2), round(text_size * 0.45)
    return _STYLE_SHEET.format(
        size=text_size,
        half_size=text_size // 2,
        heading_size=round(text_size * 1.5),
        line=line,
        radius=round(text_size * 0.4),
        mark=2 * half_mark,
        mark_radius=half_mark + line,
        tick=resource_path("icons/tick.svg").as_posix(),
        paper=PAPER.name(),
        ink=INK.name(),
        faint=FAINT_INK.name(),
        ruling=RULING.name(),
        red=RED.name(),
        field="#fffdf7",
        edge="#a89c80",
        gold=GOLD.name(),
        light_gold=GOLD.lighter(110).name(),
        focus=FOCUS_BLUE.name(),
    )


def paint_pad(painter: QPainter, page: QRectF, binding_height: float, text_size: int) -> None:
    radius, thickness = text_size * 0.5, text_size * 0.16
    whole = page.adjusted(0, 0, 0, _PAGES_BENEATH * thickness)
    # Rough outlines are quick to draw, and so faint that their steps do not show.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in range(1, _SHADOW_RINGS + 1):
        painter.setPen(QPen(QColor(0, 0, 0, 20), ring * text_size * 0.3))
        painter.drawRoundedRect(whole.adjusted(0, text_size * 0.4, 0, 0), radius, radius)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(RULING.darker(115), 1))
    painter.setBrush(PAPER.darker(105))
    for depth in range(_PAGES_BENEATH, 0, -1):
        edge = QRectF(page.left(), page.bottom() - 2 * radius, page.width(), 2 * radius)
        painter.drawRoundedRect(edge.adjusted(0.5, 0, -0.5, depth * thickness), radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(PAPER)
    painter.drawRoundedRect(page.adjusted(0, radius, 0, 0), radius, radius)

    binding = QRectF(page.left(), page.top(), page.width(), binding_height)
    painter.setBrush(RED)
    painter.drawRoundedRect(binding, radius, radius)
    painter.drawRect(binding.adjusted(0, radius, 0, 0))
    painter.setBrush(GOLD.darker(115))
    painter.drawRect(binding.adjusted(0, binding_height - thickness, 0, 0))
