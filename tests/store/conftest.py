import pytest

from hearts_qt.store.history.history import History


@pytest.fixture
def set_aside():
    return []


@pytest.fixture
def database(home):
    return home / "history.sqlite"


@pytest.fixture
def repairs():
    return []


@pytest.fixture
def history(database, repairs):
    return History(database, repairs.append)
