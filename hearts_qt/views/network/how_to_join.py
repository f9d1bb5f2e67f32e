"""What the waiting room tells of the way to a table, and what its Copy button gives."""

from dataclasses import dataclass

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.translation import tr


@dataclass(frozen=True, slots=True)
class HowToJoin:
    note: str
    shown: str = ""
    to_copy: str = ""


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
