from contextlib import contextmanager

import pytest


@pytest.fixture
def disk_with_room_for(monkeypatch):
    """Limits the size of the files that this process and its children write."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    # A child that caches bytecode as it starts is killed: Python does not yet ignore SIGXFSZ then.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    @contextmanager
    def limit(size):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return limit
