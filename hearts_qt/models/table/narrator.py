"""Describes the game in words: move by move for the log, and in summaries for speech."""

from PySide6.QtCore import QObject, QStringListModel, Signal

from hearts_qt.formats.card_names import rank_name, suit_name
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptModel
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.wording import commentary
from hearts_qt.rules import Play, Seat, SeatView, Suit, Trick, events
from hearts_qt.rules.view import breaking_play
from hearts_qt.translation import tr


class Narrator(QObject):
    spoken = Signal(str)
    """A summary comes only when the table waits for the player, so none cuts off another."""

    def __init__(
        self, models: TableModels, prompts: PromptModel, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.log = QStringListModel(self)
        self._models = models
        self._prompts = prompts
        self._unspoken: list[str] = []
        self._unspoken_plays: list[Play] = []
        self._trick = Trick()
        self._trick_at_last_summary = Trick()
        self._told_decision: int | None = None
        self._was_asked = False
        models.stepped.connect(self._on_stepped)
        models.playback.waiting.connect(self._speak_summary)
        prompts.noticed.connect(self.spoken)

    def read_trick(self) -> None:
        trick = self._models.trick
        text = ". ".join(map(trick.describe, trick.rows))
        self._prompts.advise(text or tr("No card is on the table."))

    def read_hand(self) -> None:
        cards = self._models.hand.cards
        suits = (
            tr("{suit}: {ranks}.").format(suit=suit_name(suit), ranks=", ".join(ranks))
            for suit in Suit
            if (ranks := [rank_name(card.rank) for card in cards if card.suit is suit])
        )
        self._prompts.advise(" ".join(suits) or tr("You hold no cards."))

    def read_scores(self) -> None:
        seats = self._models.seats
        self._prompts.advise(" ".join(map(seats.describe, seats.rows)))

    def _on_stepped(self, step: Step) -> None:
        view, names = step.view, self._models.names
        match step.event:
            case None:
                self._start_over(view)
            case events.Dealt():
                self._tell(commentary.round_begins(view))
            case events.CardsExchanged() if not view.is_watching:
                self._write(commentary.passed(names, view))
                self._tell(commentary.received(names, view))
            case events.CardPlayed(seat):
                self._on_card_played(seat, view)
            case events.HeartsBroken():
                self._tell(commentary.hearts_broken())
            case events.TrickTaken() if view.tricks[-1] == self._trick_at_last_summary:
                # The prompt has already announced it, while the trick lay on the table.
                self._write(self._models.trick_outcome(view.tricks[-1]))
            case events.TrickTaken():
                self._tell(self._models.trick_outcome(view.tricks[-1]))
            case events.MoonShot(seat, sun):
                self._tell(commentary.moon_shot(names, seat, sun))
            case events.RoundScored():
                self._tell(f"{commentary.scores(names, view)} {commentary.standing(names, view)}")

    def _on_card_played(self, seat: Seat, view: SeatView) -> None:
        sentence, self._trick = commentary.card_played(self._models.names, view.trick), view.trick
        if view.is_watching:
            self._tell(sentence)
        elif seat is not view.seat:
            self._write(sentence)
            self._unspoken_plays.append(view.trick.plays[-1])
        elif self._was_asked:
            self._write(sentence)
        else:
            # An aid or a bot played this card for the player, who has yet to hear of it.
            self._tell(sentence)
        self._was_asked = False
        if view.trick.is_full:
            self._gather_plays()

    def _start_over(self, view: SeatView) -> None:
        """Rewrites the log after a reset, so that it tells the round so far."""
        names, breaking = self._models.names, breaking_play(view.rules, view.plays)
        lines = [commentary.round_begins(view)] if view.hand or view.tricks else []
        if view.received:
            lines += [commentary.passed(names, view), commentary.received(names, view)]
        for trick in (*view.tricks, view.trick):
            for count, play in enumerate(trick.plays, 1):
                lines.append(commentary.card_played(names, Trick(trick.plays[:count])))
                if play == breaking:
                    lines.append(commentary.hearts_broken())
            if trick.is_full:
                lines.append(self._models.trick_outcome(trick))
        self.log.setStringList(lines)
        self._unspoken, self._trick = [], view.trick
        self._unspoken_plays = list(view.trick.plays) if view.is_on_turn else []

    def _tell(self, sentence: str) -> None:
        """Writes the sentence to the log, and keeps it for the next spoken summary."""
        self._write(sentence)
        self._gather_plays()
        if not self._models.playback.hurrying:
            self._unspoken.append(sentence)

    def _write(self, line: str) -> None:
        row = self.log.rowCount()
        self.log.insertRow(row)
        self.log.setData(self.log.index(row), line)

    def _gather_plays(self) -> None:
        if self._unspoken_plays and not self._models.playback.hurrying:
            names, plays = self._models.names, self._unspoken_plays
            self._unspoken.append(commentary.others_played(names, plays, self._trick))
        self._unspoken_plays = []

    @property
    def _is_time_for_summary(self) -> bool:
        playback = self._models.playback
        is_stopped_by_teacher = playback.is_practice and playback.wait is Wait.SUSPENDED
        # The table never waits for a watcher's move, so they hear each trick as it is taken.
        is_trick_taken = isinstance(playback.step.event, events.TrickTaken)
        is_watched = playback.view.is_watching and is_trick_taken
        return playback.wait is Wait.GO_ON or is_stopped_by_teacher or is_watched

    def _speak_summary(self) -> None:
        playback = self._models.playback
        if playback.wait is Wait.MOVE:
            if playback.step.decision == self._told_decision:
                return
            self._told_decision, self._was_asked = playback.step.decision, True
        elif not self._is_time_for_summary and not playback.view.winners:
            return
        self._trick_at_last_summary = playback.view.trick
        self._gather_plays()
        receiving = isinstance(playback.step.event, events.CardsExchanged)
        question = "" if receiving and self._unspoken else self._prompts.prompt.text
        if summary := " ".join([*self._unspoken, question]).strip():
            self._unspoken = []
            self.spoken.emit(summary)
