from hearts_qt.faces import PORTRAIT_NAMES, Mood
from hearts_qt.views.art.portraits import portrait_pixmap


def test_every_portrait_and_mood_looks_different_even_when_small(qapp):
    images = [portrait_pixmap(n, 24, 1, mood).toImage() for n in PORTRAIT_NAMES for mood in Mood]
    assert len({bytes(image.constBits()) for image in images}) == 12 * len(Mood)


def test_a_portrait_is_sharp_on_a_scaled_screen(qapp):
    pixmap = portrait_pixmap("cat", 40, 1.5)
    assert (pixmap.width(), pixmap.deviceIndependentSize().width()) == (60, 40)
