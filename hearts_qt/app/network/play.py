"""Builds network play, and hands the table to a network game and back."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject

from hearts_qt.app.core import Core
from hearts_qt.controllers.network.discovery import TableBrowser
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.keyring import Keyring
from hearts_qt.controllers.network.own_moves import OwnMoves
from hearts_qt.controllers.network.remote import RemoteController
from hearts_qt.controllers.network.session import Ending, Session
from hearts_qt.controllers.network.table_finder import TableFinder
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.settings.preferences import WELCOMED
from hearts_qt.models.network.news import News
from hearts_qt.models.network.pause_timeout import PauseTimeout
from hearts_qt.models.network.situation import Situation, has_open_seat, hold_text, situation_of
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.wording.network import table_title
from hearts_qt.models.wording.network_problems import ending_text, error_text
from hearts_qt.protocol.notices import Departure, Error, Table
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Rematch, WantSeat
from hearts_qt.protocol.values import TableStage
from hearts_qt.translation import tr
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.network.banner import Banner
from hearts_qt.views.network.host_question import QuestionOverTable
from hearts_qt.views.network.inviting.dialog import InviteDialog
from hearts_qt.views.network.joining.join_flow import JoinFlow
from hearts_qt.views.network.joining.join_step import player_name
from hearts_qt.views.network.table_dock import TableDock
from hearts_qt.views.network.turn_alert import TurnAlert
from hearts_qt.views.network.turn_clock import TurnClock
from hearts_qt.views.widgets.messages import open_dialog

_UNSEEN_CHAT_MS = 10_000


class NetworkPlay(QObject):
    def __init__(self, core: Core, store: GameStore, seat_file: Path, hosting_marker: Path) -> None:
        super().__init__(core.window)
        self._core = core
        self._hosting_marker = hosting_marker
        self._closing_notice = ""
        """Why the table of a finished game has closed, while its score sheet is still shown."""
        self._new_game_text = core.panels.play_again_text
        interfaces = os.environ.get("HEARTS_QT_INTERFACES", "").replace(",", " ").split() or None
        keyring, window = Keyring(seat_file), core.window

        self.session = session = Session(keyring, self)
        own_moves = OwnMoves(seat_file.with_name("moves.json"), store.disk)
        self.remote = remote = RemoteController(session, own_moves, self)
        self.hosting = Hosting(seat_file.with_name("hosted"), interfaces, session, self)
        self.browser = TableBrowser(interfaces, self)
        self.finder = TableFinder(session, interfaces, self)
        core.active.add(remote)
        pause_timeout = PauseTimeout(core.models.playback, remote, core.panels.uncover_table)

        self.join_flow = join_flow = JoinFlow(
            window, session, self.hosting, self.browser, keyring, core.settings
        )
        leave = join_flow.after_leaving
        self.question = QuestionOverTable(session, core.table)
        answers = (self.question.ui.yes, self.question.ui.no)
        self.dock = TableDock(window, session, join_flow.occupants, join_flow.chat, leave, answers)
        self.dock.ui.players_and_chat.done_talking.connect(core.table.setFocus)
        self.dock.ui.invite.triggered.connect(self._invite)
        self.banner = Banner(window, core.table)
        self.clock = TurnClock(core.table, remote)
        self._news = News(session, remote, self)
        alert = TurnAlert(window, remote).alert
        self.clock.running_out.connect(alert)
        self.question.announced.connect(alert)
        self.clock.running_out.connect(pause_timeout.move_on)
        self._speech = Speech(core.table)
        for spoken in (
            self.banner.announced,
            self.question.announced,
            self.clock.running_out,
            join_flow.chat.heard,
        ):
            spoken.connect(self._speech.say)
        join_flow.chat.heard.connect(self._show_unseen_chat)
        join_flow.chat.recapped.connect(self._on_recapped)
        self._news.chat_wanted.connect(self.dock.show)

        remote.finished.connect(store.remember)
        join_flow.stepped_out.connect(window.statusBar().showMessage)
        self._news.changed.connect(self._refresh)
        session.changed.connect(self._refresh)
        session.changed.connect(self._mark_hosting)
        session.declined.connect(self._on_declined)
        session.ended.connect(self._on_ended)
        core.active.switched.connect(self._on_switched)
        core.panels.play_again_requested.connect(self._play_again)
        window.closed.connect(self._close)

    def return_to_seat(self) -> None:
        self.session.return_to_seat(player_name(self._core.settings))

    def offer_resuming(self) -> None:
        """Offers, once, to host again the game that the last run cut off: guests may be waiting."""
        self._mark_hosting()
        self.join_flow.offer_resuming()

    def _mark_hosting(self) -> None:
        table = self.session.table
        with suppress(OSError):
            if self.hosting.is_running and table and table.stage is TableStage.PLAYING:
                self._hosting_marker.touch()
            else:
                self._hosting_marker.unlink(missing_ok=True)

    @property
    def _has_table(self) -> bool:
        return self._core.active.current is self.remote

    def _refresh(self) -> None:
        core, table, me = self._core, self.session.table, self.session.me
        self._hold_prompt()
        if table:
            self._closing_notice = ""
        if self._closing_notice:
            back = PromptButton(tr("Leave Table"), self._go_offline)
            self.banner.tell(Situation(self._closing_notice, back))
        else:
            leave, news = self.join_flow.after_leaving, self._news.situation
            self.banner.tell(situation_of(self.session, leave, news))
        if not self._has_table:
            core.panels.offer_play_again(self._new_game_text)
        elif table is None:
            core.panels.offer_play_again(tr("Play &Offline"))
        elif me is None:
            core.window.show_subject(table_title(table))
            wish = tr("Just &Watch") if _wants_seat(table) else tr("Ask for a &Seat")
            core.panels.offer_play_again(wish if has_open_seat(table) else tr("Play &Offline"))
        else:
            core.window.show_subject(table_title(table))
            vote = tr("Ca&ncel Rematch") if me.wants_rematch else tr("Re&match")
            core.panels.offer_play_again(vote)

    def _hold_prompt(self) -> None:
        prompts, table = self._core.prompts, self.session.table if self._has_table else None
        was_on_hold = bool(prompts.hold_text)
        prompts.hold(hold_text(self.session) if table else "")
        has_resumed = table and was_on_hold and not prompts.hold_text
        if has_resumed and self._core.move_input.phase is not None:
            self._speech.say(prompts.prompt.text)

    def _play_again(self) -> None:
        table = self.session.table if self._has_table else None
        if table and (me := self.session.me):
            self.session.send(Rematch(not me.wants_rematch))
        elif table and has_open_seat(table):
            self.session.send(WantSeat(not _wants_seat(table)))
        elif table or self._closing_notice:
            self._go_offline()

    def _show_unseen_chat(self, text: str) -> None:
        if self._has_table and self.dock.isHidden():
            self._core.window.statusBar().showMessage(text, _UNSEEN_CHAT_MS)

    def _on_recapped(self, recap: str, missed_lines: int) -> None:
        self._news.tell_recap(recap, missed_lines if self.dock.isHidden() else 0)

    def _invite(self) -> None:
        if self.join_flow.how_to_join.directions:
            dialog = InviteDialog(self.join_flow.how_to_join, self._core.window)
            self.session.ended.connect(dialog.reject)
            open_dialog(dialog)

    def _on_declined(self, error: Error) -> None:
        if error.problem is Problem.PAUSED:
            # The banner shows the pause already, and a line in the prompt would outlast it.
            self._speech.say(error_text(error))
        elif self._has_table and self.session.me and error.problem is not Problem.CHAT_TOO_FAST:
            self._core.prompts.advise(error_text(error))

    def _on_switched(self) -> None:
        self._closing_notice = ""
        if not self._has_table and self.session.table:
            self.session.leave()
        self._refresh()

    def _on_ended(self, reason: Ending) -> None:
        mirror = self.remote.mirror
        if mirror and mirror.view.winners and reason is not Departure.LEFT:
            self._closing_notice = ending_text(reason, self.session.connection.address)
        elif self._has_table:
            self._go_offline()

    def _go_offline(self) -> None:
        core = self._core
        if core.offline.record.game.moves:
            core.offline.start(core.offline.record)
            return
        core.starter.new_game()
        if not core.settings.get(WELCOMED):
            core.panels.welcome(core.settings)

    def _close(self) -> None:
        # Leaving must not start an offline game: the bots and the autosave have stopped.
        self.session.blockSignals(True)
        self.session.step_out()
        self.hosting.close()
        self.browser.close()
        self.finder.browser.close()


def _wants_seat(table: Table) -> bool:
    return table.own_watcher is not None and table.own_watcher.wish is not None
