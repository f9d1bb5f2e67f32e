"""Connects the aids, and the narrator that serves screen readers and the game log."""

from hearts_qt.app.core import Core
from hearts_qt.controllers.settings import preferences
from hearts_qt.formats.record import Aid
from hearts_qt.models.aids.auto_play import AutoPlay
from hearts_qt.models.aids.tips import Tips
from hearts_qt.models.table.narrator import Narrator
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.window.aids_menu import AidsMenu
from hearts_qt.views.window.game_log import GameLog
from hearts_qt.views.window.menu_switch import bind_switch


def connect_aids(core: Core) -> None:
    settings, playback = core.settings, core.models.playback
    AidsMenu(core.window, core.models, core.active, core.undo, settings, core.appearance)
    auto_play = AutoPlay(playback, core.prompts, core.active, core.offline, settings)
    core.window.ui.finish_round.triggered.connect(auto_play.finish_round)
    auto_play.finish_offered.connect(core.window.ui.finish_round.setEnabled)
    Tips(playback, core.prompts, settings)

    def note_cards_out() -> None:
        is_shown = core.active.allows(Aid.CARDS_OUT) and settings.get(preferences.SHOW_CARDS_OUT)
        if is_shown and playback.view.plays:
            core.active.note_aid(Aid.CARDS_OUT)

    playback.waiting.connect(note_cards_out)
    settings.changed.connect(note_cards_out)


def connect_speech(core: Core) -> None:
    ui = core.window.ui
    narrator, speech = Narrator(core.models, core.prompts, core.window), Speech(core.table)
    narrator.spoken.connect(speech.say)
    core.panels.described.connect(speech.say)
    ui.read_trick.triggered.connect(narrator.read_trick)
    ui.read_hand.triggered.connect(narrator.read_hand)
    ui.read_scores.triggered.connect(narrator.read_scores)
    bind_switch(ui.game_log, core.settings, preferences.SHOW_GAME_LOG)
    GameLog(core.window, ui.game_log, narrator.log)
