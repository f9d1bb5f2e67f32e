"""What the table asks of the player, in words and buttons."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from hearts_qt.formats.card_names import card_name
from hearts_qt.models.table.move_input import MoveInput
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import MOON_CHOICES, Direction, Phase, Refusal, SeatView, events
from hearts_qt.rules.scoring import is_sun
from hearts_qt.translation import tr
from hearts_qt.wording.refusals import refusal_text
from hearts_qt.wording.titles import moon_choice_title

_ARROWS = {Direction.LEFT: "←  {}", Direction.RIGHT: "{}  →", Direction.ACROSS: "↑  {}"}


class PromptTone(Enum):
    PLAIN = auto()
    REFUSAL = auto()
    ADVICE = auto()


@dataclass(frozen=True, slots=True)
class PromptButton:
    text: str
    take: Callable[[], None] = field(compare=False)
    enabled: bool = True
    decoration: str = "{}"
    """A format string that adds an arrow to the drawn text, but not to the spoken one."""


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str = ""
    buttons: tuple[PromptButton, ...] = ()
    tone: PromptTone = PromptTone.PLAIN
    interrupts: bool = False
    """It stops a trick, whose cards must stay in sight."""
    during_trick: bool = False
    """The trick goes on, so the button lies beside the text and leaves the focus on the cards."""


class PromptModel(QObject):
    changed = Signal(object)
    """The new `Prompt`."""
    noticed = Signal(str)
    """A refusal or some advice has taken the prompt's place."""

    def __init__(
        self, models: TableModels, move_input: MoveInput, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.prompt = Prompt()
        self.hold_text = ""
        self.offer: Prompt | None = None
        """Its text and button go with the next request for a card."""
        self._models = models
        self._move_input = move_input
        self._asked = Prompt()
        self._decision: int | None = None
        self._notice: Prompt | None = None
        self._interruption: Prompt | None = None
        models.playback.waiting.connect(self._refresh)
        models.hand.dataChanged.connect(self._refresh)
        models.renamed.connect(self._refresh)
        models.stepped.connect(self._on_stepped)
        move_input.refused.connect(self._on_refused)

    def advise(self, text: str, *buttons: PromptButton) -> None:
        """Shows and speaks a hint or a read-out, until the table moves on.

        Its buttons replace those of the question until the player chooses a card.
        """
        self._show_notice(Prompt(text, buttons, PromptTone.ADVICE))
        self.noticed.emit(text)

    def interrupt(self, question: Prompt | None) -> None:
        """Asks this in place of whatever the table would ask, until it is given None."""
        if question != self._interruption:
            self._interruption = question
            self._refresh()
            if question is not None:
                self.noticed.emit(question.text)

    def add_tip(self, tip: str) -> None:
        """Shows a tip beneath the question. The two are spoken together."""
        self._show_notice(Prompt(f"{self._ask().text}\n{tip}", tone=PromptTone.ADVICE))

    def hold(self, text: str) -> None:
        """Shows why no move is accepted in place of asking for one, until the text is empty."""
        if text != self.hold_text:
            self.hold_text, self._notice = text, None
            self._refresh()

    def drop_refusal(self) -> None:
        if self.prompt.tone is PromptTone.REFUSAL:
            self._notice = None
            self._refresh()

    def _on_stepped(self, step: Step) -> None:
        if step.decision is None:
            self._notice = None

    def _on_refused(self, refusal: Refusal) -> None:
        self._show_notice(Prompt(refusal_text(refusal), tone=PromptTone.REFUSAL))
        self.noticed.emit(self.prompt.text)

    def _show_notice(self, notice: Prompt) -> None:
        self._refresh()
        self._notice = notice
        self._refresh()

    def _refresh(self) -> None:
        asked, decision = self._ask(), self._models.playback.step.decision
        # A hint for the pass stays while the player chooses the cards.
        stays = self._move_input.phase is Phase.PASS and self.prompt.tone is PromptTone.ADVICE
        if decision != self._decision or (asked != self._asked and not stays):
            self._notice = None
        self._asked, self._decision = asked, decision
        if notice := self._notice:
            has_own_buttons = notice.buttons and not self._models.hand.chosen
            asked = (
                notice if has_own_buttons else replace(asked, text=notice.text, tone=notice.tone)
            )
        if asked != self.prompt:
            self.prompt = asked
            self.changed.emit(asked)

    def _ask(self) -> Prompt:
        playback, view = self._models.playback, self._models.playback.view
        if self._interruption is not None:
            return replace(self._interruption, interrupts=True)
        match self._move_input.phase:
            case Phase() if self.hold_text:
                return Prompt(self.hold_text)
            case Phase.PASS:
                return self._ask_to_pass(view)
            case Phase.PLAY if self.offer is not None:
                text = f"{self._ask_to_play(view)} {self.offer.text}"
                return Prompt(text, self.offer.buttons, during_trick=True)
            case Phase.PLAY:
                return Prompt(self._ask_to_play(view))
            case Phase.MOON:
                return self._ask_about_moon(view)
        if view.trick.is_full:
            return Prompt(self._trick_outcome(view))
        if playback.wait is Wait.GO_ON and isinstance(playback.step.event, events.CardsExchanged):
            giver = self._models.names[view.direction.giver(view.seat)]
            count = len(view.received)
            text = tr("{name} passed you %n card(s).", n=count).format(name=giver)
            return Prompt(text, (PromptButton(tr("Continue"), playback.go_on),))
        if playback.wait is Wait.OTHERS and view.phase is Phase.PASS and not view.is_watching:
            return Prompt(tr("The others are still choosing their cards."))
        return Prompt()

    def _ask_to_pass(self, view: SeatView) -> Prompt:
        name, count = self._models.names[view.direction.receiver(view.seat)], view.rules.pass_count
        text = {
            Direction.LEFT: tr("Pass left to {name}"),
            Direction.RIGHT: tr("Pass right to {name}"),
            Direction.ACROSS: tr("Pass across to {name}"),
        }[view.direction]
        is_ready, arrow = len(self._models.hand.chosen) == count, _ARROWS[view.direction]
        button = PromptButton(text.format(name=name), self._move_input.pass_chosen, is_ready, arrow)
        question = tr("Choose %n card(s) to pass to {name}.", n=count).format(name=name)
        return Prompt(question, (button,))

    def _ask_to_play(self, view: SeatView) -> str:
        if chosen := self._models.hand.chosen:
            return tr("Choose the {card} again to play it.").format(card=card_name(chosen[0]))
        if view.trick.plays:
            return tr("Your turn.")
        if not view.tricks and view.direction is Direction.HOLD:
            return tr("No cards are passed this round. Your lead.")
        return tr("Your lead.")

    def _ask_about_moon(self, view: SeatView) -> Prompt:
        points = view.rules.moon_points(is_sun=is_sun(view.rules, view.tricks))
        choose = self._move_input.choose_moon
        buttons = tuple(
            PromptButton(moon_choice_title(choice, points), partial(choose, choice))
            for choice in MOON_CHOICES
        )
        return Prompt(tr("You shot the moon! How shall it count?"), buttons)

    def _trick_outcome(self, view: SeatView) -> str:
        text = self._models.trick_outcome(view.trick)
        if self._models.playback.wait is Wait.GO_ON:
            return " ".join((text, tr("Press Enter to go on.")))
        return text
