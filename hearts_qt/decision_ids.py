"""Ids of decisions. One count serves every game, as one table shows them in turn."""

from itertools import count

_ids = count(1)


def new_decision_id() -> int:
    return next(_ids)
