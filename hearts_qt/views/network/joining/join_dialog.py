"""Game > Join: a table that was found on the network, or a typed address."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.address import (
    MAX_ADDRESS_LENGTH,
    Address,
    is_typed_link,
    read_address,
)
from hearts_qt.controllers.network.discovery import TableBrowser
from hearts_qt.controllers.network.preferences import LAST_HOST
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.network.found_tables import FoundTablesModel
from hearts_qt.protocol.requests import Look
from hearts_qt.translation import tr
from hearts_qt.views.forms.join_dialog import Ui_JoinDialog
from hearts_qt.views.network.joining.join_step import FirstJoinStep


class JoinDialog(FirstJoinStep):
    link_typed = Signal(str)

    def __init__(
        self, session: Session, browser: TableBrowser, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = Ui_JoinDialog()
        self.ui.setupUi(self)
        self.set_up(self.ui, tr("&Join"))
        self.ask_name(self.ui.name, settings)
        self._session = session
        self._found = FoundTablesModel(browser, self)
        self.ui.tables.setModel(self._found)
        self.ui.tables.doubleClicked.connect(self.go.click)
        self.ui.address.setMaxLength(MAX_ADDRESS_LENGTH)
        self.ui.address.setText(settings.get(LAST_HOST))
        # Either a table is chosen or an address is typed, so it is clear where Join leads.
        self.ui.address.textEdited.connect(self.ui.tables.clearSelection)
        self.ui.tables.selectionModel().selectionChanged.connect(self._on_chosen)
        self._found.rowsInserted.connect(self._on_found)
        self._found.rowsRemoved.connect(self._on_found)
        self.finished.connect(browser.stop)
        browser.start()

    def proceed(self) -> None:
        typed, name = self.ui.address.text(), self.take_name()
        if chosen := self.ui.tables.selectionModel().selectedRows():
            self._look_at([self._found.rows[chosen[0].row()].address], name)
        elif is_typed_link(typed):
            self.link_typed.emit(typed)
        elif not typed.strip():
            self.show_problem(tr("Choose a table, or type its address."))
        else:
            try:
                addresses = read_address(typed, prefer_tls=False)
            except ValueError:
                self.show_problem(tr("That is not an address, such as 192.168.1.20."))
            else:
                self._settings.set(LAST_HOST, typed.strip())
                self._look_at(addresses, name)

    def _look_at(self, addresses: list[Address], name: str) -> None:
        self.show_progress(tr("Connecting to {address}…").format(address=addresses[0]))
        self._session.open(addresses, name, Look())

    def _on_found(self) -> None:
        self.ui.causes.setVisible(not self._found.rows)
        is_undecided = not self.ui.tables.selectionModel().hasSelection()
        if self._found.rows and is_undecided and not self.ui.address.isModified():
            self.ui.tables.setCurrentIndex(self._found.index(0))

    def _on_chosen(self) -> None:
        if self.ui.tables.selectionModel().hasSelection():
            self.ui.address.clear()
