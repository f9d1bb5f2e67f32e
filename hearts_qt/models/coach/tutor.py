"""Stops the table after a costly card, says why, and offers to take the card back."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.coach.finding import Finding
from hearts_qt.controllers.coach import tasks
from hearts_qt.controllers.controller import Controller
from hearts_qt.controllers.settings.preferences import TUTOR
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.record import Aid
from hearts_qt.models.coach.thinking import ThinkingNotice
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import Prompt, PromptButton, PromptModel, PromptTone
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import Cards, Phase, Play, SeatView, events, legal_cards
from hearts_qt.translation import tr

# In hearts. Smaller mistakes are left to the report, or the tutor would stop every other trick.
LEAST_COST = 1.5


class Tutor(QObject):
    take_back_requested = Signal()
    pointed = Signal(object)
    """The better card, which should get the focus."""

    def __init__(
        self,
        models: TableModels,
        prompts: PromptModel,
        controller: Controller,
        settings: Settings,
        worker: TaskWorker,
    ) -> None:
        super().__init__(worker)
        self._models = models
        self._playback = models.playback
        self._prompts = prompts
        self._controller = controller
        self._settings = settings
        self._worker = worker
        self._view: SeatView | None = None
        """What the player knew at the decision that is being watched."""
        self._best: Play | None = None
        self._is_broken = False
        self._thinking = ThinkingNotice(tr("The tutor is thinking…"), prompts, worker)
        models.playback.waiting.connect(self._watch_decision)
        models.stepped.connect(self._on_stepped)
        settings.changed.connect(self._on_settings_changed)
        worker.yielded.connect(self._on_result)
        worker.unavailable.connect(self._give_up)
        worker.failed.connect(self._give_up)
        self._watch_decision()

    @property
    def _is_on(self) -> bool:
        is_wanted = self._settings.get(TUTOR) and self._controller.allows(Aid.TUTOR)
        return is_wanted and not self._is_broken

    def _watch_decision(self) -> None:
        """Finds the best card while the player thinks, so that playing it causes no pause."""
        view = self._playback.view
        is_to_play = self._playback.wait is Wait.MOVE and view.phase is Phase.PLAY
        if self._is_on and is_to_play and self._view is None and len(legal_cards(view)) > 1:
            self._view, self._best = view, None
            self._worker.start(partial(tasks.find_best_move, view))

    def _on_stepped(self, step: Step) -> None:
        if self._view is None:
            return
        if not isinstance(step.event, events.CardPlayed):
            self._stop_watching()
            return
        self._controller.note_aid(Aid.TUTOR)
        played = step.view.plays[-1]
        if played == self._best:
            self._stop_watching()
        else:
            self._playback.suspend()
            self._worker.start(partial(tasks.judge_move, self._view, played))
            self._thinking.start()

    def _on_result(self, result: Play | Finding) -> None:
        if isinstance(result, Play):
            self._best = result
        elif (view := self._view) and result.explanation and _is_costly(result, view):
            from hearts_qt.bots.coach.hints.explanation import cards_of
            from hearts_qt.bots.coach.hints.sentences import mistake_sentence

            best, names = result.appraisal.choice, self._models.names
            text = mistake_sentence(view, best, result.explanation, names)
            buttons = (
                PromptButton(tr("Take It Back"), partial(self._take_back, cards_of(best))),
                PromptButton(tr("Play On"), self._stop_watching),
            )
            self._prompts.interrupt(Prompt(text, buttons, PromptTone.ADVICE))
        else:
            self._stop_watching()

    def _take_back(self, better: Cards) -> None:
        self.take_back_requested.emit()
        self._models.hand.hint(better)
        self.pointed.emit(better[0])

    def _on_settings_changed(self) -> None:
        if self._is_on:
            self._watch_decision()
        elif self._view is not None:
            self._stop_watching()

    def _give_up(self) -> None:
        """The worker's failure has been reported, and would be again at every turn."""
        self._is_broken = True
        self._stop_watching()

    def _stop_watching(self) -> None:
        self._view = None
        self._worker.cancel()
        self._prompts.interrupt(None)
        self._playback.resume()


def _is_costly(finding: Finding, view: SeatView) -> bool:
    return finding.is_mistake and finding.gap.weight >= LEAST_COST * view.rules.point_unit
