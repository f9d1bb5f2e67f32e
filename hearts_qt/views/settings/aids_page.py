"""A switch for each aid."""

from hearts_qt.controllers.settings import preferences
from hearts_qt.views.forms.aids_page import Ui_AidsPage
from hearts_qt.views.settings.page import Page


class AidsPage(Page):
    bound = (
        preferences.ALLOW_LAST_TRICK,
        preferences.SHOW_POINTS,
        preferences.PLAY_FORCED_CARDS,
        preferences.FINISH_SETTLED_ROUNDS,
        preferences.ALLOW_UNDO,
        preferences.ALLOW_HINTS,
        preferences.TUTOR,
        preferences.SHOW_CARDS_OUT,
    )

    def __init__(self) -> None:
        super().__init__()
        self.ui = Ui_AidsPage()
        self.ui.setupUi(self)
        self.bind()
