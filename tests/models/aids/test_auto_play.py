from hearts_qt.bots.fallback import simple_move
from hearts_qt.controllers.active import ActiveController
from hearts_qt.controllers.controller import Update
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.models.aids.auto_play import AutoPlay
from hearts_qt.rules import Phase, Seat
from tests.games import table_case
from tests.models.table.helpers import FedTable


class LiveTable(FedTable):
    is_live = True


def test_at_a_network_table_finishing_plays_only_the_players_own_cards(qapp):
    table = LiveTable(table_case("nothing-left-at-stake").game)
    offline = RulesController()
    AutoPlay(table.playback, table.prompts, ActiveController(table), offline, open_settings())
    table.reset.emit(Update(table.game.view(Seat.SOUTH), (), decision=1))

    table.prompts.prompt.buttons[0].take()
    table.skip_waits()
    others_cards = 0
    while table.game.phase is Phase.PLAY and table.game.waiting_for != (Seat.SOUTH,):
        table.feed(simple_move(table.game.view(table.game.waiting_for[0])))
        table.skip_waits()
        others_cards += 1

    assert (len(table.game.sheet), others_cards) == (1, 8)
