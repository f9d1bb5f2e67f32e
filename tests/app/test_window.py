import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDockWidget, QLabel, QWidget

from hearts_qt import __version__
from hearts_qt.app.launch import open_window
from hearts_qt.app.options import Options
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.settings import preferences, window_preferences
from hearts_qt.controllers.unexpected import log_unexpected
from hearts_qt.rules import Rules, parse_card
from hearts_qt.views.table.geometry import Side
from hearts_qt.views.window.main_window import MainWindow
from tests.games import dealt, play
from tests.person import Person


def run_app(*arguments, **environment):
    environment = {k: v for k, v in (os.environ | environment).items() if v is not None}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_the_size_of_the_window_is_remembered(launch):
    first = launch()
    first.window.resize(610, 450)
    first.leave()

    assert launch().window.size().toTuple() == (610, 450)


@pytest.mark.parametrize(
    "panel", [preferences.SHOW_GAME_LOG, preferences.SHOW_CARDS_OUT], ids=["log", "cards out"]
)
def test_a_side_panel_that_was_left_open_leaves_the_table_its_room(qtbot, qapp, panel):
    settings = open_settings()
    for setting, value in ((panel, True), (preferences.WELCOMED, True), (preferences.SOUND, False)):
        settings.set(setting, value)
    # As at a real launch, the window is open before it has its table.
    window = MainWindow(settings)
    window.resize(1280, 720)
    window.setCentralWidget(QWidget())
    with qtbot.waitExposed(window):
        window.show()
    person = Person(qtbot, open_window(settings, Options(), window=window))
    try:
        person.activate()
        qtbot.waitUntil(lambda: any(map(QWidget.isVisible, window.findChildren(QDockWidget))))
        qapp.processEvents()
        assert person.core.table.width() > 0.75 * window.width()
    finally:
        person.leave()


@pytest.mark.parametrize("geometry", [None, QRect(5000, 5000, 4000, 3000), "banana"])
def test_the_window_always_fits_the_screen(launch, geometry):
    first = launch()
    if isinstance(geometry, QRect):
        first.window.setGeometry(geometry)
    first.leave()
    chosen = (
        {} if isinstance(geometry, QRect) else {window_preferences.WINDOW_GEOMETRY: geometry or ""}
    )

    window = launch(chosen=chosen).window
    assert window.screen().availableGeometry().contains(window.geometry())


def test_every_f_key_has_a_twin_and_no_key_is_used_twice(launch):
    actions = launch().window.commands()
    keys = [key.toString() for action in actions for key in action.shortcuts()]

    assert len(keys) == len(set(keys))
    for action in actions:
        if action.shortcut() in [QKeySequence(f"F{number}") for number in range(1, 13)]:
            assert action.shortcuts()[1].toString().startswith("Ctrl+")


def test_an_unexpected_error_is_logged_and_shown_once(launch, qtbot, home):
    person = launch("--deal", 1)
    for _ in range(2):
        log_unexpected(RuntimeError("<b>out of cheese</b>"))
    qtbot.waitUntil(lambda: bool(person.dialogs()))

    (dialog,) = person.dialogs()
    assert "out of cheese" in dialog.detailedText()
    assert (home / "errors.log").read_text().count("out of cheese") == 1


def test_version_and_wrong_calls_need_no_display():
    assert run_app("-m", "hearts_qt", "--version").stdout == f"hearts-qt {__version__}\n"
    wrong = run_app("-m", "hearts_qt", "--deal", "-4")
    assert wrong.returncode == 2
    assert "must be a whole number from 0" in wrong.stderr
    assert "unrecognized arguments" in run_app("-m", "hearts_qt", "--vers").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_app_says_what_to_install():
    nothing = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"])
    result = run_app("-m", "hearts_qt", **nothing)

    assert result.returncode == 1
    assert "sudo apt install" in result.stderr


def test_without_qts_libraries_the_app_names_the_one_that_is_missing():
    script = (
        "import sys; sys.modules['PySide6.QtWidgets'] = None\n"
        "from hearts_qt.__main__ import main; main([])"
    )
    result = run_app("-c", script)

    assert result.returncode == 1
    assert result.stderr.startswith("Hearts cannot start, as Qt lacks a library")


LOADED_AT_EACH_PAINT = """
import os, sys
from hearts_qt.__main__ import main
from hearts_qt.views.table.felt import Felt

paint = Felt.paintEvent

def paint_and_report(felt, event):
    if not felt.has_painted:
        print(*sys.modules, flush=True)
    paint(felt, event)
    if type(felt) is not Felt:
        os._exit(0)

Felt.paintEvent = paint_and_report
main([])
"""


def test_the_window_opens_before_the_rules_load_and_the_game_before_anything_heavy(home):
    home.mkdir()
    (home / "settings.ini").write_text("[app]\nwelcomed=true\n")
    bare_table, game = map(str.split, run_app("-c", LOADED_AT_EACH_PAINT).stdout.splitlines())

    assert "hearts_qt.rules" not in bare_table
    assert "hearts_qt.rules" in game
    heavy = {"numpy", "asyncio", "rich", "miniaudio", "zeroconf", "websockets", "sqlite3", "segno"}
    assert heavy.isdisjoint(game)


FAILING_LAUNCH = """
from hearts_qt.__main__ import main
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.views.window import errors

RulesController.start = lambda self, record: 1 / 0
errors.warn = lambda window, text, details: (print(text), window.close())
raise SystemExit(main(["--deal", "1"]))
"""


def test_an_error_during_the_launch_is_logged_and_shown_too(home):
    result = run_app("-c", FAILING_LAUNCH)

    assert result.returncode == 0, result.stderr
    assert "errors.log" in result.stdout
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_cards_are_about_120_by_168_in_a_window_of_1280_by_800(launch, qtbot):
    person = launch("--deal", 1)
    person.window.resize(1280, 800)
    qtbot.waitUntil(lambda: person.core.table.width() == 1280)

    assert person.window.ui.toolbar.isVisible()
    assert person.core.table.table_geometry.unit == pytest.approx(168, abs=3)


@pytest.mark.parametrize("size", [(560, 420), (640, 430), (1366, 768)], ids=str)
def test_the_prompt_lies_clear_of_a_full_trick_and_of_the_hand(launch, qtbot, size):
    person = launch("--deal", 1, chosen={preferences.WAIT_AFTER_TRICK: True})
    table = person.core.table
    person.window.resize(*size)
    person.sit_down_to(
        play(dealt(Rules(), west="5C", north="KC", east="2C", south="9C"), "5C KC 2C")
    )
    person.click(parse_card("9C"))
    qtbot.waitUntil(lambda: "takes the trick" in person.prompt and table.width() == size[0])

    prompt, geometry = table.findChild(QLabel, "prompt").geometry(), table.table_geometry
    assert geometry.card_rect(geometry.trick_card(Side.BOTTOM)).bottom() + 1 < prompt.top()
    assert prompt.bottom() + 1 < geometry.hand_top
