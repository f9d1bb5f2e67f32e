"""Judges the player's decisions, each from what they knew then."""

from collections.abc import Iterator, Mapping
from threading import Event

from hearts_qt.bots.coach.advice import appraise
from hearts_qt.bots.coach.finding import Finding
from hearts_qt.bots.coach.reasons import explain
from hearts_qt.bots.coach.timeline import Moment


def review(moments: Mapping[int, Moment], stop: Event) -> Iterator[Finding]:
    """A finding for each decision among the moments, which come by their places in the timeline."""
    for place, moment in moments.items():
        if moment.made is None or not moment.is_decision:
            continue
        appraisal = appraise(moment.view, moment.made, stop)
        made = appraisal.of(moment.made)
        if stop.is_set() or made is None:
            return
        yield Finding(place, made, appraisal, explain(moment.view, appraisal.choice))
