"""Tells everybody at a table how it stands, each with what their features allow."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from hearts_qt.protocol.features import BUSY, RECAP, VISITORS
from hearts_qt.protocol.notices import Recap, Table
from hearts_qt.server.display.lobby import table_display
from hearts_qt.server.tables.bot_pool import without_search
from hearts_qt.server.tables.recap import recap_of_play
from hearts_qt.server.tables.seating import Member

if TYPE_CHECKING:
    from hearts_qt.server.tables.table import LiveTable


def announce(table: "LiveTable", clock: float | None) -> None:
    """Sends `Table`, and then any snapshot and recap that the reader is owed."""
    seating = table.seating
    shared = (table.code, table.kind, table.setup, table.stage, seating.occupants())
    watchers = tuple(each.shown_as_watcher() for each in seating.watchers)
    is_busy = table.services.bots.is_busy and table.has_playing_bots
    for seat, client in seating.connected():
        member = seating.holder_of(client.token_hash)
        own = (seating.host_seat, seat, table.level, table.paused, clock)
        if VISITORS in client.features:
            watching = member.id if seat is None else None
            question = seating.question if member is seating.host else None
            notice = Table(*shared, *own, watchers, watching, question, member.joined_late)
        else:
            notice = Table(*shared, *own)
        if client.language:
            notice = replace(notice, display=table_display(notice, client.language))
        client.send(_while_busy(notice, client.features) if is_busy else notice)
        if table.live and member.needs_snapshot:
            client.send(table.live.snapshot(seat, clock, client.language))
        if RECAP in client.features and member.needs_recap:
            client.send(_take_recap(table, member))
        member.needs_snapshot = member.needs_recap = False


def _while_busy(notice: Table, features: frozenset[str]) -> Table:
    """The notice with the levels that are really playing."""
    occupants = tuple(
        replace(each, level=without_search(each.level)) if each and each.level else each
        for each in notice.occupants
    )
    level = without_search(notice.level)
    return replace(notice, occupants=occupants, level=level, busy=BUSY in features)


def _take_recap(table: "LiveTable", member: Member) -> Recap:
    recap, first_missed = Recap(), member.first_missed_move
    if table.live and first_missed is not None:
        recap = recap_of_play(table.live.game, table.seating.seat_of(member), first_missed)
    member.first_missed_move = None
    return replace(recap, lines=table.chat.lines_for(member))
