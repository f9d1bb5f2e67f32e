"""Asks the host for the address at which friends in other homes reach the table."""

from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.outside_address import OutsideAddressError
from hearts_qt.models.network.how_to_join import HowToJoin
from hearts_qt.translation import tr
from hearts_qt.views.forms.outside_address_dialog import Ui_OutsideAddressDialog
from hearts_qt.views.network.joining.join_step import JoinStep


class OutsideAddressDialog(JoinStep):
    def __init__(self, how_to_join: HowToJoin, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_OutsideAddressDialog()
        ui.setupUi(self)
        self._how_to_join = how_to_join
        note = tr(
            "Friends in other homes can come through a reverse proxy or a tunnel that leads to "
            "port {port} of this computer. Enter its address, or nothing if you have none."
        )
        ui.note.setText(note.format(port=how_to_join.port))
        ui.address.setText(how_to_join.outside_text)
        ui.address.selectAll()
        self.set_up(ui, tr("OK"))

    def proceed(self) -> None:
        try:
            self._how_to_join.enter_outside_address(self.ui.address.text())
        except OutsideAddressError as error:
            self.show_problem(str(error))
            self.ui.address.setFocus()
        else:
            self.accept()
