"""The QR code and the link, for the waiting room and for Table > Invite Friends."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from hearts_qt.models.network.how_to_join import Directions, HowToJoin
from hearts_qt.translation import tr
from hearts_qt.views.forms.link_and_qr_code import Ui_LinkAndQrCode
from hearts_qt.views.network.inviting.outside_dialog import OutsideAddressDialog
from hearts_qt.views.widgets.fonts import make_heading
from hearts_qt.views.widgets.messages import open_dialog

_NOTE_LETTERS = 24


class LinkAndQrCode(QWidget):
    copied = Signal(str)
    """The sentence that says so."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_LinkAndQrCode()
        ui.setupUi(self)
        self._directions = Directions("")
        self._is_large = False
        make_heading(ui.code)
        # Otherwise a long name of a server would push the buttons off a small screen.
        ui.link.setMinimumWidth(1)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._list_addresses)
        self._choices = QActionGroup(self)
        ui.address.setMenu(self.menu)
        ui.copy.clicked.connect(self._copy)

    def set_model(self, how_to_join: HowToJoin) -> None:
        self._how_to_join = how_to_join
        how_to_join.changed.connect(self._refresh)
        self._refresh()

    def make_large(self) -> None:
        """The QR code takes all the spare room, instead of the text beside it."""
        self.ui.row.setStretch(0, 1)
        self.ui.row.setStretch(1, 0)
        self.ui.qr_code.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.ui.note.setMaximumWidth(_NOTE_LETTERS * self.fontMetrics().averageCharWidth())
        self._is_large = True

    def _refresh(self) -> None:
        ui, directions = self.ui, self._how_to_join.directions
        if directions is None:
            return
        self._directions = directions
        ui.note.setText(directions.note)
        for label, text in ((ui.code, directions.code), (ui.link, directions.link)):
            label.setText(text)
            label.setVisible(bool(text))
        ui.qr_code.setVisible(directions.opens_in_browser)
        ui.enlarge.setVisible(directions.opens_in_browser and not self._is_large)
        if directions.opens_in_browser:
            ui.qr_code.show_link(directions.link)
        ui.copy.setText(tr("Cop&y Link") if directions.link else tr("Cop&y"))
        ui.copy.setVisible(bool(directions.link or directions.code))
        ui.address.setVisible(self._how_to_join.is_hosting)

    def _list_addresses(self) -> None:
        self.menu.clear()
        for address, title in self._how_to_join.addresses.items():
            choice = self.menu.addAction(title, partial(self._how_to_join.choose, address))
            choice.setCheckable(True)
            choice.setChecked(address == self._how_to_join.address)
            self._choices.addAction(choice)
        self.menu.addSeparator()
        self.menu.addAction(tr("&Outside Address…"), self._ask_for_outside_address)

    def _ask_for_outside_address(self) -> None:
        open_dialog(OutsideAddressDialog(self._how_to_join, self.window()))

    def _copy(self) -> None:
        link, code = self._directions.link, self._directions.code
        QGuiApplication.clipboard().setText(link or code)
        self.copied.emit(tr("The link is copied.") if link else tr("The code is copied."))
