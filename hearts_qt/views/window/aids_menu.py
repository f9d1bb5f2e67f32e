"""The menu items of the simple aids, each enabled only where it is allowed and of use."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDockWidget

from hearts_qt.controllers.active import ActiveController
from hearts_qt.controllers.local.undo import Undo
from hearts_qt.controllers.settings.preferences import ALLOW_LAST_TRICK, ALLOW_UNDO, SHOW_CARDS_OUT
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.record import Aid
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.window.main_window import MainWindow
from hearts_qt.views.window.menu_switch import bind_switch
from hearts_qt.views.window.side_panel import SidePanel


class AidsMenu(QObject):
    def __init__(
        self,
        window: MainWindow,
        models: TableModels,
        active: ActiveController,
        undo: Undo,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._ui = window.ui
        self._models = models
        self._active = active
        self._undo = undo
        self._settings = settings
        self._appearance = appearance
        self._ui.undo.triggered.connect(undo.undo)
        self._ui.redo.triggered.connect(undo.redo)
        bind_switch(self._ui.cards_out, settings, SHOW_CARDS_OUT)
        SidePanel(window, self._ui.cards_out, self._fill_cards_out)
        for changed in (undo.changed, models.stepped, settings.changed):
            changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        allows, view = self._active.allows, self._models.playback.view
        may_undo = allows(Aid.UNDO) and self._settings.get(ALLOW_UNDO)
        self._ui.undo.setEnabled(may_undo and self._undo.can_undo)
        self._ui.redo.setEnabled(may_undo and self._undo.can_redo)
        self._ui.last_trick.setEnabled(self._settings.get(ALLOW_LAST_TRICK) and bool(view.tricks))
        self._ui.cards_out.setEnabled(allows(Aid.CARDS_OUT))
        self._ui.score_sheet.setEnabled(bool(view.hand or view.tricks or view.is_watching))

    def _fill_cards_out(self, dock: QDockWidget) -> None:
        from hearts_qt.models.aids.cards_out import CardsOutModel
        from hearts_qt.views.forms.cards_out import Ui_CardsOut
        from hearts_qt.views.widgets.roomy_cells import RoomyLines

        model, appearance = CardsOutModel(self._models), self._appearance
        model.set_four_colours(appearance.has_four_colours)
        appearance.changed.connect(lambda: model.set_four_colours(appearance.has_four_colours))
        ui = Ui_CardsOut()
        ui.setupUi(dock)
        ui.suits.setModel(model)
        ui.suits.setItemDelegate(RoomyLines(dock))
