"""Every item model meets Qt's model tester, both as it starts out and while it changes."""

import os
import pkgutil
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtCore import QAbstractItemModel, QObject, Signal

from hearts_qt.controllers.controller import Update
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import FoundTable
from hearts_qt.controllers.saving.history_browser import Report
from hearts_qt.controllers.settings.preferences import HandOrder
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.record import GameRecord
from hearts_qt.models.aids.cards_out import CardsOutModel
from hearts_qt.models.network.chat import MAX_LINES, ChatModel
from hearts_qt.models.network.found_tables import FoundTablesModel
from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.models.rows import ROOT, RowsModel
from hearts_qt.models.statistics.figures import FiguresModel
from hearts_qt.models.statistics.games import GamesModel
from hearts_qt.models.table.hand import HandModel
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.score_sheet import ScoreSheetModel
from hearts_qt.models.table.seats import SeatsModel
from hearts_qt.models.table.trick import TrickModel
from hearts_qt.models.text_table import Column, TextRow, TextTable
from hearts_qt.protocol.notices import Said, Table
from hearts_qt.protocol.values import Kind, Occupant, Setup, TableRules, TableStage
from hearts_qt.rules import PRESETS, Game, Rules, Seat
from hearts_qt.store.history.history import GameFilter
from hearts_qt.store.history.statistics import statistics_of
from hearts_qt.store.history.summary import Entry, summarize
from tests.games import random_game
from tests.models.table.helpers import FedTable

ADA, BO = Occupant("ada", "Ada"), Occupant("bo", "Bo")
SETUP = Setup(TableRules(Rules()))


class Session(QObject):
    """Stands in for the network session, with what the models use of it."""

    changed = Signal()
    said = Signal(object)
    recapped = Signal(object)
    declined = Signal(object)
    table = interruption = None

    def seat(self, *occupants):
        seats = (*occupants, None, None, None)[:4]
        south = Seat.SOUTH
        self.table = Table(
            "", Kind.HOSTED, SETUP, TableStage.WAITING, seats, south, south, "expert"
        )
        self.changed.emit()

    def leave(self):
        self.table = None
        self.changed.emit()


class Browser(QObject):
    changed = Signal()

    def find(self, *names):
        self.tables = {name: FoundTable(name, name, Address("127.0.0.1", 1)) for name in names}
        self.changed.emit()


def at_a_table(model_of):
    def scenario():
        table = FedTable(Game(Rules()), Seat.EAST)
        yield model_of(table.models)
        for move in random_game(Rules(), seed=3).moves:
            table.feed(move)
            while table.playback.wait in {Wait.TIME, Wait.GO_ON}:
                table.playback.go_on()
            if len(table.models.hand.cards) == 5:
                table.models.hand.set_order(HandOrder.BY_RANK)
        table.reset.emit(Update(random_game(PRESETS["partners"], seed=1).view(Seat.WEST)))

    return scenario


def at_a_network_table(model_of):
    def scenario():
        session = Session()
        chat = ChatModel(session, Settings(Path(os.devnull)))
        yield model_of(session, chat)
        session.seat(ADA)
        session.seat(ADA, BO)
        for number in range(MAX_LINES + 2):
            speaker = (ADA, BO)[number % 2]
            session.said.emit(Said(speaker.id, speaker.name, str(number)))
        chat.toggle_muted(BO)
        chat.toggle_muted(BO)
        session.seat(BO, ADA)
        session.leave()

    return scenario


def finding_tables():
    browser = Browser()
    yield FoundTablesModel(browser)
    for names in ("a", "abc", "cb", ""):
        browser.find(*names)


def filling_a_text_table():
    table = TextTable([Column("Choice"), Column("Points", "Lower is better", is_number=True)])
    yield table
    table.set_rows([TextRow(("Q♠", "1.5"), is_bold=True, spoken="queen of spades")])
    table.add_rows([TextRow(("2♣", "0"), title="Second")] * 2)
    table.set_rows([])


def report_of(entries):
    statistics = replace(statistics_of([], []), unfinished=len(entries))
    return Report(GameFilter(), statistics, entries[:2], [Rules()], [])


def some_entries():
    summary = summarize(GameRecord(random_game(Rules(), seed=1)))
    return [Entry(key, datetime(2024, 5, 1, tzinfo=UTC), Rules(), summary) for key in range(5)]


def reporting_figures():
    figures = FiguresModel()
    yield figures
    figures.show(report_of(some_entries()).statistics)


def paging_through_games():
    games, entries = GamesModel(), some_entries()
    yield games
    games.show(report_of(entries), {})
    for offset in (2, 4):
        games.fetchMore(ROOT)
        games.add_page(offset, entries[offset : offset + 2])
    assert games.rowCount() == len(entries)
    games.show(report_of([]), {})


def score_sheet_of(models):
    sheet = ScoreSheetModel(models)
    models.stepped.connect(lambda step: sheet.show(step.view, models.names))
    return sheet


# A scenario yields its model, and then goes on to change it.
SCENARIOS = {
    HandModel: at_a_table(lambda models: models.hand),
    TrickModel: at_a_table(lambda models: models.trick),
    SeatsModel: at_a_table(lambda models: models.seats),
    ScoreSheetModel: at_a_table(score_sheet_of),
    CardsOutModel: at_a_table(CardsOutModel),
    ChatModel: at_a_network_table(lambda session, chat: chat),
    OccupantsModel: at_a_network_table(OccupantsModel),
    FoundTablesModel: finding_tables,
    TextTable: filling_a_text_table,
    FiguresModel: reporting_figures,
    GamesModel: paging_through_games,
}


@pytest.mark.parametrize("kind", SCENARIOS, ids=lambda kind: kind.__name__)
def test_a_model_stays_sound_while_it_changes(qapp, qtmodeltester, kind):
    scenario, changes = SCENARIOS[kind](), []
    model = next(scenario)
    for signal in (model.rowsInserted, model.dataChanged, model.modelReset):
        signal.connect(lambda: changes.append(True))
    qtmodeltester.check(model)
    assert type(model) is kind

    assert list(scenario) == []
    assert changes


def subclasses_of(base):
    return {each for child in base.__subclasses__() for each in (child, *subclasses_of(child))}


def test_no_model_of_the_app_lacks_a_scenario():
    for layer in ("controllers", "models", "views", "app"):
        package = import_module(f"hearts_qt.{layer}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    models = {each for each in subclasses_of(QAbstractItemModel) if "hearts_qt" in each.__module__}
    assert models - {RowsModel} == set(SCENARIOS)
