"""The one thing, if any, that stands between the player and their game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from hearts_qt.controllers.network.session import Session, has_known_cause
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.wording.network_problems import ending_text
from hearts_qt.protocol.features import REOPEN
from hearts_qt.protocol.notices import Error, Preview, Table
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Back, Pause, Reopen, WantSeat
from hearts_qt.protocol.values import Kind, Presence, SeatWish, TableStage, Watcher
from hearts_qt.translation import tr


@dataclass(frozen=True, slots=True)
class Situation:
    text: str
    button: PromptButton | None = None


def situation_of(
    session: Session, leave: Callable[[], None], news: Situation | None
) -> Situation | None:
    if session.is_returning:
        text = tr("Returning to your table at {address}…")
        stop = PromptButton(tr("Stop Trying"), session.leave)
        return Situation(text.format(address=session.connection.address), stop)
    if session.interruption:
        button = PromptButton(tr("Leave Table"), leave)
        return Situation(interruption_text(session), button)
    table = session.table
    if table is None or table.stage is TableStage.WAITING:
        return None
    if watcher := table.own_watcher:
        # A pause hides nothing from a watcher: it is when a host has time for a latecomer.
        own = news or _watching(session, table, watcher)
        pause = tr("The host has paused the game.") if table.paused else ""
        return Situation(f"{pause} {own.text}".strip(), own.button)
    urgent = _in_play(session, table) if table.stage is TableStage.PLAYING else None
    return urgent or news or _offer(session, table)


def interruption_text(session: Session) -> str:
    reason = session.interruption
    if reason is None:
        return ""
    table = session.table
    if has_known_cause(reason):
        text = tr("{reason} Hearts reconnects by itself.")
        text = text.format(reason=ending_text(reason, session.connection.address))
    elif table and table.kind is Kind.HOSTED:
        text = tr(
            "The host cannot be reached. Reconnecting… If their app has closed, they can resume "
            "the game."
        )
    else:
        text = tr("The connection is lost. Reconnecting…")
    if table and _may_go_on_without_reader(table) and not is_server_stopped(reason):
        # This app cannot tell whether only its own connection is down, or the whole table.
        stand_in = tr("If the game goes on, a bot plays your cards until you are back.")
        return " ".join((text, stand_in))
    return text


def hold_text(session: Session) -> str:
    """Why the table asks for no move; empty if it does."""
    if session.interruption:
        return tr("You can play again once you are connected.")
    return tr("The game is on hold.") if session.table and session.table.paused else ""


def is_server_stopped(interruption: object) -> bool:
    return interruption in (Error(Problem.HOST_STOPPED), Error(Problem.SERVER_STOPPING))


def has_open_seat(table: Table | Preview) -> bool:
    return any(each is None or each.level for each in table.occupants)


def _may_go_on_without_reader(table: Table) -> bool:
    people = [each for each in table.occupants if each and not each.level]
    return table.stage is TableStage.PLAYING and table.seat is not None and len(people) > 1


def _offer(session: Session, table: Table) -> Situation | None:
    if table.stage is TableStage.OVER and session.is_host and REOPEN in session.features:
        text = tr("To change seats or rules for the next game, go back to the waiting room.")
        return Situation(text, PromptButton(tr("Waiting Room"), partial(session.send, Reopen())))
    return None


def _watching(session: Session, table: Table, watcher: Watcher) -> Situation:
    just_watch = PromptButton(tr("Just Watch"), partial(session.send, WantSeat(False)))
    if watcher.wish is SeatWish.ASKED:
        return Situation(tr("You are watching until the host answers."), just_watch)
    if watcher.wish is SeatWish.GRANTED:
        return Situation(tr("The host has said yes. You play from the next deal."), just_watch)
    if has_open_seat(table):
        ask = PromptButton(tr("Ask for a Seat"), partial(session.send, WantSeat(True)))
        return Situation(tr("You are watching. A bot has a seat that could be yours."), ask)
    return Situation(tr("You are watching. If a player leaves, you can ask for their seat."))


def _in_play(session: Session, table: Table) -> Situation | None:
    if table.paused and session.is_host:
        resume = tr("Resume")
        text = tr("You have paused the game.")
        return Situation(text, PromptButton(resume, partial(session.send, Pause(False))))
    if table.paused:
        return Situation(tr("The host has paused the game."))
    if session.me and session.me.presence is Presence.IDLE:
        back = tr("I’m Back")
        text = tr("A bot is playing for you.")
        return Situation(text, PromptButton(back, partial(session.send, Back())))
    return None
