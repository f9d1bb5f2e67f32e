"""Checks that a finished game goes into the history and comes back whole."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.levels import create_bot
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Game, Rules, numbered_deal
from hearts_qt.store.history.history import History


def check_history() -> str:
    record = GameRecord(_finished_game(), id="self-check", names=("Zoë", "", "", ""))
    with TemporaryDirectory(prefix="hearts-qt-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "history.sqlite")
        key = History(path).save(record)
        # Compared as files, since storing a game may sort the cards of a pass.
        if serialize_game(History(path).load(key)) != serialize_game(record):
            raise ValueError("the game that was read back is not the one that was stored")
    return f"a game of {len(record.game.moves)} moves is stored and read back"


def _finished_game() -> Game:
    bot, game = create_bot("beginner"), Game(Rules())
    while not game.winners:
        if game.waiting_for:
            game = game.after(bot.choose(game.view(game.waiting_for[0]), Effort(seed=1)))
        else:
            game = game.after(numbered_deal(1, game.next_round_number))
    return game
