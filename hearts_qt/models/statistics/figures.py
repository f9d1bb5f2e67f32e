"""The totals of finished games, those with aids beside those without."""

from PySide6.QtCore import QObject

from hearts_qt.models.text_table import Column, TextRow, TextTable
from hearts_qt.models.wording.statistics import NOTHING, decimal, percent, whole
from hearts_qt.store.history.statistics import Statistics, Tally
from hearts_qt.translation import tr


class FiguresModel(TextTable):
    def __init__(self, parent: QObject | None = None) -> None:
        numbers = [Column(title, is_number=True) for title in (tr("Unaided"), tr("With aids"))]
        super().__init__([Column(tr("Finished games")), *numbers], parent)

    def show(self, statistics: Statistics) -> None:
        unaided, aided = self._figures(statistics.unaided), self._figures(statistics.aided)
        self.set_rows([TextRow((title, unaided[title], aided[title])) for title in unaided])

    def _figures(self, tally: Tally) -> dict[str, str]:
        return {
            tr("Games played"): whole(tally.played),
            tr("Games won"): whole(tally.won),
            tr("Win rate"): percent(tally.win_rate),
            tr("Current streak"): self._streak(tally.current_streak),
            tr("Longest winning streak"): whole(tally.longest_winning_streak),
            tr("Longest losing streak"): whole(tally.longest_losing_streak),
            tr("Places: 1st / 2nd / 3rd / 4th"): " / ".join(map(whole, tally.places)),
            tr("Points per round"): decimal(tally.points_per_round),
            tr("Queens of spades taken"): whole(tally.queens),
            tr("Moons shot"): whole(tally.moons_shot),
            tr("Moons suffered"): whole(tally.moons_suffered),
        }

    def _streak(self, length: int) -> str:
        if length > 0:
            return tr("%n game(s) won", n=length)
        return tr("%n game(s) lost", n=-length) if length else NOTHING
