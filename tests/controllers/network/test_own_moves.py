import pytest

from hearts_qt.controllers.network.own_moves import OwnMoves
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Deal, Game, Seat
from tests.games import case

GAME = case("moon").game


def turns():
    game = Game(GAME.rules)
    for move in GAME.moves:
        if not isinstance(move, Deal) and move.seat is Seat.SOUTH:
            yield game.view(Seat.SOUTH), move
        game = game.after(move)


@pytest.fixture
def restart(qapp, tmp_path):
    disk = JobQueue("disk")
    yield lambda: disk.wait() and OwnMoves(tmp_path / "moves.json", disk)
    disk.close()


def test_a_game_stays_unaided_through_restarts_and_another_game_in_between(restart):
    for view, move in turns():
        restart().note_sent("ours", view, move)
    restart().note_hint("another", view)

    assert restart().with_aids("ours", GameRecord(GAME)) == GameRecord(GAME)


def test_a_hint_and_a_move_by_a_bot_still_count_after_a_restart(restart):
    own_moves, (*made, (last_view, _)) = restart(), turns()
    for view, move in made:
        own_moves.note_sent("ours", view, move)
    own_moves.note_hint("ours", made[-1][0])
    # The bot was quicker, and played another card.
    own_moves.note_sent("ours", last_view, made[-1][1])

    record = restart().with_aids("ours", GameRecord(GAME))
    assert record.aids == {Aid.HINT, Aid.PARTLY_PLAYED}
    assert record.aided_decisions == {(1, 12), (1, 13)}
