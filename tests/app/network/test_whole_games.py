import pytest

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.controllers.coach.stored_reports import read_reports
from hearts_qt.controllers.settings.preferences import ANALYSE_GAMES
from hearts_qt.rules import SEATS
from hearts_qt.store.history.analyses import fingerprints
from tests.app.coach.made_up_analysis import catch_up
from tests.app.network.friends import play
from tests.app.saving.helpers import history_in, settle, stored_games


@pytest.mark.parametrize(
    "people", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 3, 4))]
)
def test_a_whole_game_is_played_over_sockets_and_enters_each_history(game, people):
    friends = game(people)
    play(friends)

    games = set()
    for seat, each in zip(SEATS, friends, strict=False):
        settle(each)
        (record,) = stored_games(each.core.home)
        assert (record.seat, record.game.totals) == (seat, each.view.totals)
        assert record.players == ("person",) * people + ("random",) * (4 - people)
        assert each.core.models.seats.rows[0].seat is seat
        games.add((record.id, record.game.moves))
    assert len(games) == 1


def test_the_rounds_of_a_network_game_are_analysed_from_the_players_own_seat(game, analysed):
    ada, bo = game()
    bo.core.settings.set(ANALYSE_GAMES, True)
    play([ada, bo])
    catch_up(bo)

    (record,) = stored_games(bo.core.home)
    reports = read_reports(history_in(bo.core.home), fingerprints(record)).values()
    assert [(each.seat, each.score) for each in reports] == [
        (bo.view.seat, row.scores[bo.view.seat]) for row in bo.view.sheet
    ]


@pytest.mark.slow
def test_a_rematch_waits_for_every_vote_and_moves_everybody_on_one_seat(game):
    ada, bo = game()
    play([ada, bo])

    ada.press_button("Rematch")
    bo.until(lambda: "Ada wants a rematch." in bo.chat)
    ada.until(lambda: ada.net.session.me.wants_rematch)
    assert ada.button("Cancel Rematch")
    assert bo.view.winners

    bo.press_button("Rematch")
    bo.until(lambda: len(ada.view.hand) == len(bo.view.hand) == 13)
    assert (ada.view.seat, bo.view.seat) == (1, 2)
    assert ada.players_and_chat.seats.currentIndex().data() == "3. Bo"
    play([ada, bo])
    settle(bo)
    assert len(stored_games(bo.core.home)) == 2

    bo.window.ui.new_game.trigger()
    assert not bo.core.active.is_live


@pytest.mark.slow
def test_the_last_score_sheet_stays_and_can_be_reviewed_after_the_host_has_left(game):
    ada, bo = game()
    play([ada, bo])
    ada.net.dock.ui.leave.trigger()
    bo.until(lambda: bo.banner == "The table has been closed.")
    assert not bo.dialogs()
    desk = bo.window.findChild(CoachWindows)
    assert bo.core.active.record.game.totals == bo.view.totals
    bo.window.ui.review.trigger()
    assert desk.review_window.isVisible()
    desk.close_review()

    bo.press_button("Play Offline")
    assert not bo.core.active.is_live
    assert not bo.banner
