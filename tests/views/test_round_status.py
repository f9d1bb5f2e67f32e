from hearts_qt.models.steps import Step
from hearts_qt.rules import Game, Rules, Seat
from hearts_qt.views.round_status import RoundStatus


def test_in_a_narrow_bar_the_gaps_give_way_before_the_words(qtbot):
    status = RoundStatus()
    qtbot.addWidget(status)
    status.show_step(Step(None, Game(Rules()).view(Seat.SOUTH)))
    parts = (status.rules, status.round, status.direction, status.hearts, status.queen)
    status.setFixedWidth(sum(part.sizeHint().width() for part in parts) + 40)

    status.show()

    assert [part.width() for part in parts] == [part.sizeHint().width() for part in parts]
