"""Puts a character together in a round frame, which a tall hat overlaps."""

from hearts_qt.faces import Mood
from resources.generators.courts import faces
from resources.generators.courts.inks import CREAM, GOLD, outlined
from resources.generators.ornaments import star
from resources.generators.portraits import expressions
from resources.generators.portraits.characters import Character
from resources.generators.svg import at, disc, document, dot, line, mirrored, patch, shape

_SIZE = 108
# The frame's centre lies this far below the eyes.
_CENTRE_Y, _RADIUS = 4, 47.5
# QtSvg cannot clip, so the neck and the shoulders end in arcs of the frame.
_NECK = "M-9 14V31L-17 35V48A47.5 47.5 0 0 0 17 48V35L9 31V14Z"
_SHOULDERS = "M-16 33Q0 50 16 33Q26 34 33 38.2A47.5 47.5 0 0 1-33 38.2Q-26 34-16 33Z"
_LOWER_RIM = "M-47.5 4A47.5 47.5 0 0 0 47.5 4"
_TILTS = {Mood.SLY: 5, Mood.GLUM: -4}


def draw(character: Character, mood: Mood) -> str:
    skin, tilt = character.skin, _TILTS.get(mood, 0)
    frame = disc(0, _CENTRE_Y, _RADIUS + 1.6, GOLD) + dot(
        0, _CENTRE_Y, _RADIUS - 1.4, character.ground
    )
    body = (
        shape(_NECK, skin.light)
        + patch("M-8.4 14V31Q0 38 8.4 31V14Z", skin.shade)
        + shape(_SHOULDERS, character.cloth)
        + character.collar
    )
    picture = outlined(
        frame,
        at(0, 0, character.behind, turn=tilt),
        body,
        line(_LOWER_RIM, GOLD, 2.4),
        at(0, 0, _head(character, mood), turn=tilt),
        _emphasis(mood),
    )
    return document(_SIZE, _SIZE, at(_SIZE / 2, _SIZE / 2, picture))


def _head(character: Character, mood: Mood) -> str:
    skin, has_lips = character.skin, character.lips is not None
    return (
        faces.front_outline(skin, character.jaw)
        + mirrored(faces.blush(-13, 5))
        + character.on_face
        + expressions.eyes(mood, skin, character.iris, lashes=has_lips)
        + expressions.brows(mood, character.brow, 1.6 if has_lips else 2.4)
        + line(character.nose, skin.crease, 1.2)
        + at(0, character.mouth_level, expressions.mouth(mood, character.lips))
        + character.in_front
    )


def _emphasis(mood: Mood) -> str:
    """Signs beside the head, which tell the mood where the face is too small to."""
    drop = shape("M0-8C6 0 6 6 0 6S-6 0 0-8Z", "#bfe8ff", stroke_width=1.1)
    match mood:
        case Mood.SHOCKED:
            return at(33, -2, drop, turn=-20) + at(39, 12, drop, turn=-40, scale=0.7)
        case Mood.GLUM:
            return at(-14, 10, drop, scale=0.6)
        case Mood.DELIGHTED:
            return mirrored(star(-39, 2, 7.5, CREAM), star(-34, 19, 4.5, CREAM))
        case _:
            return ""
