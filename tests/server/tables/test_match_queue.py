import pytest

from hearts_qt.protocol.requests import Queue
from hearts_qt.server.options import Timing
from hearts_qt.server.tables import match_queue
from hearts_qt.server.tables.match_queue import MatchQueue

EXPERT = Queue("expert", "classic")


def queue_of(*wishes):
    queue = MatchQueue(Timing(widen=10, offer_bots=20))
    for player, wish in enumerate(wishes):
        queue.add(player, wish, now=0)
    return queue


@pytest.mark.parametrize(
    ("fourth", "seconds"),
    [
        (Queue("intermediate", "classic"), 10),
        (Queue("beginner", "classic"), 20),
        (Queue("expert", "omnibus"), 30),
    ],
)
def test_the_search_widens_as_the_wait_grows(fourth, seconds):
    queue = queue_of(EXPERT, EXPERT, EXPERT, fourth)
    assert queue.take_four(seconds - 1) is None
    assert queue.take_four(seconds) == (EXPERT, [0, 1, 2, 3])
    assert not len(queue)


def test_a_newcomer_gets_their_wish_with_those_who_have_waited_long():
    queue, wish = queue_of(EXPERT, EXPERT, EXPERT), Queue("beginner", "spot")
    queue.add(3, wish, now=60)
    assert queue.take_four(60) == (wish, [0, 1, 2, 3])


def test_the_longest_waits_are_served_first():
    queue = queue_of(*[EXPERT] * 5)
    assert queue.take_four(0) == (EXPERT, [0, 1, 2, 3])
    assert 4 in queue


def test_everybody_whom_the_table_suits_comes_along_however_short_their_wait():
    queue = queue_of(EXPERT, Queue("expert", "spot"), EXPERT)
    queue.add(3, EXPERT, now=19)
    assert queue.take_with_bots(3, now=20) is None
    assert queue.take_with_bots(2, now=20) == (EXPERT, [2, 0, 3])


def test_who_starts_with_bots_joins_a_newcomer_whose_table_suits_them_both():
    queue, wish = queue_of(EXPERT), Queue("beginner", "classic")
    queue.add(1, wish, now=19)
    assert queue.take_with_bots(0, now=20) == (wish, [0, 1])


def test_a_player_is_told_only_of_changes():
    queue = queue_of(EXPERT)
    assert [len(list(queue.status_changes(now))) for now in (0, 5, 10, 15, 20, 30, 99)] == [
        1,
        0,
        1,
        0,
        1,
        1,
        0,
    ]


def test_the_search_never_widens_to_a_preset_whose_feature_a_player_lacks(monkeypatch):
    later, feature = Queue("expert", "omnibus"), frozenset({"rule.made_up"})
    needs = {later: feature, EXPERT: frozenset()}
    monkeypatch.setattr(match_queue, "features_of_request", needs.get)
    queue = queue_of()
    for player in range(3):
        queue.add(player, later, 0, feature)
    queue.add(3, EXPERT, 0)
    assert queue.take_four(1000) == (EXPERT, [0, 1, 2, 3])
