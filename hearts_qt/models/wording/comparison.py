"""The comparison of a game with the bots' replays, in words."""

from PySide6.QtCore import QObject

from hearts_qt.bots.coach.comparison import RUNS, Comparison, Grade
from hearts_qt.models.text_table import Column, TextRow
from hearts_qt.models.wording.numbers import signed_tenths, tenths


class ComparisonWording(QObject):
    def heading(self, comparison: Comparison) -> str:
        good, even, bad = Grade.GOOD, Grade.EVEN, Grade.BAD
        return {
            (good, good): self.tr("Good cards, and you made the most of them."),
            (good, even): self.tr("The cards were on your side."),
            (good, bad): self.tr("It was you: the cards were good."),
            (even, good): self.tr("It was you: you did well with ordinary cards."),
            (even, even): self.tr("Neither the cards nor your play stand out."),
            (even, bad): self.tr("It was you more than the cards."),
            (bad, good): self.tr("Bad cards, and you did well with them."),
            (bad, even): self.tr("The cards were against you."),
            (bad, bad): self.tr("It was both: bad cards, and Expert did better with them."),
        }[comparison.cards, comparison.play]

    def verdict(self, comparison: Comparison) -> str:
        play = {
            Grade.GOOD: self.tr(
                "You scored {own}, clearly better than Expert’s {expert} in your seat."
            ),
            Grade.EVEN: self.tr(
                "You scored {own} and Expert {expert} in your seat, a gap that chance can explain."
            ),
            Grade.BAD: self.tr(
                "You scored {own}, clearly worse than Expert’s {expert} in your seat."
            ),
        }[comparison.play]
        size = abs(round(comparison.burden))
        cards = {
            Grade.GOOD: self.tr(
                "Your cards were about %n point(s) better than average.", None, size
            ),
            Grade.EVEN: self.tr("Your cards were about average."),
            Grade.BAD: self.tr("Your cards were about %n point(s) worse than average.", None, size),
        }[comparison.cards]
        return " ".join((play, cards)).format(own=comparison.own, expert=round(comparison.stand_in))

    def method(self) -> str:
        return self.tr(
            "Expert plays each deal %n time(s) from your seat, against the same opponents; it also "
            "stands in for people and for Master. “Cards” is what it scores with your hand, above "
            "its average with all four hands. Lower is better.",
            None,
            RUNS,
        )

    def columns(self) -> list[Column]:
        spread = self.tr(
            "Expert’s best and worst score; in total, the gap that chance can explain."
        )
        return [
            Column(self.tr("Round")),
            Column(self.tr("You"), is_number=True),
            Column(self.tr("Expert"), self.tr("Its mean score in your seat."), is_number=True),
            Column(self.tr("Its range"), spread, is_number=True),
            Column(self.tr("Cards"), is_number=True),
        ]

    def rows(self, comparison: Comparison, with_total: bool) -> list[TextRow]:
        rows = [
            TextRow(
                (
                    str(each.round_number),
                    str(each.own),
                    tenths(each.stand_in),
                    self.tr("{low} to {high}").format(
                        low=min(each.replays), high=max(each.replays)
                    ),
                    signed_tenths(each.burden),
                )
            )
            for each in comparison.rounds
        ]
        if not with_total:
            return rows
        own, expert = str(comparison.own), tenths(comparison.stand_in)
        margin, burden = f"± {round(comparison.margin)}", signed_tenths(comparison.burden)
        return [*rows, TextRow((self.tr("Total"), own, expert, margin, burden), is_bold=True)]
