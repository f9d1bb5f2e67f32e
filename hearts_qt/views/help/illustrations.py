"""Draws the cards that the help's pages name as pictures."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextBrowser

from hearts_qt.models.wording.help import CARD_SCHEME
from hearts_qt.rules import parse_card
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.panels.card_pictures import CardPictures

_CARD_LINES = 4


class IllustratedDocument(QTextDocument):
    def __init__(self, appearance: Appearance, browser: QTextBrowser) -> None:
        super().__init__(browser)
        self.setDefaultFont(browser.font())
        self._pictures = CardPictures(appearance, browser)
        self._card_height = _CARD_LINES * browser.fontMetrics().height()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        url = QUrl(name)
        if url.scheme() != CARD_SCHEME:
            return None
        return self._pictures.pixmap(parse_card(url.path()), self._card_height)
