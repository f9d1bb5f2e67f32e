"""What to give friends so that they can come to the table."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.outside_address import read_outside_address
from hearts_qt.controllers.network.preferences import OUTSIDE_ADDRESS
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.protocol.features import PAGE
from hearts_qt.translation import tr


@dataclass(frozen=True, slots=True)
class Directions:
    note: str
    link: str = ""
    code: str = ""
    """A private table's, which is short enough to read out."""

    @property
    def opens_in_browser(self) -> bool:
        return self.link.startswith("http")


class HowToJoin(QObject):
    changed = Signal()

    def __init__(
        self, session: Session, hosting: Hosting, settings: Settings, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._hosting = hosting
        self._settings = settings
        self._outside: Address | None = None
        self._chosen: Address | None = None
        settings.watch(self._take_outside_address, OUTSIDE_ADDRESS)
        hosting.addresses_changed.connect(self.changed)
        session.ended.connect(self._forget_choice)

    @property
    def is_hosting(self) -> bool:
        return self._hosting.is_running

    @property
    def port(self) -> int:
        return self._hosting.port

    @property
    def directions(self) -> Directions | None:
        """None in a quick match, and for the guests of a hosted table."""
        session = self._session
        if session.table and session.table.code:
            server, has_page = session.connection.address, PAGE in session.features
            return private_directions(server, session.table.code, has_page=has_page)
        if not self.is_hosting:
            return None
        if self.address is None:
            return Directions(tr("This computer does not seem to be on a network."))
        note = tr("Friends on your network scan this with a phone, or choose Game > Join.")
        if self.address == self._outside:
            note = tr("Friends scan this with a phone, or open the link.")
        return Directions(note, self.address.web_link(self._hosting.secret))

    @property
    def addresses(self) -> dict[Address, str]:
        """Those of the hosted table, with their titles. The likeliest comes first.

        The outside address comes last, as its tunnel may have closed since it was entered.
        """
        titles = {}
        for own in self._hosting.addresses:
            if not own.interface.is_loopback:
                title = tr("{address} (VPN)").format(address=own.host) if own.is_vpn else own.host
                titles[Address(own.host, self._hosting.port)] = title
        if self._outside:
            titles[self._outside] = self._outside.web_url.removesuffix("/")
        return titles

    @property
    def address(self) -> Address | None:
        """The one in the hosted table's link."""
        addresses = self.addresses
        return self._chosen if self._chosen in addresses else next(iter(addresses), None)

    @property
    def outside_text(self) -> str:
        return OUTSIDE_ADDRESS.write(self._outside)

    def choose(self, address: Address | None) -> None:
        self._chosen = address
        self.changed.emit()

    def enter_outside_address(self, typed: str) -> None:
        """Remembers and chooses it; an empty text removes it. Raises `OutsideAddressError`."""
        self._settings.set(OUTSIDE_ADDRESS, read_outside_address(typed))
        self.choose(self._outside)

    def _take_outside_address(self, address: Address | None) -> None:
        self._outside = address
        self._hosting.set_outside_origin(address.origin if address else "")
        self.changed.emit()

    def _forget_choice(self) -> None:
        self._chosen = None


def private_directions(server: Address, code: str, *, has_page: bool) -> Directions:
    if server.is_loopback:
        note = tr(
            "Give them the code, and the server’s address on the network. There is no link, as "
            "{address} would lead them to their own computer."
        )
        return Directions(note.format(address=server.host), code=code)
    if has_page:
        note = tr("Friends scan this with a phone, or open the link.")
        return Directions(note, server.web_link(code), code)
    return Directions(tr("Give them the code, or copy a link to send."), server.link(code), code)
