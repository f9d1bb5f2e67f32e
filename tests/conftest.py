import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from hearts_qt.bots.blas import use_one_thread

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
    from hearts_qt.views import sound

    qapp.start_opening()
    install_language(qapp, "en")
    sound.BACKENDS = ("NULL",)
    return qapp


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
