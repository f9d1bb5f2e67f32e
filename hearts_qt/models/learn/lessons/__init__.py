"""The lessons, one to a module. Their game files are in `resources/lessons/`."""

from hearts_qt.models.learn.lesson import Lesson
from hearts_qt.models.learn.lessons import (
    first_round,
    getting_off_lead,
    passing,
    queen,
    score,
    shooting,
    stopping_a_moon,
    voids,
)


def all_lessons() -> tuple[Lesson, ...]:
    """In the order in which they build on each other, and in the player's language."""
    modules = first_round, passing, queen, voids, getting_off_lead, stopping_a_moon, shooting, score
    return tuple(module.lesson() for module in modules)
