"""Changes the rules, hints and clock of a table in its waiting room."""

from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.wording.network_problems import error_text
from hearts_qt.protocol.features import features_of_request
from hearts_qt.protocol.notices import Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import ChangeSetup
from hearts_qt.protocol.values import Setup
from hearts_qt.translation import tr
from hearts_qt.views.forms.table_setup_dialog import Ui_TableSetupDialog
from hearts_qt.views.network.joining.join_step import JoinStep


class SetupDialog(JoinStep):
    def __init__(self, session: Session, setup: Setup, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_TableSetupDialog()
        self.ui.setupUi(self)
        self.set_up(self.ui, tr("OK"))
        self._session = session
        self._settings = settings
        fields = self.ui.setup.ui
        fields.form.setRowVisible(fields.password, False)
        self.ui.setup.show_setup(setup, settings)

    def proceed(self) -> None:
        request = ChangeSetup(self.ui.setup.save(self._settings).setup)
        if features_of_request(request) <= self._session.features:
            self._session.send(request)
            self.accept()
        else:
            self.show_problem(error_text(Error(Problem.UNKNOWN_REQUEST)))
