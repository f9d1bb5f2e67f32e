import pytest

from tests.coaching import think_briefly


@pytest.fixture
def briefly(monkeypatch):
    think_briefly(monkeypatch)
