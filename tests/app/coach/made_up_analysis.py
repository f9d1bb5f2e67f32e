"""Made-up reports on real rounds, for the tests of what the app does with them."""

from threading import Event

from hearts_qt.bots.coach.finding import Verdict
from hearts_qt.bots.coach.hints.explanation import cards_of
from hearts_qt.bots.coach.report import Alternative, DecisionReport, Luck, RoundReport, Theme
from hearts_qt.bots.coach.timeline import timeline
from hearts_qt.controllers.coach.analyser import Analyser
from hearts_qt.formats.record import decision_in
from hearts_qt.rules import Play, Seat, legal_cards
from tests.app.saving.helpers import settle
from tests.patience import PATIENCE_MS


def made_up_report(game, round_number, seat=Seat.SOUTH):
    """The lowest card is always the best, and another costs a point for each place above it."""
    moments = timeline(game, round_number, seat)
    decisions = tuple(_decision(*each) for each in enumerate(moments) if each[1].is_decision)
    scores = moments[-1].view.sheet[-1].scores
    score, par = scores[seat], sum(scores) / 4
    luck = Luck(1.0, -2.0, score - par + 1 - sum(each.points_lost for each in decisions))
    return RoundReport(round_number, seat, decisions, score, par, luck, 0.25, 0.3, None, None, 1.0)


def _decision(place, moment):
    made = cards_of(moment.made)
    is_play = isinstance(moment.made, Play)
    options = [(card,) for card in legal_cards(moment.view)] if is_play else [made]
    choices = tuple(
        Alternative(cards, None, 5.0 + n, n, 0.1, 0.25) for n, cards in enumerate(options)
    )
    cost, trick = options.index(made), decision_in(moment.view)[1]
    verdict, gain = (Verdict.MISTAKE, 0) if cost else (Verdict.AS_HINTED, len(options) - 1)
    weight = cost or gain
    return DecisionReport(
        place, trick, choices, cost, verdict, cost, gain, weight, Theme.QUEEN, None
    )


class MadeUpAnalysis:
    """Stands in for `analyse_round`, and notes what it was asked."""

    def __init__(self):
        self.rounds = []
        self.hold_round = None
        """This round is not finished until it is stopped."""
        self.is_held = Event()
        self.was_stopped = False

    def __call__(self, game, round_number, seat, stop, judged=None):
        if round_number == self.hold_round:
            self.is_held.set()
            self.was_stopped = stop.wait(PATIENCE_MS / 1000)
            return None
        self.rounds.append(round_number)
        return made_up_report(game, round_number, seat)


def catch_up(person):
    """Waits until the analyser has nothing left to do, and its reports are stored."""
    settle(person)
    analyser = person.window.findChild(Analyser)
    while analyser is not None and analyser.is_busy:
        person.qtbot.waitSignal(analyser.changed).wait()
    settle(person)
