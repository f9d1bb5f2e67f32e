from contextlib import ExitStack, closing

import pytest

from tests.server.servers import Hosted, Process, Standalone


def _fixture_for(kind):
    @pytest.fixture
    def start(tmp_path):
        """Starts a server. One started later finds the same data folder."""
        with ExitStack() as running:
            yield lambda *args, **options: running.enter_context(
                closing(kind(tmp_path / "data", *args, **options))
            )

    return start


hosted = _fixture_for(Hosted)
standalone = _fixture_for(Standalone)
process = _fixture_for(Process)
