import io
import wave

import numpy as np
import pytest

from hearts_qt.resources import resource_path
from resources.generators.drawings import drawings
from resources.generators.sounds import sounds

CUES = ("card", "shuffle", "hearts-broken", "queen", "moon", "win", "your-turn")
STALE = "run `python -m resources.generators`"


def samples(content):
    with wave.open(io.BytesIO(content)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), dtype=np.int16).astype(int)


def test_the_committed_drawings_are_exactly_what_the_generator_draws():
    root = resource_path()
    paths = [*root.glob("decks/*/*"), *root.glob("backs/*"), root / "icon.svg"]
    paths += root.glob("portraits/*/*")
    committed = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
    drawn = dict(drawings())
    stale = [name for name in committed | drawn if committed.get(name) != drawn.get(name)]
    assert stale == [], STALE


def test_the_committed_sounds_are_what_the_generator_makes():
    made = dict(sounds())
    assert set(made) == {f"sounds/{cue}.wav" for cue in CUES}
    for name, content in made.items():
        # Another platform's sine may round a sample the other way.
        difference = samples(content) - samples(resource_path(name).read_bytes())
        assert np.abs(difference).max() <= 1, STALE


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_short_and_soft_with_no_click_or_hiss(cue):
    sound = samples(resource_path("sounds", f"{cue}.wav").read_bytes()) / 32768
    assert 0.1 < len(sound) / 44_100 < 2.2
    assert 0.1 < np.abs(sound).max() <= 0.5
    assert np.abs([*sound[:4], *sound[-4:], sound.mean()]).max() < 0.002
    power = np.abs(np.fft.rfft(sound)) ** 2
    assert power[np.fft.rfftfreq(len(sound), 1 / 44_100) > 10_000].sum() < 0.005 * power.sum()
