"""How two copies of one game are related. Save As and undo both make such copies."""

from collections.abc import Hashable
from dataclasses import replace
from hashlib import sha256

from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Round


def identified(record: GameRecord) -> GameRecord:
    """A game without an id gets one from its first deal, which stays the same as it goes on."""
    if record.id:
        return record
    opening = serialize_game(GameRecord(record.game.rewound(1)))
    return replace(record, id=sha256(opening).hexdigest()[:32])


def continues(later: GameRecord, earlier: GameRecord) -> bool:
    """Is `later` the same game as `earlier`, with at least all of its moves?"""
    return _shares_rounds(later, earlier, len(earlier.game.rounds))


def proves_played_here(known: GameRecord, opened: GameRecord) -> bool:
    """Was `known` played wholly here, and does it have all the moves of `opened`?"""
    is_own = known.id == opened.id and Aid.PARTLY_PLAYED not in known.aids
    return is_own and continues(known, opened)


def takes_back(later: GameRecord, earlier: GameRecord) -> bool:
    """Could `later` have come from `earlier` by an undo in its last round?"""
    rounds = earlier.game.rounds
    return (
        Aid.UNDO in later.aids
        and not earlier.game.winners
        and 0 < len(rounds) <= len(later.game.rounds)
        and _shares_rounds(later, earlier, len(rounds) - 1)
        and later.game.rounds[len(rounds) - 1].deal == rounds[-1].deal
    )


def has_caught_up(other: GameRecord, record: GameRecord) -> bool:
    """Has the player moved, in `other`, in the round that `record` is at or in a later one?"""
    number = record.game.view(record.seat).round_number
    return any(
        each.passes[other.seat] or any(play.seat is other.seat for play in each.plays)
        for each in other.game.rounds
        if each.number >= number
    )


def _shares_rounds(later: GameRecord, earlier: GameRecord, count: int) -> bool:
    pairs = zip(later.game.rounds, earlier.game.rounds[:count], strict=False)
    return (
        _opening(later) == _opening(earlier)
        and len(later.game.rounds) >= count
        and all(_moves(new) >= _moves(old) for new, old in pairs)
    )


def _opening(record: GameRecord) -> Hashable:
    return record.seat, record.game.rules, record.game.first_round, record.game.opening_totals


def _moves(played: Round) -> set[Hashable]:
    """The round's moves as a set, because the seats may pass in any order."""
    passes = (cards for cards in played.passes if cards)
    moves = (played.deal, *passes, *enumerate(played.plays), played.moon_choice)
    return {move for move in moves if move is not None}
