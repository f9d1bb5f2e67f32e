import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication

from hearts_qt.formats.card_names import card_name
from hearts_qt.models.learn.lessons import first_round
from hearts_qt.rules import parse_card
from hearts_qt.translation import tr
from tests.app.test_languages import speak  # noqa: F401
from tests.resources.test_translations import LANGUAGES, pairs

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's"),
]


def heard_by(role, arguments, home, tmp_path, language="en"):
    home.mkdir()
    (home / "settings.ini").write_text(
        f"[play]\nspeed=fast\n[sound]\nsound=false\n[app]\nlanguage={language}"
    )
    runtime = tmp_path / "run"
    runtime.mkdir(mode=0o700)
    words = json.dumps({} if role == "player" else words_for_learning())
    reader = ["/usr/bin/python3", Path(__file__).with_name("screen_reader.py"), role, words]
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


def words_for_learning():
    """What the reader looks for in a lesson and a puzzle, in the language that is installed."""
    whole = ("Continue", "Take It Back", "Replay the Tricks", "Back to the Puzzle", "Next Puzzle")
    return {text: tr(text) for text in (*whole, "Right.", "Not this time.")} | {
        "I Am New": in_form("WelcomePanel", "I Am New: &Teach Me"),
        "Today’s Puzzle": in_form("MainWindow", "&Today’s Puzzle"),
        ", playable": tr("{card}, playable").format(card=""),
        "on your own": first_round.lesson().free_play,
        "The round is over": first_round.lesson().conclusion,
        "Trick 1 of": tr("Trick {number} of {count}.").partition("{count}")[0].format(number=1),
    }


def in_form(form, text):
    return QCoreApplication.translate(form, text).replace("&", "")


def english_among(heard, language):
    """The app's own texts that have a translation, and whatever else has plainly English words."""
    if language == "en":
        return []
    kept = {form.replace("&", "") for _, form in pairs(language)}
    sources = {source.replace("&", "") for source, _ in pairs(language)} - kept
    texts = (text for each in heard.values() for text in each)
    return [t for t in texts if t in sources or re.search(r"\b(the|of|you|and)\b", t, re.I)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_lesson_is_taken_through_at_spi_alone(speak, language, home, tmp_path):  # noqa: F811
    speak(language)
    heard = heard_by("newcomer", [], home, tmp_path, language)

    said, lesson = heard["announcements"], first_round.lesson()
    first, second, *_ = lesson.hands[0].questions
    assert said[0] == lesson.introduction[0], said
    assert card_name(parse_card("KC")) in said[2]
    assert said[3] == first.text
    assert re.search(r"13 \w+\. " + re.escape(second.answers[0].text), " ".join(said))
    assert said[-1].endswith(lesson.conclusion), said
    assert tr("Take It Back") in heard["pressed"]
    assert tr("Continue") in heard["focused"]
    assert lesson.title in heard["names"]
    assert english_among(heard, language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_puzzle_is_replayed_and_answered_through_at_spi_alone(speak, language, home, tmp_path):  # noqa: F811
    speak(language)
    heard = heard_by("solver", [], home, tmp_path, language)

    said = heard["announcements"]
    questions = tr("Which card do you play?"), tr("Which card do you lead?")
    assert sum(text.endswith(questions) for text in said) == 3, said
    assert heard["pressed"][-1] == tr("Next Puzzle")
    assert any(name.endswith(words_for_learning()[", playable"]) for name in heard["focused"])
    assert english_among(heard, language) == []
