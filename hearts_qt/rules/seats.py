"""The four seats, and the directions in which cards are passed."""

from enum import IntEnum, StrEnum


class Seat(IntEnum):
    """Clockwise. Whatever is kept for each seat is a tuple in this order."""

    SOUTH = 0
    WEST = 1
    NORTH = 2
    EAST = 3

    @property
    def key(self) -> str:
        """The seat's name in files and messages."""
        return self.name.lower()

    @property
    def partner(self) -> "Seat":
        return self.after(2)

    def after(self, steps: int = 1) -> "Seat":
        return SEATS[(self + steps) % 4]


SEATS = tuple(Seat)

Scores = tuple[int, ...]
NO_SCORES: Scores = (0, 0, 0, 0)


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    HOLD = "hold"

    @property
    def steps(self) -> int:
        """How many seats clockwise the cards go."""
        return {"hold": 0, "left": 1, "across": 2, "right": 3}[self]

    def receiver(self, giver: Seat) -> Seat:
        return giver.after(self.steps)

    def giver(self, receiver: Seat) -> Seat:
        return receiver.after(-self.steps)
