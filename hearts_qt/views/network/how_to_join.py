"""The way to a table, as the waiting room and Table > Invite Friends tell it."""

from dataclasses import dataclass

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.session import Session
from hearts_qt.translation import tr
from hearts_qt.views.widgets.messages import inform

_COPIED_MS = 10_000


@dataclass(frozen=True, slots=True)
class HowToJoin:
    note: str
    shown: str = ""
    to_copy: str = ""


def how_to_join(session: Session, hosting: Hosting) -> HowToJoin | None:
    """None in a quick match, and for the guests of a hosted table."""
    if session.table and session.table.code:
        return how_to_join_private(session.connection.address, session.table.code)
    return how_to_join_hosted(hosting) if hosting.is_running else None


def show_how_to_join(window: QMainWindow, way: HowToJoin) -> None:
    box = inform(window, "\n\n".join((tr("Invite friends"), way.note, way.shown)).strip())
    if way.to_copy:
        copy = box.addButton(tr("Cop&y"), box.ButtonRole.AcceptRole)
        copy.clicked.connect(
            lambda: window.statusBar().showMessage(copy_link(way.to_copy), _COPIED_MS)
        )


def copy_link(to_copy: str) -> str:
    """Returns the sentence that says what was copied."""
    QGuiApplication.clipboard().setText(to_copy)
    return tr("Copied: {text}").format(text=", ".join(to_copy.split()))


def how_to_join_private(server: Address, code: str) -> HowToJoin:
    if not server.is_loopback:
        return HowToJoin(tr("Give them the code, or copy a link to send."), code, server.link(code))
    note = tr(
        "Give them the code, and the server’s address on the network. There is no link, as "
        "{address} would lead them to their own computer."
    )
    return HowToJoin(note.format(address=server.host), code, code)


def how_to_join_hosted(hosting: Hosting) -> HowToJoin:
    places = {Address(each.host, hosting.port): each.is_vpn for each in hosting.addresses}
    if not places:
        return HowToJoin(tr("This computer does not seem to be on a network."))
    vpn = tr("{address} (VPN)")
    lines = [vpn.format(address=each) if places[each] else str(each) for each in places]
    links = [each.link(hosting.secret) for each in places if not each.is_loopback]
    note = tr(
        "They find this table under Game > Join, or type an address. From other networks, they "
        "need the code in the copied link, or your yes."
    )
    return HowToJoin(note, "\n".join(lines), "\n".join(links))
