"""Other versions of Hearts, each as a folder that a subprocess imports `hearts_qt` from."""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.app.network.conftest import friend, host_timing, sockets
from tests.server.conftest import hosted, no_fsync, process, standalone

__all__ = ["friend", "host_timing", "hosted", "no_fsync", "process", "sockets", "standalone"]

ROOT = Path(__file__).parents[2]
RELEASE_COMMIT = "64c1b83"


def environment_for(folder):
    return {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1"}


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The environment that runs the first release, with today's dependencies."""
    command = ["git", "archive", "--format=zip", RELEASE_COMMIT, "hearts_qt", "resources"]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("the release is not in this copy's git history")
    folder = tmp_path_factory.mktemp("release")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return environment_for(folder)


@pytest.fixture(scope="session")
def later(tmp_path_factory):
    """The environment that runs today's code with one more rule and two more presets."""
    package = tmp_path_factory.mktemp("later") / "hearts_qt"
    shutil.copytree(ROOT / "hearts_qt", package)
    for name, line, added in (
        ("options.py", "    teams: bool = False\n", "    made_up: bool = False\n"),
        ("presets.py", "    DEFAULT_PRESET: Rules(),\n", '    "made-up": Rules(made_up=True),\n'),
        ("presets.py", "    DEFAULT_PRESET: Rules(),\n", '    "short": Rules(target=50),\n'),
    ):
        path = package / "rules" / name
        text = path.read_text(encoding="utf-8")
        assert line in text
        path.write_text(text.replace(line, line + added), encoding="utf-8")
    return environment_for(package.parent)
