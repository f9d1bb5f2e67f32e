from hearts_qt.models.table.steps import Step
from hearts_qt.rules import Direction, Game, Rules, Seat
from hearts_qt.views.window.round_status import RoundStatus
from tests.games import dealt


def test_in_a_narrow_bar_the_gaps_give_way_before_the_words(qtbot):
    status = RoundStatus()
    qtbot.addWidget(status)
    status.show_step(Step(None, Game(Rules()).view(Seat.SOUTH)))
    parts = (status.rules, status.round, status.direction, status.hearts, status.queen)
    status.setFixedWidth(sum(part.sizeHint().width() for part in parts) + 40)

    status.show()

    assert [part.width() for part in parts] == [part.sizeHint().width() for part in parts]


def test_what_does_not_fit_is_left_out_whole_until_there_is_room(qtbot):
    status = RoundStatus()
    qtbot.addWidget(status)
    status.show_step(Step(None, Game(Rules()).view(Seat.SOUTH)))
    kept = (status.rules, status.hearts, status.queen)
    status.setFixedWidth(sum(part.sizeHint().width() for part in kept) + 40)

    status.show()

    assert [status.round.isVisible(), status.direction.isVisible()] == [False, False]
    qtbot.waitUntil(lambda: all(part.width() == part.sizeHint().width() for part in kept))
    status.setFixedWidth(1000)
    assert [status.round.isVisible(), status.direction.isVisible()] == [True, True]


def test_no_word_is_cut_at_any_width_that_holds_the_hearts_and_the_queen(qtbot):
    status = RoundStatus()
    qtbot.addWidget(status)
    status.show_step(Step(None, Game(Rules()).view(Seat.SOUTH)))
    parts = (status.rules, status.round, status.direction, status.hearts, status.queen)
    least = status.hearts.sizeHint().width() + status.queen.sizeHint().width() + 15
    widths = range(least, status.sizeHint().width())
    status.show()

    for width in widths:
        status.setFixedWidth(width)
        status.layout().activate()
        shown = [part for part in parts if part.isVisible()]
        assert [part.width() for part in shown] == [part.sizeHint().width() for part in shown]
    assert len(shown) == len(parts)


def test_the_queen_is_not_out_for_the_player_who_holds_her(qtbot):
    qtbot.addWidget(status := RoundStatus())
    game, texts = dealt(Rules(), south="QS"), []
    for seat in (Seat.SOUTH, Seat.WEST):
        status.show_step(Step(None, game.view(seat)))
        texts.append(status.queen.text())

    assert texts == ["♤ You hold the queen", "♤ Queen still out"]


def test_a_round_without_a_pass_is_pointed_out_only_where_other_rounds_have_one(qtbot):
    qtbot.addWidget(status := RoundStatus())
    texts = []
    for cycle in ((Direction.HOLD, Direction.LEFT), (Direction.HOLD,)):
        status.show_step(Step(None, Game(Rules(pass_cycle=cycle)).view(Seat.SOUTH)))
        texts.append(status.direction.text())

    assert texts == ["No pass", ""]


def test_a_long_name_of_the_rules_is_shortened_only_where_room_is_lacking(qtbot):
    qtbot.addWidget(status := RoundStatus())
    rules, name = Rules(target=50), "The long Sunday evening rules of Aunt Jo"
    status.set_rule_names({rules: name})
    status.show_step(Step(None, Game(rules).view(Seat.SOUTH)))
    status.show()

    status.setFixedWidth(1000)
    assert status.rules.text() == name
    status.setFixedWidth(status.sizeHint().width() - 50)
    assert status.rules.text().endswith("…")
    assert status.direction.isVisible()
