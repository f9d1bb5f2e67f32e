"""Game > Play Online: a quick match, a new private table, a friend's code, or an earlier game."""

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.address import (
    MAX_ADDRESS_LENGTH,
    is_typed_link,
    read_address,
    read_link,
)
from hearts_qt.controllers.network.keyring import Keyring, PrivateGame
from hearts_qt.controllers.network.preferences import MATCH_LEVEL, MATCH_PRESET, SERVER
from hearts_qt.controllers.network.session import SeatRequest, Session
from hearts_qt.controllers.settings.preferences import NAMES
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.protocol.requests import Look, Queue
from hearts_qt.protocol.values import MAX_CODE_LENGTH, SECRET_LENGTH, one_line
from hearts_qt.rules import DEFAULT_PRESET, PRESETS, preset_name
from hearts_qt.translation import tr
from hearts_qt.views.forms.online_dialog import Ui_OnlineDialog
from hearts_qt.views.network.joining.join_step import FirstJoinStep
from hearts_qt.views.settings.page import fill_choices, select
from hearts_qt.views.widgets.page_keys import PageKeys
from hearts_qt.wording.titles import level_title, preset_title


class OnlineDialog(FirstJoinStep):
    def __init__(
        self, session: Session, keyring: Keyring, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_OnlineDialog()
        ui.setupUi(self)
        self._session = session
        self._keyring = keyring
        self._linked_server = ""
        self.ask_name(ui.name, settings)
        ui.server.setMaxLength(MAX_ADDRESS_LENGTH)
        ui.server.setText(settings.get(SERVER))
        ui.no_public_server.setVisible(not settings.get(SERVER))
        ui.code.setMaxLength(MAX_ADDRESS_LENGTH)
        fill_choices(ui.level, MATCH_LEVEL.options, level_title)
        fill_choices(ui.preset, PRESETS, preset_title)
        select(ui.level, settings.get(MATCH_LEVEL))
        own_preset = preset_name(settings.rules()) or DEFAULT_PRESET
        select(ui.preset, settings.get(MATCH_PRESET) or own_preset)
        ui.setup.load(settings)
        self.set_up(ui, "")
        self._list_games()
        if self._games:
            ui.ways.setCurrentWidget(ui.games_tab)
        self._fit_to_tab()
        ui.ways.currentChanged.connect(self._fit_to_tab)
        ui.games.doubleClicked.connect(self.go.click)
        session.ended.connect(self._drop_lost_games)
        PageKeys(ui.ways)
        if ui.name.text():
            (ui.games if self._games else ui.server).setFocus()

    def follow(self, link: str) -> None:
        """A server that the player has not used before is contacted only when they say so."""
        self.ui.ways.setCurrentWidget(self.ui.code_tab)
        if problem := link_problem(link):
            self.show_problem(problem)
            return
        server, code = read_link(link)
        self._linked_server = server
        self.ui.server.setText(server)
        self.ui.code.setText(code)
        self.ui.no_public_server.hide()
        addresses = read_address(server, prefer_tls=True)
        if not any(map(self._keyring.knows, addresses)):
            text = tr(
                "This link leads to {server}, where you have not played before. If you join, "
                "that server learns your name and your internet address."
            )
            self.show_problem(text.format(server=addresses[0]))
        elif self._settings.get(NAMES[0]):
            self.proceed()

    def proceed(self) -> None:
        name, wants_code = self.take_name(), self.ui.ways.currentWidget() is self.ui.code_tab
        if self.ui.ways.currentWidget() is self.ui.games_tab:
            self._return_to(self._games[self.ui.games.currentRow()], name)
            return
        # No code has a slash, so that is a link too, though its end may be missing.
        if wants_code and (is_typed_link(self.ui.code.text()) or "/" in self.ui.code.text()):
            self.follow(self.ui.code.text())
            return
        server = self.ui.server.text().strip()
        if is_typed_link(server):
            self.follow(server)
            return
        try:
            addresses = read_address(server, prefer_tls=True)
        except ValueError:
            self.show_problem(tr("Type the server’s address, such as hearts.example.org."))
            self.ui.server.setFocus()
            return
        if wants_code and not self._code():
            self.show_problem(tr("Type the table’s code."))
            return
        # Following a link does not replace the server that the player usually plays on.
        is_hosted = wants_code and len(self._code()) == SECRET_LENGTH
        if not is_hosted and (server != self._linked_server or not self._settings.get(SERVER)):
            self._settings.set(SERVER, server)
        self.show_progress(tr("Connecting to {address}…").format(address=addresses[0]))
        self._session.open(addresses, name, self._seat_request())

    def _list_games(self) -> None:
        ui, self._games = self.ui, self._keyring.private_games()
        ui.games.clear()
        ui.games.addItems([_describe(game) for game in self._games])
        ui.games.setCurrentRow(0)
        ui.ways.setTabVisible(ui.ways.indexOf(ui.games_tab), bool(self._games))

    def _drop_lost_games(self) -> None:
        if self._games != self._keyring.private_games():
            self._list_games()

    def _return_to(self, game: PrivateGame, name: str) -> None:
        self.show_progress(tr("Connecting to {address}…").format(address=game.address))
        self._keyring.choose_token([game.address], game.code)
        self._session.open([game.address], name, None)

    def _code(self) -> str:
        return one_line(self.ui.code.text().strip().removeprefix("#"), MAX_CODE_LENGTH)

    def _seat_request(self) -> SeatRequest:
        if self.ui.ways.currentWidget() is self.ui.code_tab:
            return Look(self._code())
        if self.ui.ways.currentWidget() is self.ui.private_tab:
            return self.ui.setup.save(self._settings)
        level, preset = self.ui.level.currentData(), self.ui.preset.currentData()
        self._settings.set(MATCH_LEVEL, level)
        self._settings.set(MATCH_PRESET, preset)
        return Queue(level, preset)

    def _fit_to_tab(self) -> None:
        texts = (
            tr("&Find a Match"),
            tr("Open Ta&ble", "online"),
            tr("&Join", "online"),
            tr("Return to &Game"),
        )
        self.go.setText(texts[self.ui.ways.currentIndex()])
        # Each unfinished game has its own server.
        self.ui.server.setEnabled(self.ui.ways.currentWidget() is not self.ui.games_tab)


def _describe(game: PrivateGame) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(game.saved)).date()
    text = tr("With {names}") if game.names else tr("With bots")
    if game.waiting:
        text = tr("Your waiting room")
    people = text.format(names=QLocale().createSeparatedList(list(game.names)))
    place = tr("{date}, table {code} at {server}").format(
        date=QLocale().toString(day), code=game.code, server=game.address
    )
    return f"{people}\n{place}"


def link_problem(link: str) -> str:
    try:
        read_link(link)
    except ValueError:
        return tr("That is not a link to a table. Part of it may be missing.")
    return ""
