import gc
import os
import sys
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings, strategies
from PySide6.QtCore import QSize, QStandardPaths

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.views.art import canvas, deck, portraits
from tests.patience import patient

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")
use_one_thread()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Hypothesis's first run looks for the referrers of its random generator, which freezing hides.
    given(strategies.none())(lambda _: None)()
    # The modules and tests live to the end, so the collections below need not walk through them.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item, nextitem):
    """Collects garbage between tests only.

    Tests drop Qt objects whose timers still run. A collection that happened to start on a worker
    thread would delete them there, and Qt would crash when such a timer next came due.
    """
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect(1 if nextitem and nextitem.path == item.path else 2)


@pytest.fixture(scope="session", autouse=True)
def user_folder(tmp_path_factory):
    """Stands in for the user's folders and variables, here and in every process that is started.

    It lasts for the session, as Qt looks some of them up only once. XDG_DATA_DIRS and
    XDG_RUNTIME_DIR stay, because D-Bus and the display need them.
    """
    folder = tmp_path_factory.mktemp("user")
    # Windows looks for these under USERPROFILE.
    for name in ("Local", "Roaming"):
        (folder / "AppData" / name).mkdir(parents=True)

    def place_of(location):
        place = folder / location.name.removesuffix("Location")
        place.mkdir(exist_ok=True)
        return str(place)

    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("DISPLAY") and "XAUTHORITY" not in os.environ:
            patch.setenv("XAUTHORITY", str(Path.home() / ".Xauthority"))
        for name in list(os.environ):
            if name.startswith("HEARTS_SERVER_") or fnmatch(name, "XDG_*_HOME"):
                patch.delenv(name)
        for name in ("HOME", "USERPROFILE", "CFFIXED_USER_HOME"):
            patch.setenv(name, str(folder))
        if sys.dont_write_bytecode:
            # As in many containers. Each process would compile all its modules again.
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        # On Windows and macOS Qt asks the system, and everywhere it adds the system's own decks.
        patch.setattr(QStandardPaths, "writableLocation", place_of)
        patch.setattr(QStandardPaths, "standardLocations", lambda location: [place_of(location)])
        yield folder


@pytest.fixture(scope="session", autouse=True)
def shared_drawings():
    """Hundreds of windows draw the same cards, which would take a tenth of the suite's time."""

    @lru_cache(maxsize=300)
    def drawn(svg, width, height):
        return canvas.render_svg(svg, QSize(width, height))

    with pytest.MonkeyPatch.context() as patch:
        for module in (deck, portraits):
            patch.setattr(
                module, "render_svg", lambda svg, size: drawn(svg, *size.toTuple()).copy()
            )
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own settings, games and network."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HEARTS_QT_HOME", str(folder))
    monkeypatch.setenv("HEARTS_QT_INTERFACES", "127.0.0.1")
    return folder


@pytest.fixture(scope="session")
def qapp_cls():
    from hearts_qt.app.application import Application

    return Application


@pytest.fixture(scope="session")
def qapp(qapp):
    """In English whatever the system's language, and never on a real sound device."""
    from hearts_qt.app.language import install_language
    from hearts_qt.views.feedback import sound

    qapp.start_opening()
    install_language(qapp, "en")
    sound.BACKENDS = ("NULL",)
    return qapp


@pytest.fixture
def qtbot(qtbot):
    return patient(qtbot)


@pytest.fixture
def analysed(monkeypatch):
    """Replaces the search's reports with made-up ones, and tells which rounds were asked for."""
    from tests.app.coach.made_up_analysis import MadeUpAnalysis

    analysis = MadeUpAnalysis()
    monkeypatch.setattr("hearts_qt.bots.coach.review.analyse_round", analysis)
    # Made-up mistakes are not worth the real test of fairness.
    monkeypatch.setattr("hearts_qt.bots.learn.making.make_puzzle", lambda *_: None)
    monkeypatch.setattr("hearts_qt.bots.coach.review.analyse_so_far", lambda *_: None)
    return analysis


@pytest.fixture
def launch(qtbot, home):
    """Starts the whole app as its command does, and gives a `Person` who sits at it."""
    from tests.person import Person

    people = []

    def start(*arguments, **options):
        people.append(Person.at_new_window(qtbot, arguments, **options))
        return people[-1]

    yield start
    for person in people:
        person.leave()
