"""Asks the host whether somebody may come in. It is no dialog, so the game goes on around it."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QWidget

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.wording.network import question_text
from hearts_qt.protocol.requests import Admit
from hearts_qt.protocol.values import Question, TableStage
from hearts_qt.views.forms.host_question import Ui_HostQuestion

# A click that comes sooner after a question was meant for whatever was there before.
_READING_MS = 1000
_MARGIN = 8
_WIDTH_IN_LETTERS = 36


class HostQuestion(QFrame):
    """The question as the waiting room shows it."""

    announced = Signal(str)

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_HostQuestion()
        ui.setupUi(self)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        ui.text.setForegroundRole(QPalette.ColorRole.Text)
        ui.yes_button.setDefaultAction(ui.yes)
        ui.no_button.setDefaultAction(ui.no)
        ui.yes.triggered.connect(self._answer)
        ui.no.triggered.connect(self._answer)
        self._session = session
        self._question: Question | None = None
        self._reading = QTimer(self, singleShot=True, interval=_READING_MS)
        self._reading.timeout.connect(self._enable_answers)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        earlier, self._question = self._question, self._open_question()
        for shown in (self, self.ui.yes, self.ui.no):
            shown.setVisible(self._question is not None)
        if self._question is None or self._session.table is None:
            return
        self.ui.text.setText(question_text(self._question, self._session.table))
        if self._question != earlier:
            self._reading.start()
            self._enable_answers()
            self.announced.emit(self.ui.text.text())

    def _open_question(self) -> Question | None:
        table = self._session.table
        return table.question if table and not self._session.interruption else None

    def _enable_answers(self) -> None:
        is_early = self._reading.isActive()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, is_early)
        self.ui.yes.setEnabled(not is_early)
        self.ui.no.setEnabled(not is_early)

    def _answer(self) -> None:
        if self._question is not None:
            self._session.send(Admit(self._question.id, self.sender() is self.ui.yes))


class QuestionOverTable(HostQuestion):
    """Lies over the corner that is farthest from the hand, so no card moves or is covered.

    It never takes the focus. The keyboard answers it in the Table menu.
    """

    def __init__(self, session: Session, table: QWidget) -> None:
        # As a child of the window, it stays above the panels that lie on the table.
        super().__init__(session, table.window())
        self._table = table
        for button in (self.ui.yes_button, self.ui.no_button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.installEventFilter(self)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place()
        return False

    def _open_question(self) -> Question | None:
        table = self._session.table
        return super()._open_question() if table and table.stage is not TableStage.WAITING else None

    def _place(self) -> None:
        usual = _WIDTH_IN_LETTERS * self.fontMetrics().averageCharWidth()
        width = max(usual, self.minimumSizeHint().width())
        self.resize(width, self.heightForWidth(width))
        self.move(self._table.geometry().topRight() + QPoint(-width - _MARGIN, _MARGIN))
        self.raise_()
