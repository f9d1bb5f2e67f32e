import pytest
from PySide6.QtWidgets import QApplication

from hearts_qt.rules import PRESETS, Phase, Seat
from tests.person import Key


def shown_totals(person):
    sheet = person.core.panels.scores.ui.sheet.model()
    cells = (sheet.index(sheet.rowCount() - 1, column).data() for column in range(4))
    return tuple(int(cell.removeprefix("★ ")) for cell in cells)


@pytest.mark.parametrize("preset", ["black-lady", pytest.param("classic", marks=pytest.mark.slow)])
def test_a_whole_game_is_played_by_mouse_alone(launch, preset):
    person = launch("--deal", 7, "--preset", preset)
    person.play_to_the_end()

    assert person.game.rules == PRESETS[preset]
    assert person.game.phase is Phase.OVER
    assert shown_totals(person) == person.game.totals

    person.press_button("New Game")
    person.wait_to_be_asked()
    assert (person.view.round_number, len(person.hand.rows)) == (1, 13)


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard_alone_from_the_first_start(launch):
    person = launch()
    person.type("A", "d", "a", Key.Key_Return)

    def skip():
        person.type(Key.Key_Space)

    person.wait_to_be_asked(skip)
    while not person.view.winners:
        if person.core.move_input.phase is Phase.PASS:
            person.type(Key.Key_End, *[Key.Key_Space, Key.Key_Left] * 3)
        elif person.core.move_input.phase is Phase.PLAY:
            assert QApplication.focusWidget().accessibleName().endswith(", playable")
        person.type(Key.Key_Return)
        person.wait_to_be_asked(skip)

    assert person.core.models.names[Seat.SOUTH] == "Ada"
    assert max(person.game.totals) > 100
    assert shown_totals(person) == person.game.totals
