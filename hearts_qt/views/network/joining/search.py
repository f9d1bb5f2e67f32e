"""The dialog that is shown while the server looks for a quick match."""

from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.situation import interruption_text
from hearts_qt.protocol.notices import Queued
from hearts_qt.protocol.requests import AcceptBots
from hearts_qt.translation import tr
from hearts_qt.views.forms.search_dialog import Ui_SearchDialog
from hearts_qt.views.network.joining.join_step import JoinStep
from hearts_qt.views.widgets.fonts import make_heading


class SearchDialog(JoinStep):
    def __init__(self, session: Session, status: Queued, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_SearchDialog()
        self.ui.setupUi(self)
        self.set_up(self.ui, tr("Start with &Bots"))
        make_heading(self.ui.heading)
        self._session = session
        session.queued.connect(self._show)
        session.changed.connect(self._show_interruption)
        self._show(status)

    def proceed(self) -> None:
        self.show_progress("")
        self._session.send(AcceptBots())

    def _show(self, status: Queued) -> None:
        self.ui.progress.setValue(min(status.waiting, self.ui.progress.maximum()))
        self.ui.waiting.setText(tr("%n player(s) waiting, you included.", n=status.waiting))
        if status.other_presets:
            self.ui.reach.setText(tr("The search now covers all levels and rules."))
        elif status.other_levels:
            self.ui.reach.setText(tr("The search now covers other levels too."))
        else:
            self.ui.reach.setText(tr("The search covers your level and rules."))
        offer = tr("You can go on waiting, or start now with bots in the free seats.")
        self.show_status(offer if status.bots_offered else "")
        self.go.setEnabled(status.bots_offered)

    def _show_interruption(self) -> None:
        if self._session.interruption:
            self.show_progress(interruption_text(self._session))
