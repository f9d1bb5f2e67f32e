"""Asks the master about the decision on the table. It knows only what the player knows."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.coach import tasks
from hearts_qt.controllers.controller import Controller
from hearts_qt.controllers.settings.preferences import ALLOW_HINTS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.record import Aid
from hearts_qt.models.coach.thinking import ThinkingNotice
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptButton, PromptModel
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import Card, Move, Pass, Phase, Play, check_move
from hearts_qt.translation import tr
from hearts_qt.wording.refusals import refusal_text

if TYPE_CHECKING:
    from hearts_qt.bots.coach.hints.advice import Hint


class Hints(QObject):
    available = Signal(bool)
    pointed = Signal(object)
    """The hinted card that should get the focus."""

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
        self._prompts = prompts
        self._controller = controller
        self._settings = settings
        self._worker = worker
        self._decision: int | None = None
        self._questioned: Move | None = None
        self._last_hint: Hint | None = None
        self._thinking = ThinkingNotice(tr("Thinking…"), prompts, worker)
        worker.yielded.connect(self._give)
        models.stepped.connect(self._on_stepped)
        models.playback.waiting.connect(self._announce)
        settings.changed.connect(self._announce)

    @property
    def is_available(self) -> bool:
        is_allowed = self._settings.get(ALLOW_HINTS) and self._controller.allows(Aid.HINT)
        return is_allowed and self._models.playback.wait is Wait.MOVE

    def ask(self, card: Card | None = None) -> None:
        """Asks for the best move or, given a card, why that card is not the one."""
        if not self.is_available:
            return
        step = self._models.playback.step
        questioned = None if card is None else self._move_with(card)
        if isinstance(questioned, Play) and (refusal := check_move(step.view, questioned)):
            self._prompts.advise(refusal_text(refusal))
        elif not self._worker.is_busy or questioned != self._questioned:
            self._decision, self._questioned = step.decision, questioned
            self._worker.start(partial(tasks.find_hint, step.view, questioned, self._last_hint))
            self._thinking.start()

    def _move_with(self, card: Card) -> Move | None:
        view, chosen = self._models.playback.view, self._models.hand.chosen
        if view.phase is Phase.PASS:
            return Pass(view.seat, chosen if card in chosen else (card,))
        return Play(view.seat, card) if view.phase is Phase.PLAY else None

    def _on_stepped(self, step: Step) -> None:
        if step.decision != self._decision:
            self._worker.cancel()

    def _announce(self) -> None:
        self.available.emit(self.is_available)

    def _give(self, hint: "Hint") -> None:
        from hearts_qt.bots.coach.hints.explanation import cards_of
        from hearts_qt.bots.coach.hints.sentences import hint_sentence, why_not_sentence

        self._last_hint = hint
        if not self.is_available:
            return
        hand, playback, cards = self._models.hand, self._models.playback, cards_of(hint.move)
        hand.hint(cards)
        self._controller.note_aid(Aid.HINT)
        if cards and self._questioned is None:
            self.pointed.emit(min(cards, key=hand.cards.index))
        sentence = hint_sentence if self._questioned is None else why_not_sentence
        text = sentence(playback.view, hint.move, hint.explanation, self._models.names)
        if isinstance(hint.move, Pass):
            accept = PromptButton(tr("Pass the Marked Cards"), partial(playback.submit, hint.move))
            self._prompts.advise(text, accept)
        else:
            self._prompts.advise(text)
