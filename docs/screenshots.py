"""Takes the pictures in docs/images again: `python docs/screenshots.py`."""

import json
import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from websockets.sync.client import connect

from hearts_qt.app.core import Core
from hearts_qt.app.language import install_language
from hearts_qt.app.launch import open_window
from hearts_qt.app.network.wiring import LazyNetworkPlay
from hearts_qt.app.options import parse_options
from hearts_qt.bots.bot import Effort
from hearts_qt.bots.levels import create_bot
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.settings import preferences, window_preferences
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    Game,
    Phase,
    Rules,
    Seat,
    SeatView,
    legal_cards,
    numbered_deal,
)
from hearts_qt.views.network.joining.host_dialog import HostDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from hearts_qt.views.settings.dialog import SettingsDialog

IMAGES = Path(__file__).parent / "images"
DEAL = 11

Dialog = TypeVar("Dialog", bound=QWidget)


def position(is_wanted: Callable[[SeatView], bool]) -> GameRecord:
    """The first such turn of South's, in games among Beginners, who play fastest."""
    bot, number, game = create_bot("beginner"), DEAL, Game(Rules())
    while not (game.waiting_for == (Seat.SOUTH,) and is_wanted(game.view(Seat.SOUTH))):
        if game.phase is Phase.OVER:
            number, game = number + 1, Game(Rules())
        elif game.phase is Phase.DEAL:
            game = game.after(numbered_deal(number, game.next_round_number))
        else:
            game = game.after(bot.choose(game.view(game.waiting_for[-1]), Effort(seed=1)))
    return GameRecord(game, deal_number=number)


def shows_the_game_well(view: SeatView) -> bool:
    has_courts = sum(card.rank > 10 for card in view.hand) >= 4
    is_queen_winning = len(view.trick.plays) == 3 and view.trick.winning.card == QUEEN_OF_SPADES
    legal = legal_cards(view)
    can_duck_or_take = (
        is_queen_winning and legal != view.hand and legal[0] < QUEEN_OF_SPADES < legal[-1]
    )
    has_every_suit = len({card.suit for card in view.hand}) == 4
    return has_courts and has_every_suit and can_duck_or_take and bool(view.sheet and view.tricks)


def settle() -> None:
    loop = QEventLoop()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()


def save(widget: QWidget, name: str) -> None:
    settle()
    widget.grab().save(str(IMAGES / f"{name}.jpg"), quality=90)


def opened(core: Core, kind: type[Dialog]) -> Dialog:
    while not (dialog := core.window.findChild(kind)):
        settle()
    return dialog


def show_hint(core: Core) -> None:
    loop = QEventLoop()

    def quit_once_hinted() -> None:
        if any(row.hinted for row in core.models.hand.rows):
            loop.quit()

    core.models.hand.dataChanged.connect(quit_once_hinted)
    core.after_launch(core.window.ui.hint.trigger)
    loop.exec()


def take_waiting_room(core: Core) -> None:
    core.settings.set(preferences.NAMES[0], "Ada")
    core.window.ui.host_game.trigger()
    opened(core, HostDialog).go.click()
    room = opened(core, WaitingRoom)
    network = core.window.findChildren(LazyNetworkPlay)[0].play
    network.join_flow.how_to_join.enter_outside_address("https://example.org")
    with ExitStack() as guests:
        for name in ("Grandma Jo", "Sam"):
            url = f"ws://127.0.0.1:{network.hosting.port}/"
            guest = guests.enter_context(connect(url, proxy=None))
            hello = {"type": "hello", "protocol": 1, "token": secrets.token_hex(), "name": name}
            for request in (hello, {"type": "sit"}, {"type": "say", "phrase": "hello"}):
                guest.send(json.dumps(request))
            settle()
        save(room, "waiting-room")


def take_all(core: Core) -> None:
    settings, window = core.settings, core.window
    window.resize(1280, 800)
    core.starter.resume(position(shows_the_game_well))
    show_hint(core)
    save(window, "table")

    window.resize(800, 540)
    settings.set(preferences.DECK_STYLE, "retro")
    settings.set(preferences.CARD_BACK, "weave")
    settings.set(window_preferences.TABLE_STYLE, "classic")
    save(window, "retro")

    settings.set(preferences.DECK_STYLE, "large-print")
    settings.set(preferences.FOUR_COLOURS, True)
    settings.set(window_preferences.TABLE_STYLE, "high-contrast")
    settings.set(preferences.SHOW_GAME_LOG, True)
    save(window, "large-print")

    window.ui.settings.trigger()
    dialog = opened(core, SettingsDialog)
    dialog.show_page("rules")
    save(dialog, "rules")
    dialog.close()

    take_waiting_room(core)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEARTS_QT_HOME"] = home
        os.environ["HEARTS_QT_INTERFACES"] = "127.0.0.1"
        install_language(QApplication(["hearts-qt"]), "en")
        settings = open_settings()
        settings.set(preferences.SOUND, False)
        core = open_window(settings, parse_options([]))
        take_all(core)
        core.window.close()


if __name__ == "__main__":
    main()
