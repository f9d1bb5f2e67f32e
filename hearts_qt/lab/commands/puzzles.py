"""`hearts-lab puzzles`."""

from hearts_qt.bots.learn.shipped import shipped_puzzles
from hearts_qt.formats.errors import FormatError
from hearts_qt.lab.options import Json
from hearts_qt.lab.output import fail, show
from hearts_qt.rules import format_cards


def puzzles(as_json: Json = False) -> None:
    """List the puzzles that come with the app, and their answers."""
    try:
        shipped = shipped_puzzles()
    except FormatError as error:
        fail(str(error))
    for puzzle in shipped:
        fields = {
            "id": puzzle.id,
            "theme": puzzle.theme,
            "difficulty": puzzle.difficulty,
            "game": puzzle.game,
            "answers": [str(card) for card in puzzle.answers],
        }
        kind = f"{puzzle.theme:<22} {puzzle.difficulty.name.lower():<7}"
        show((fields, (f"{puzzle.id}  {kind} {format_cards(puzzle.answers)}",)), as_json)
