import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Qt's image plugins and fonts need an application."""
