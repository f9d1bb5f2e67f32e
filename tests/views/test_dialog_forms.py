"""What the settings, appearance, help and about dialogs have in common."""

from functools import partial

import pytest
from PySide6.QtCore import SIGNAL, Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QTabWidget

from hearts_qt.rules import Direction, Rules
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.appearance.dialog import AppearanceDialog
from hearts_qt.views.help.about import AboutDialog
from hearts_qt.views.help.dialog import HelpDialog
from hearts_qt.views.settings.dialog import SettingsDialog
from hearts_qt.views.widgets.side_list import SideList
from tests.views.dialogs import OFFSCREEN, Window, doubled_mnemonics, shown

pytestmark = OFFSCREEN


@pytest.fixture
def settings(settings):
    settings.set_rules(Rules(pass_cycle=(Direction.ACROSS,) * 8))
    return settings


@pytest.fixture(params=["settings", "appearance", "help", "about"])
def build(request, qtbot, settings):
    window = Window(settings)
    qtbot.addWidget(window)
    return {
        "settings": lambda: SettingsDialog(settings, window.bindings, None, window),
        "appearance": lambda: AppearanceDialog(settings, window),
        "help": lambda: HelpDialog(Rules(), "", window.commands, Appearance(settings), window),
        "about": lambda: AboutDialog(window),
    }[request.param]


def each_page(dialog):
    """Shows each page and each of its tabs in turn."""
    if not isinstance(dialog, SettingsDialog):
        yield
        return
    for row in range(dialog.ui.page_list.count()):
        dialog.ui.page_list.setCurrentRow(row)
        tabs = dialog.ui.pages.currentWidget().findChild(QTabWidget)
        for index in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(index)
            yield


def tab_stops(qtbot, dialog):
    stops = []
    while dialog.focusWidget() not in stops:
        stops.append(dialog.focusWidget())
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    return stops


def test_tab_reaches_named_widgets_and_ends_on_the_buttons(qtbot, build):
    dialog = shown(qtbot, build())
    for _ in each_page(dialog):
        stops = tab_stops(qtbot, dialog)
        for widget in stops:
            buddies = [label.buddy() for label in dialog.findChildren(QLabel)]
            name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            assert name or widget in buddies, widget.objectName()
        on_buttons = [isinstance(widget.parent(), QDialogButtonBox) for widget in stops]
        assert on_buttons == sorted(on_buttons)
        assert not on_buttons[0]


def test_no_two_mnemonics_in_sight_are_the_same(qtbot, build):
    dialog = shown(qtbot, build())
    for _ in each_page(dialog):
        assert not doubled_mnemonics(dialog)


def test_it_opens_no_larger_than_a_small_screen(qtbot, build):
    dialog = shown(qtbot, build())
    assert dialog.width() <= 640
    assert dialog.height() <= 450


def test_a_closed_dialog_leaves_no_connection_behind(qtbot, build, settings):
    settings.watch(lambda: None)
    dialog = build()
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    with qtbot.waitSignal(dialog.destroyed):
        dialog.reject()
    assert settings.receivers(SIGNAL("changed(PyObject)")) == 1


@pytest.mark.parametrize("build", ["settings", "help"], indirect=True)
def test_ctrl_tab_goes_round_the_pages_from_anywhere(qtbot, build):
    dialog, control = shown(qtbot, build()), Qt.KeyboardModifier.ControlModifier
    pages, rows = dialog.findChild(SideList), []
    for _ in range(pages.count()):
        qtbot.keyClick(pages, Qt.Key.Key_Tab)
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab, control)
        rows.append(pages.currentRow())
    assert rows == [*range(1, pages.count()), 0]

    for key in (Qt.Key.Key_Backtab, Qt.Key.Key_Tab):
        qtbot.keyClick(pages, key, control | Qt.KeyboardModifier.ShiftModifier)
    assert pages.currentRow() == pages.count() - 2


@pytest.mark.parametrize(("points", "scrolls"), [(9, False), (13, False), (22, True)])
@pytest.mark.parametrize("build", ["settings"], indirect=True)
def test_with_a_large_font_the_settings_fit_the_screen_and_cut_no_text(
    qtbot, qapp, request, build, points, scrolls
):
    request.addfinalizer(partial(qapp.setFont, qapp.font()))
    qapp.setFont(QFont(qapp.font().family(), points))
    dialog = shown(qtbot, build())

    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
    assert (dialog.ui.scrolled.size() != dialog.ui.scroller.size()) == scrolls
    for _ in each_page(dialog):
        qapp.processEvents()
        for label in filter(QLabel.isVisible, dialog.findChildren(QLabel)):
            assert label.height() >= label.heightForWidth(label.width()), label.text()
