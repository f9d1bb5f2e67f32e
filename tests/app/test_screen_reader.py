import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's"),
]


def heard_by(role, arguments, home, tmp_path):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[play]\nspeed=fast\n[sound]\nsound=false\n[app]\nlanguage=en"
    )
    runtime = tmp_path / "run"
    runtime.mkdir(mode=0o700)
    reader = ["/usr/bin/python3", Path(__file__).with_name("screen_reader.py"), role]
    app = [sys.executable, "-m", "hearts_qt", *arguments]
    environment = os.environ | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(runtime),
    }
    # Without a window manager no window gets the focus. It ends with the virtual screen.
    desktop = [
        "xvfb-run",
        "--auto-servernum",
        "sh",
        "-c",
        'openbox >/dev/null 2>&1 & exec "$@"',
        "sh",
    ]
    result = subprocess.run(
        [*desktop, "dbus-run-session", "--", *reader, *app],
        env=environment,
        capture_output=True,
        text=True,
        timeout=200,
        check=True,
    )
    sys.stderr.write(result.stderr)
    return json.loads(result.stdout.splitlines()[-1])


def test_a_round_is_played_through_at_spi_alone(home, tmp_path):
    heard = heard_by("player", ["--deal", "1"], home, tmp_path)

    said = heard["announcements"]
    assert len(said) == 16, said
    assert said[0] == "Round 1. Choose 3 cards to pass to West."
    assert re.fullmatch(r"West led the .+, North the .+, East the .+\. Your turn\.", said[2])
    assert sum(len(re.findall("takes? the trick", text)) for text in said) == 13
    assert said[-1].count("in total") == 4
    assert sum(name.endswith(", playable") for name in heard["pressed"]) == 13
    assert any(name.endswith(", playable") for name in heard["focused"])


def test_the_first_lesson_is_taken_through_at_spi_alone(home, tmp_path):
    heard = heard_by("newcomer", [], home, tmp_path)

    said = heard["announcements"]
    assert said[0].startswith("These 13 cards are yours."), said
    assert "West led the king of clubs, North the 5, East the 8." in said[2]
    assert "You take the trick: 13 points. Your ace is the highest" in " ".join(said)
    assert "The round is over." in said[-1], said
    assert "Take It Back" in heard["pressed"]
    assert "Continue" in heard["focused"]


def test_a_puzzle_is_replayed_and_answered_through_at_spi_alone(home, tmp_path):
    heard = heard_by("solver", [], home, tmp_path)

    said = heard["announcements"]
    assert sum("Which card" in text for text in said) == 3, said
    assert heard["pressed"][-1] == "Next Puzzle"
    assert any(name.endswith(", playable") for name in heard["focused"])
