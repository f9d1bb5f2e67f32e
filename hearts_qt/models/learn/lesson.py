"""What a lesson consists of: positions from game files, and the teacher's answer to each move."""

from typing import NamedTuple

from hearts_qt.bots.coach.hints.explanation import cards_of
from hearts_qt.rules import Cards, Move, parse_cards


class Response(NamedTuple):
    """Applies to a move that uses `at_least` so many of `cards`, or keeps so many of `keeps`.

    An answer that names no cards applies to every move.
    """

    is_good: bool
    text: str
    cards: str = ""
    keeps: str = ""
    at_least: int = 1

    def applies_to(self, move: Move) -> bool:
        return not (self.cards or self.keeps) or len(self.cards_meant(move)) >= self.at_least

    def cards_meant(self, move: Move) -> Cards:
        """Those of `keeps` that the move keeps, or those of `cards` that it uses."""
        used = cards_of(move)
        if self.keeps:
            return tuple(card for card in parse_cards(self.keeps) if card not in used)
        return tuple(card for card in parse_cards(self.cards) if card in used)


def good(cards: str, text: str) -> Response:
    return Response(True, text, cards)


def wrong(cards: str, text: str) -> Response:
    return Response(False, text, cards)


ANY_OTHER = ""
PASS = 0


class Exercise(NamedTuple):
    trick: int
    """The number of the trick in which the player is to play, or `PASS`."""
    text: str
    answers: tuple[Response, ...]

    def answer_to(self, move: Move) -> Response:
        return next(answer for answer in self.answers if answer.applies_to(move))


class Hand(NamedTuple):
    """Questions about successive tricks of one game file, whose moves for South are good ones.

    Each question goes on from the card that the player chose before. So all the good cards of
    a question that is not the last must leave the trick to the same seat.
    """

    file: str
    """The name of a game file in `resources/lessons/`, without its suffix."""
    questions: tuple[Exercise, ...]


class Lesson(NamedTuple):
    name: str
    """The stored progress knows the lesson by this name."""
    title: str
    summary: str
    introduction: tuple[str, ...]
    hands: tuple[Hand, ...]
    conclusion: str
    free_play: str = ""
    """If there is such a remark, the player finishes the last hand against bots."""
