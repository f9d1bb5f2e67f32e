"""One table, from its waiting room to its last rematch."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic

from msgspec.structs import replace

from hearts_qt.protocol import notices
from hearts_qt.protocol.features import features_of_rules
from hearts_qt.protocol.notices import Departure
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import BotLevel, Kind, Presence, Setup, TableStage
from hearts_qt.rules import Deal, Game, Move, Phase, random_deal
from hearts_qt.server.connections.client import Client
from hearts_qt.server.storage.saved import SavedTable
from hearts_qt.server.tables.admission import Admission
from hearts_qt.server.tables.announcing import announce
from hearts_qt.server.tables.live_game import LiveGame
from hearts_qt.server.tables.recap import ChatLog
from hearts_qt.server.tables.seating import Member, Seating
from hearts_qt.server.tables.services import Services
from hearts_qt.server.tables.turns import Turns

_REMEMBERED_REMOVALS = 32

_log = logging.getLogger(__name__)


class LiveTable:
    """Call `refresh` after each change to a table."""

    def __init__(
        self,
        services: Services,
        saved: SavedTable,
        game: Game | None,
        on_unseated: Callable[["LiveTable", Member], None],
    ) -> None:
        self.services = services
        self.id, self.kind, self.code, self.setup = saved.id, saved.kind, saved.code, saved.setup
        self.password_hash = saved.password_hash
        self.features = features_of_rules(saved.setup.rules.value)
        self.level, self.paused = saved.level, saved.paused
        self.removed = deque(saved.removed, _REMEMBERED_REMOVALS)
        grace_until = monotonic() + services.timing.restart
        members = [Member.restored(each, grace_until) if each else None for each in saved.members]
        self.seating = Seating(members, saved.host)
        self.live = LiveGame(saved.game, game, services.writer) if saved.game and game else None
        self.admission = Admission(self)
        self.chat = ChatLog()
        self.saved = saved
        self._on_unseated = on_unseated
        self._turns = Turns(services, self.seating, self.setup.clock, self._take_bot_move)
        self._timer: asyncio.TimerHandle | None = None
        self._is_attended = False
        self._attendance_changed = monotonic()
        self._absent_host: Member | None = None
        """The host of a waiting room, while a guest has that role in their absence."""
        self._is_stopped = False

    @property
    def stage(self) -> TableStage:
        if self.live is None:
            return TableStage.WAITING
        return TableStage.OVER if self.live.game.winners else TableStage.PLAYING

    @property
    def has_playing_bots(self) -> bool:
        """In seats of their own, or standing in."""
        members = self.seating.members
        return self.live is not None and not all(each and each.is_awaited for each in members)

    @property
    def is_due_to_be_kept(self) -> bool:
        """Whether it may leave memory, and wait on disk for its players."""
        return (
            not (self._is_attended or self._is_stopped)
            and self._outlasts_absence
            and monotonic() - self._attendance_changed >= self.services.timing.abandon
            and not any(member.client for member in self.seating.people)
        )

    @property
    def _outlasts_absence(self) -> bool:
        is_unfinished = self.kind is Kind.PRIVATE and self.stage is TableStage.PLAYING
        return is_unfinished or self.kind is Kind.HOSTED

    def preview(self) -> notices.Preview:
        seating, is_locked = self.seating, self.password_hash is not None
        return notices.Preview(
            self.code, self.setup, self.stage, seating.occupants(), seating.host_seat, is_locked
        )

    def attach(self, client: Client) -> None:
        member = self.seating.holder_of(client.token_hash)
        member.client, member.features = client, client.features
        member.become(Presence.HERE)
        member.needs_snapshot = member.needs_recap = True

    def detach(self, client: Client) -> None:
        member = self.seating.holder_of(client.token_hash)
        member.client = None
        self.admission.waits_for_deal |= member in self.seating.members
        if member.is_outside:
            self.drop(member)
        elif member.presence is Presence.IDLE:
            member.presence = Presence.AWAY
        else:
            member.become(Presence.RECONNECTING)

    def unseat(self, member: Member, reason: Departure) -> None:
        seating = self.seating
        if seating.people == [member] or (self.kind is Kind.HOSTED and member is seating.host):
            for guest in seating.visitors + seating.people:
                if guest is not member:
                    self.unseat(guest, Departure.TABLE_CLOSED)
        if reason is Departure.REMOVED and member.token_hash:
            self.removed.append(member.token_hash)
        self.drop(member)
        if member.client:
            member.client.send(notices.Unseated(reason))

    def drop(self, member: Member) -> None:
        """Takes a player or a visitor off the table, without telling them."""
        if member in self.seating.visitors:
            self.seating.visitors.remove(member)
        else:
            self.seating.vacate(member)
            self.admission.waits_for_deal = True
            if self.live:
                self.seating.fill_with_bots(self.level)
        self._save()
        self._on_unseated(self, member)

    def reopen(self) -> None:
        """Goes back to the waiting room."""
        self._forget_game()
        self.seating.remove_bots()
        for member in self.seating.people:
            if member.presence is Presence.IDLE:
                member.become(Presence.HERE)

    def restart_clock(self) -> None:
        self._turns.deadline = None

    def change_setup(self, setup: Setup) -> None:
        self.setup, self.features = setup, features_of_rules(setup.rules.value)
        self._turns.is_timed = setup.clock

    def begin(self, level: BotLevel) -> None:
        self._forget_game()
        self.level, self._absent_host = level, None
        self.admission.waits_for_deal = False
        self.seating.fill_with_bots(level)
        for member in self.seating.listeners:
            member.needs_snapshot = True
        self.live = LiveGame.dealt(self.setup.rules.value, self.services.writer)
        self.services.counts.games_started += 1
        _log.info("table=%s began a game, people=%d", self.id, len(self.seating.people))

    def make(self, live: LiveGame, move: Deal | Move) -> None:
        """Raises `IllegalMoveError`."""
        events = live.apply(move)
        live.send_update(self.seating.connected(), events, self._turns.clock(self._running()))
        self.services.counts.moves += not isinstance(move, Deal)
        if live.game.phase is Phase.DEAL:
            self.make(live, random_deal())
            self.admission.waits_for_deal = False
        elif live.game.winners:
            self.services.counts.games_finished += 1
            _log.info("table=%s finished a game, rounds=%d", self.id, len(live.game.sheet))

    def refresh(self, *, has_changed: bool = True) -> None:
        """Acts on passed deadlines, saves, notifies the players, and sets bots and timer going."""
        if self._is_stopped:
            return
        now = monotonic()
        if self._is_attended != (self.seating.someone_here() is not None):
            self._is_attended, self._attendance_changed = not self._is_attended, now
        while due := next((act for when, act in self._deadlines() if when <= now), None):
            due()
            has_changed = True
        if not self.seating.people:
            self.stop()
            return
        has_changed |= self.admission.give_out_seats()
        if has_changed or self.stage is TableStage.OVER:
            self._replace_absent_host()
            self._begin_agreed_rematch()
            self._save()
            announce(self, self._turns.clock(self._running()))
        self._turns.update_bots(self._running(), self.level)
        self._set_timer(now)

    def stop(self) -> None:
        """Stops the bots and the timer. The table stays on disk."""
        self._is_stopped = True
        self._turns.update_bots(None, self.level)
        if self._timer:
            self._timer.cancel()

    def _forget_game(self) -> None:
        if self.live:
            self.services.writer.drop_game(self.live.saved.id)
        self.live, self.paused = None, False
        for member in self.seating.people:
            member.wants_rematch = member.joined_late = False
            member.first_missed_move = None

    def _running(self) -> LiveGame | None:
        return self.live if self._is_attended and not self.paused else None

    def _take_bot_move(self, move: Move) -> None:
        member = self.seating.members[move.seat]
        assert self.live is not None
        assert member is not None
        if member.level is None and member.first_missed_move is None:
            member.first_missed_move = len(self.live.game.moves)
        self.make(self.live, move)
        member.missed_turns += member.level is None and member.presence is Presence.HERE
        has_idled = member.missed_turns >= self.services.limits.missed_turns
        if has_idled:
            member.become(Presence.IDLE)
        self.refresh(has_changed=has_idled)

    def _deadlines(self) -> Iterator[tuple[float, Callable[[], None]]]:
        timing = self.services.timing
        for member in self.seating.visitors:
            if member.asked_at is not None:
                give_up = partial(self.admission.turn_down, member, Problem.NO_ANSWER)
                yield member.asked_at + timing.question, give_up
            if member.client is None:
                yield member.since + timing.replace, partial(self.drop, member)
        for member in self.seating.people:
            if member.presence is Presence.HERE:
                continue
            unseat = partial(self.unseat, member, Departure.STAYED_AWAY)
            if member.presence is Presence.RECONNECTING:
                wait_ends = max(member.since + timing.stand_in, member.grace_until)
                yield wait_ends, partial(member.become, Presence.AWAY)
            elif self.live is None and member not in (self.seating.host, self._absent_host):
                # A phone drops its connection whenever its screen locks.
                yield member.since + (timing.sleep if member.has_display else 0), unseat
            elif self.kind is Kind.MATCHED and self._is_attended:
                # Absence counts only while somebody else is at the table.
                yield max(member.since, self._attendance_changed) + timing.replace, unseat
            if not self._is_attended and not self._outlasts_absence:
                patience = timing.abandon if self.live else timing.invitation
                yield self._attendance_changed + patience, unseat

    def _set_timer(self, now: float) -> None:
        times = [when for when, _ in self._deadlines()]
        if self._turns.deadline is not None and self._turns.deadline > now:
            times.append(self._turns.deadline)
        if self._timer:
            self._timer.cancel()
        if times:
            on_timeout = partial(self.refresh, has_changed=False)
            self._timer = asyncio.get_running_loop().call_later(min(times) - now, on_timeout)

    def _replace_absent_host(self) -> None:
        seating, host, absent = self.seating, self.seating.host, self._absent_host
        if absent and absent.client and absent in seating.members:
            seating.host, self._absent_host = absent, None
        elif self.kind is Kind.PRIVATE and host and not host.is_awaited:
            seating.host = seating.someone_here() or host
            if self.live is None and absent not in seating.people:
                self._absent_host = host

    def _begin_agreed_rematch(self) -> None:
        votes = [member.wants_rematch for member in self.seating.people if member.is_awaited]
        if self.stage is TableStage.OVER and self._is_attended and all(votes):
            self.seating.rotate()
            self.begin(self.level)

    def _save(self) -> None:
        writer, seating = self.services.writer, self.seating
        if not seating.people:
            writer.save_table(self.id, None)
            if self.live:
                writer.drop_game(self.live.saved.id)
            return
        host = self._absent_host if self._absent_host in seating.people else seating.host
        saved = replace(
            self.saved,
            setup=self.setup,
            level=self.level,
            members=tuple(each and each.saved() for each in seating.members),
            host=host and host.id,
            paused=self.paused,
            game=self.live and self.live.saved,
            removed=tuple(self.removed),
        )
        if saved != self.saved:
            self.saved = saved
            writer.save_table(self.id, saved)
