"""Eyes, brows and mouths for each mood. They are bolder than the courts', to read when small."""

from hearts_qt.faces import Mood
from resources.generators.courts.faces import Skin, open_eye
from resources.generators.courts.inks import CREAM, OUTLINE
from resources.generators.svg import at, dot, flipped, line, mirrored, oval, patch, shape, stretched

_EYE_X = -9.8
_INSIDE_MOUTH = "#5c1224"
_TONGUE = "#ee7f84"

# The brow on the left of the picture, with the eye at the origin.
_RELAXED_BROW = "M-6-7.6Q-1-11 5-8.6"
_RAISED_BROW = "M-6-10Q-1-14.6 5-11.6"
_LOWERED_BROW = "M-6.4-8Q0-8.6 5.6-5.4"
_SAD_BROW = "M-6.6-5.6Q1-6.6 5-11"
_BROWS = {
    Mood.CALM: (_RELAXED_BROW, _RELAXED_BROW),
    Mood.SHOCKED: (_RAISED_BROW, _RAISED_BROW),
    Mood.SLY: (_RAISED_BROW, _LOWERED_BROW),
    Mood.GLUM: (_SAD_BROW, _SAD_BROW),
    Mood.DELIGHTED: (_RELAXED_BROW, _RELAXED_BROW),
}


def brows(mood: Mood, colour: str, width: float) -> str:
    left, right = (at(_EYE_X, 0, line(brow, colour, width)) for brow in _BROWS[mood])
    return left + flipped(right)


def eyes(mood: Mood, skin: Skin, iris: str, lashes: bool) -> str:
    opened = stretched(1.08, 1.42, open_eye(iris, 0.3, lashes))
    shut = line("M-5.6 1.6Q0-5 5.4 1.6" + ("M-5.4 1.4L-7.6-.2" if lashes else ""), OUTLINE, 2)
    wide = oval(0, -0.6, 5.4, 5.8, CREAM, stroke_width=1.2) + dot(0.6, -0.4, 2.2, OUTLINE)
    drooping = (
        opened
        + patch("M-9.4 1.4L7.4-3.4L6-7.4H-9.4Z", skin.light)
        + line("M-7 .8L5.6-3", OUTLINE, 1.6)
    )
    left, right = {
        Mood.CALM: (opened, opened),
        Mood.SHOCKED: (wide, wide),
        Mood.SLY: (opened, shut),
        Mood.GLUM: (drooping, drooping),
        Mood.DELIGHTED: (shut, shut),
    }[mood]
    return at(_EYE_X, 0, left) + flipped(at(_EYE_X, 0, right))


def mouth(mood: Mood, lips: str | None) -> str:
    """Around the origin. `lips` is their colour, if they are painted."""
    edge: dict[str, str | float] = {
        "stroke": lips or _INSIDE_MOUTH,
        "stroke_width": 1.8 if lips else 1.1,
    }
    match mood:
        case Mood.CALM if lips:
            smile = "M-7.6-1.4Q0 2.4 7.6-1.4"
            full = "M-7.4-1.4Q-3-1.4-1.8-2L0-1.2L1.8-2Q3-1.4 7.4-1.4Q4.4 4.6 0 4.6T-7.4-1.4Z"
            return patch(full, lips) + line(smile, _INSIDE_MOUTH, 1)
        case Mood.CALM:
            return line("M-7.6-1Q0 6 7.6-1", _INSIDE_MOUTH, 1.8)
        case Mood.SHOCKED:
            return oval(0, 2, 3.8, 4.8, _INSIDE_MOUTH, **edge)
        case Mood.SLY:
            return shape("M-7 0Q2 1 9.4-3.6Q7 5 0 4.6Q-4.6 4.2-7 0Z", CREAM, **edge)
        case Mood.GLUM:
            return line("M-6 3.4Q0-2.4 6 3.4", lips or _INSIDE_MOUTH, 2.6 if lips else 1.8)
        case Mood.DELIGHTED:
            laugh = "M-9.4-2.6Q0-.6 9.4-2.6Q8 8 0 8T-9.4-2.6Z"
            return (
                patch(laugh, _INSIDE_MOUTH)
                + patch("M-4.8 6.6Q0 2 4.8 6.6Q0 9.4-4.8 6.6Z", _TONGUE)
                + patch("M-9-2.4Q0-.6 9-2.4L8 .8Q0 2.8-8 .8Z", CREAM)
                + shape(laugh, "none", **edge)
            )


def spectacles(colour: str) -> str:
    lens = oval(_EYE_X, 0, 8.2, 7.6, "none", stroke=colour, stroke_width=1.5)
    return mirrored(lens, line("M-18-1.6L-22-3M-1.8-1Q-1-2 0-2", colour, 1.5))
