"""Gives the analyser what is played on the table, and the rounds that an earlier run left."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from hearts_qt.app.core import Core
from hearts_qt.controllers.controller import Update
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.settings.preferences import ANALYSE_GAMES
from hearts_qt.controllers.workers.giving_way import set_urgent
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import events
from hearts_qt.views.table.card_layer import CardLayer

if TYPE_CHECKING:
    from hearts_qt.controllers.coach.analyser import Analyser

GetAnalyser = Callable[[], "Analyser"]


def lazy_analyser(core: Core, store: GameStore) -> GetAnalyser:
    """Neither it nor SQLite is imported before there is something to analyse."""

    @cache
    def analyser() -> "Analyser":
        from hearts_qt.controllers.coach.analyser import Analyser

        built = Analyser(store)
        core.window.closed.connect(built.close)
        core.settings.watch(built.set_works_unasked, ANALYSE_GAMES)
        return built

    return analyser


def connect_analysis(core: Core, store: GameStore, analyser: GetAnalyser) -> None:
    def follow_table() -> None:
        if (record := core.active.record) and record.game.sheet:
            analyser().follow(record)

    def on_update(update: Update) -> None:
        is_scored = any(isinstance(event, events.RoundScored) for event in update.events)
        is_resumed = update.view.sheet and not update.events
        if (is_scored or is_resumed) and core.settings.get(ANALYSE_GAMES):
            _when_imported(store, follow_table)

    def follow_decisions() -> None:
        """While the player thinks, nothing else needs the processor."""
        playback = core.models.playback
        view, is_asked = playback.view, playback.wait is Wait.MOVE
        if is_asked and not playback.is_practice and core.settings.get(ANALYSE_GAMES):
            _when_imported(store, lambda: analyser().follow_decisions(view))

    def begin(is_on: bool) -> None:
        if is_on and core.models.playback.view.sheet:
            _when_imported(store, follow_table)
        if is_on and store.archive.has_history:
            _when_imported(store, lambda: analyser().catch_up())
        follow_decisions()

    core.active.updated.connect(on_update)
    core.active.reset.connect(on_update)
    core.models.playback.waiting.connect(follow_decisions)
    core.settings.watch(begin, ANALYSE_GAMES)
    _give_way_to_moving_cards(core.table.cards)


def _give_way_to_moving_cards(cards: CardLayer) -> None:
    animation = object()
    set_urgent(animation, cards.is_moving)
    cards.moving_changed.connect(partial(set_urgent, animation))
    cards.destroyed.connect(lambda: set_urgent(animation, False))


def _when_imported(store: GameStore, action: Callable[[], object]) -> None:
    """Imports the analyser on the disk's thread. On the GUI thread it would cost a few frames."""
    store.disk.run(
        partial(import_module, "hearts_qt.controllers.coach.analyser"), lambda _: action()
    )
