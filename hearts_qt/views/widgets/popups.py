"""The list that drops from a combo box."""

from PySide6.QtWidgets import QComboBox


def widen_popup(box: QComboBox) -> None:
    """Lets a narrow box list its long items in full, as far as its window is wide."""
    view = box.view()
    needed = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width()
    view.setMinimumWidth(min(needed, box.window().width()))
