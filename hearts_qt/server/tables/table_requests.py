"""What a player or a watcher may ask of their table, and when."""

from hearts_qt.protocol import requests
from hearts_qt.protocol.features import features_of_request
from hearts_qt.protocol.game_json import move_in
from hearts_qt.protocol.notices import Departure, Refused, Said
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import Kind, Presence, TableStage
from hearts_qt.rules import IllegalMoveError
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.rate_limits import MINUTE, TokenBucket
from hearts_qt.server.errors import RequestError
from hearts_qt.server.tables.seating import Member
from hearts_qt.server.tables.table import LiveTable


def handle_at(table: LiveTable, client: Client, request: requests.TableRequest) -> None:
    """Raises `RequestError`, with nothing changed."""
    member = table.seating.holder_of(client.token_hash)
    needs_seat = isinstance(request, requests.Answer | requests.Back | requests.Rematch)
    if member.is_outside or (needs_seat and member in table.seating.visitors):
        raise RequestError(Problem.NOT_SEATED)
    match request:
        case requests.WantSeat():
            _want_seat(table, member, client, request)
            table.refresh()
        case requests.Answer():
            _answer(table, member, client, request)
        case requests.Chat():
            _relay(table, member, Said(member.id, member.name, text=request.text))
        case requests.Say():
            _relay(table, member, Said(member.id, member.name, phrase=request.phrase))
        case requests.Back():
            _return(table, member)
        case requests.Rematch():
            _require(table.stage is TableStage.OVER)
            member.wants_rematch = request.wanted
            member.become(Presence.HERE)
            table.refresh()
        case _ if member is table.seating.host:
            _handle_host_request(table, request)
            table.refresh()
        case _:
            raise RequestError(Problem.NOT_HOST)


def _answer(table: LiveTable, member: Member, client: Client, answer: requests.Answer) -> None:
    live, seat = table.live, table.seating.seat_of(member)
    if live is None or answer.decision != live.decision or seat not in live.game.waiting_for:
        raise RequestError(Problem.STALE_DECISION)
    if table.paused:
        raise RequestError(Problem.PAUSED)
    try:
        table.make(live, move_in(answer, seat, live.game.phase))
    except IllegalMoveError as error:
        client.send(Refused.of(answer.decision, error.refusal))
    else:
        if member.presence is not Presence.IDLE:
            member.first_missed_move = None
        _return(table, member)


def _want_seat(table: LiveTable, member: Member, client: Client, wish: requests.WantSeat) -> None:
    if member not in table.seating.visitors:
        is_guest = member is not table.seating.host
        _require(is_guest and table.stage is TableStage.WAITING and not wish.wanted)
        table.admission.stand_up(member, client)
    elif wish.wanted:
        table.admission.ask_for_seat(member, client)
    else:
        member.withdraw()


def _return(table: LiveTable, member: Member) -> None:
    was_idle = member.needs_recap = member.presence is Presence.IDLE
    member.become(Presence.HERE)
    table.refresh(has_changed=was_idle)


def _relay(table: LiveTable, member: Member, line: Said) -> None:
    if line.text and table.kind is Kind.MATCHED:
        raise RequestError(Problem.PHRASES_ONLY)
    rate = table.services.limits.chat_per_minute
    member.chat = member.chat or TokenBucket(max(1, rate // 4), rate / MINUTE)
    if not member.chat.spend():
        raise RequestError(Problem.CHAT_TOO_FAST, seconds=member.chat.seconds_to_wait())
    table.chat.relay(line, table.seating.listeners)


def _handle_host_request(table: LiveTable, request: requests.HostRequest) -> None:
    match request:
        case requests.Swap():
            _require(table.stage is TableStage.WAITING)
            table.seating.swap(request.seat, request.other)
        case requests.Start():
            _require(table.stage is TableStage.WAITING)
            table.begin(request.level)
        case requests.Pause():
            _require(table.stage is TableStage.PLAYING)
            table.paused = request.paused
        case requests.Remove():
            watcher = next((w for w in table.seating.watchers if w.id == request.occupant), None)
            table.unseat(watcher or _guest(table, request.occupant), Departure.REMOVED)
        case requests.Replace():
            _require(table.stage is not TableStage.WAITING)
            guest = _guest(table, request.occupant)
            guest.become(Presence.IDLE if guest.client else Presence.AWAY)
        case requests.Admit():
            table.admission.decide(_asker(table, request.question), is_admitted=request.admitted)
        case requests.Reopen():
            _require(table.stage is TableStage.OVER)
            table.reopen()
        case requests.ChangeSetup():
            _require(table.stage is TableStage.WAITING)
            needed = features_of_request(request)
            # A client without the feature would go on showing the old rules.
            if not all(
                needed <= each.features for each in table.seating.people + table.seating.visitors
            ):
                raise RequestError(Problem.GUEST_OUTDATED)
            table.change_setup(request.setup)


def _asker(table: LiveTable, question_id: str) -> Member:
    for visitor in table.seating.visitors:
        if visitor.id == question_id and visitor.asked_at is not None:
            return visitor
    raise RequestError(Problem.NOT_NOW)


def _guest(table: LiveTable, occupant_id: str) -> Member:
    member = table.seating.person(occupant_id)
    if member is None or member is table.seating.host:
        raise RequestError(Problem.NOT_NOW)
    return member


def _require(is_the_time: bool) -> None:
    if not is_the_time:
        raise RequestError(Problem.NOT_NOW)
