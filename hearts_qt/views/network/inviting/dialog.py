"""Table > Invite Friends: the QR code, large enough to scan from across a table."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from hearts_qt.models.network.how_to_join import HowToJoin
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.forms.invite_dialog import Ui_InviteDialog

_SHARE_OF_SCREEN = 0.85
_SHAPE = QSize(6, 5)


class InviteDialog(QDialog):
    def __init__(self, how_to_join: HowToJoin, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_InviteDialog()
        ui.setupUi(self)
        ui.invite.make_large()
        ui.invite.set_model(how_to_join)
        ui.invite.copied.connect(ui.status.setText)
        ui.invite.copied.connect(Speech(self).say)
        ui.buttons.rejected.connect(self.reject)
        ui.buttons.setFocus()

        if not ui.invite.ui.qr_code.isHidden():
            room = self.screen().availableSize() * _SHARE_OF_SCREEN
            self.resize(_SHAPE.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
