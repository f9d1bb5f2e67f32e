"""Looks for a hosted table on the local network while it cannot be reached at its old address."""

from PySide6.QtCore import QObject

from hearts_qt.controllers.network.discovery import TableBrowser
from hearts_qt.controllers.network.interfaces import Interfaces, OwnAddress, own_addresses
from hearts_qt.controllers.network.session import Session


class TableFinder(QObject):
    def __init__(
        self, session: Session, interfaces: Interfaces, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.browser = TableBrowser(interfaces, self)
        self._session, self._interfaces = session, interfaces
        self._searching_from: list[OwnAddress] | None = None
        session.changed.connect(self._follow_session)
        self.browser.changed.connect(self._report)

    def _follow_session(self) -> None:
        is_lost = self._session.interruption and self._session.connection.table_identity
        # The guest may have moved to another network too, so this is read at each failed attempt.
        own = own_addresses(self._interfaces) if is_lost else None
        if own != self._searching_from:
            self._searching_from = own
            if is_lost:
                self.browser.start()
            else:
                self.browser.stop()

    def _report(self) -> None:
        connection = self._session.connection
        found = self.browser.tables.values()
        connection.also_try(
            [each.address for each in found if each.identity == connection.table_identity]
        )
