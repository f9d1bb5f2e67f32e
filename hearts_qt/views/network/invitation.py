"""Shows a table's rules and players before the player sits down."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.situation import has_open_seat
from hearts_qt.models.wording.network import setup_sentences, table_title
from hearts_qt.models.wording.network_problems import error_text
from hearts_qt.protocol.features import VISITORS
from hearts_qt.protocol.notices import Error, Preview, Table
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Sit, Watch
from hearts_qt.protocol.values import MAX_PASSWORD_LENGTH, TableStage, one_line
from hearts_qt.translation import tr
from hearts_qt.views.forms.invitation_dialog import Ui_InvitationDialog
from hearts_qt.views.network.joining.join_step import JoinStep
from hearts_qt.views.widgets.fonts import make_heading
from hearts_qt.wording.titles import rules_title


class InvitationDialog(JoinStep):
    def __init__(self, session: Session, preview: Preview, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_InvitationDialog()
        ui.setupUi(self)
        self.set_up(ui, tr("&Sit Down"))
        self._session = session
        self._code = preview.code
        make_heading(ui.heading)
        describe_table(preview, ui.heading, ui.rules)
        names = [each.name for each in preview.occupants if each and not each.level]
        listed = QLocale().createSeparatedList(names)
        ui.people.setText(tr("At the table: {names}.").format(names=listed))
        ui.password.setMaxLength(MAX_PASSWORD_LENGTH)
        ui.form.setRowVisible(ui.password, preview.has_password)
        self.watch = ui.buttons.addButton(tr("&Watch"), ui.buttons.ButtonRole.ActionRole)
        self.watch.clicked.connect(self._watch)
        self.watch.setVisible(VISITORS in session.features)
        session.asked.connect(self._on_asked)
        (ui.password if preview.has_password else self.go).setFocus()
        if VISITORS in session.features:
            self._explain_choices(preview)
        elif preview.stage is not TableStage.WAITING:
            self.show_problem(error_text(Error(Problem.GAME_STARTED)))
            self.go.setEnabled(False)
        elif None not in preview.occupants:
            self.show_problem(error_text(Error(Problem.TABLE_FULL)))

    def proceed(self) -> None:
        self._ask(Sit)

    def show_problem(self, text: str) -> None:
        super().show_problem(text)
        self.watch.setEnabled(True)

    def _explain_choices(self, preview: Preview) -> None:
        if not has_open_seat(preview):
            self.show_status(
                tr("All four seats are taken. You can watch, and take a seat that comes free.")
            )
            self.go.hide()
            self.watch.setDefault(True)
            (self.ui.password if preview.has_password else self.watch).setFocus()
        elif preview.stage is TableStage.OVER:
            self.go.setText(tr("Ask for a &Seat"))
            self.show_status(tr("A game has just ended. If the host agrees, you play in the next."))
        elif preview.stage is TableStage.PLAYING:
            self.go.setText(tr("Ask for a &Seat"))
            self.show_status(
                tr(
                    "The game has begun. If the host agrees, you take over a bot’s seat with its "
                    "score. Until then you watch."
                )
            )

    def _on_asked(self) -> None:
        self.show_progress(tr("Waiting for the host to let you in…"))

    def _watch(self) -> None:
        self._ask(Watch)

    def _ask(self, request: type[Sit | Watch]) -> None:
        if self.ui.password.isVisible():
            self.ui.password.setFocus()
            self.ui.password.selectAll()
        self.show_progress("")
        self.watch.setEnabled(False)
        self._session.send(
            request(self._code, one_line(self.ui.password.text(), MAX_PASSWORD_LENGTH))
        )


def describe_table(table: Table | Preview, heading: QLabel, rules: QPlainTextEdit) -> None:
    # Otherwise a long name without spaces would push the buttons off a small screen.
    heading.setMinimumWidth(1)
    preset = rules_title(table.setup.rules.value)
    heading.setText(tr("{table}: {rules}").format(table=table_title(table), rules=preset))
    rules.setPlainText("\n\n".join(setup_sentences(table.setup)))
