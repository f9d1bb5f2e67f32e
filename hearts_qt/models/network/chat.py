"""What is said at a table, and who comes and goes."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont

from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.preferences import SHOW_POINTS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.network.situation import is_server_stopped
from hearts_qt.models.rows import Index, RowsModel
from hearts_qt.models.wording.network import phrase_text, recap_text
from hearts_qt.models.wording.network_problems import error_text
from hearts_qt.protocol.notices import Error, Recap, Said, Table
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import MAX_RECAP_LINES, Occupant, Presence, TableStage
from hearts_qt.translation import tr

MAX_LINES = 60


@dataclass(frozen=True, slots=True)
class ChatRow:
    number: int
    speaker: str | None
    """An occupant's id; None for the table's own news."""
    text: str


class ChatModel(RowsModel[ChatRow]):
    muted_changed = Signal()
    heard = Signal(str)
    recapped = Signal(str, int)
    """What a bot did for the player, if anything, and how many chat lines they missed."""

    def __init__(self, session: Session, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted: set[str] = set()
        self._session = session
        self._settings = settings
        self._lines: deque[ChatRow] = deque(maxlen=MAX_LINES)
        self._numbers = count()
        self._table: Table | None = None
        self._heard_ids: deque[str | None] = deque(maxlen=MAX_RECAP_LINES)
        self._rematch_voters: set[str] = set()
        """Each is announced once, or changes of mind would push the talk out of the chat."""
        session.recapped.connect(self._on_recapped)
        session.said.connect(self._on_said)
        session.declined.connect(self._on_declined)
        session.changed.connect(self._on_changed)

    def identity(self, row: ChatRow) -> int:
        return row.number

    def describe(self, row: ChatRow) -> str:
        return row.text

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.FontRole and index.isValid():
            font = QFont()
            font.setItalic(self.rows[index.row()].speaker is None)
            return font
        return super().data(index, role)

    def toggle_muted(self, occupant: Occupant) -> None:
        """What they have said already is hidden too."""
        self.muted ^= {occupant.id}
        self._refresh()
        self.muted_changed.emit()

    def _on_said(self, said: Said) -> None:
        self._heard_ids.append(said.id)
        if said.occupant not in self.muted:
            words = phrase_text(said.phrase) if said.phrase else said.text
            self._add(tr("{name}: {words}").format(name=said.name, words=words), said.occupant)

    def _on_recapped(self, recap: Recap) -> None:
        missed = [line for line in recap.lines if line.id not in self._heard_ids]
        if missed:
            # After a new start of the app, the player may have read some of these before.
            self._add(tr("Said before you came back:"))
            for line in missed:
                self._on_said(line)
        if text := recap_text(recap, with_points=self._settings.get(SHOW_POINTS)):
            self._add(text)
        self.recapped.emit(text, sum(line.occupant not in self.muted for line in missed))

    def _on_declined(self, error: Error) -> None:
        if error.problem in (Problem.CHAT_TOO_FAST, Problem.PHRASES_ONLY):
            self._add(error_text(error))

    def _on_changed(self) -> None:
        before, now = self._table, self._session.table
        # A server that comes back has everybody reconnecting, which is no news of theirs.
        self._table = None if is_server_stopped(self._session.interruption) else now
        if now is None or now.stage is not TableStage.OVER:
            self._rematch_voters.clear()
        if now is None:
            self._lines.clear()
            self._heard_ids.clear()
            self.muted.clear()
            self._refresh()
        elif before is not None:
            for text in chain(
                self._news(before, now), _news_of_watchers(before, now), _news_of_game(before, now)
            ):
                self._add(text)

    def _news(self, before: Table, now: Table) -> Iterator[str]:
        earlier, present = _people(before), _people(now)
        for key in earlier.keys() - present.keys() - {each.id for each in now.watchers}:
            yield tr("{name} has left.").format(name=earlier[key].name)
        for key, person in present.items():
            news = self._presence_news(person.presence, now)
            if key == before.watching:
                yield tr("You have a seat now.")
            elif key in {each.id for each in before.watchers}:
                yield tr("{name} has taken a seat.").format(name=person.name)
            elif key not in earlier:
                yield tr("{name} has joined.").format(name=person.name)
            elif news != self._presence_news(earlier[key].presence, now):
                yield news.format(name=person.name)
            elif person.wants_rematch and key not in self._rematch_voters:
                self._rematch_voters.add(key)
                yield tr("{name} wants a rematch.").format(name=person.name)

    def _presence_news(self, presence: Presence, table: Table) -> str:
        if presence is Presence.HERE:
            return tr("{name} is back.")
        if presence is Presence.RECONNECTING:
            return tr("{name} has lost the connection.")
        if table.stage is TableStage.PLAYING:
            return tr("A bot is playing for {name}.")
        return tr("{name} is away.")

    def _add(self, text: str, speaker: str | None = None) -> None:
        self._lines.append(ChatRow(next(self._numbers), speaker, text))
        self._refresh()
        self.heard.emit(text)

    def _refresh(self) -> None:
        self.set_rows(line for line in self._lines if line.speaker not in self.muted)


def _news_of_watchers(before: Table, now: Table) -> Iterator[str]:
    earlier, present = ({each.id: each.name for each in t.watchers} for t in (before, now))
    for key in earlier.keys() - present.keys() - _people(now).keys():
        yield tr("{name} has stopped watching.").format(name=earlier[key])
    for key in present.keys() - earlier.keys():
        yield tr("{name} is watching.").format(name=present[key])


def _news_of_game(before: Table, now: Table) -> Iterator[str]:
    if (before.stage, now.stage) == (TableStage.OVER, TableStage.PLAYING):
        yield tr("A rematch: everybody has moved on one seat.")
    if (before.stage, now.stage) == (TableStage.OVER, TableStage.WAITING):
        yield tr("The host has brought the table back to the waiting room.")
    if now.busy and not before.busy:
        yield tr("The server is busy, so the bots do not look ahead for now.")
    if before.busy and not now.busy and now.stage is TableStage.PLAYING:
        yield tr("The server is no longer busy.")
    if before.setup != now.setup:
        yield tr("The host has changed the rules.")


def _people(table: Table) -> dict[str, Occupant]:
    return {each.id: each for each in table.occupants if each and not each.level}
