import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.system
@pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's")
def test_a_round_is_played_through_at_spi_alone(home, tmp_path):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[play]\nspeed=fast\n[sound]\nsound=false\n[app]\nlanguage=en"
    )
    runtime = tmp_path / "run"
    runtime.mkdir(mode=0o700)
    reader = ["/usr/bin/python3", Path(__file__).with_name("screen_reader.py")]
    app = [sys.executable, "-m", "hearts_qt", "--deal", "1"]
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
    heard = json.loads(result.stdout.splitlines()[-1])

    said = heard["announcements"]
    assert len(said) == 16, (said, result.stderr)
    assert said[0] == "Round 1. Choose 3 cards to pass to West."
    assert re.fullmatch(r"West led the .+, North the .+, East the .+\. Your turn\.", said[2])
    assert sum(len(re.findall("takes? the trick", text)) for text in said) == 13
    assert said[-1].count("in total") == 4
    assert sum(name.endswith(", playable") for name in heard["pressed"]) == 13
    assert any(name.endswith(", playable") for name in heard["focused"])
