"""Describes any mix of rules in sentences."""

from typing import NamedTuple

from hearts_qt.formats.card_names import card_names
from hearts_qt.rules import (
    DECK,
    HAND_SIZE,
    LAST_ROUND,
    Card,
    Direction,
    GameEnds,
    Moon,
    OpeningLead,
    Rules,
    Suit,
    Ties,
)
from hearts_qt.translation import tr


class CardValue(NamedTuple):
    cards: str
    points: int


def preset_description(preset: str) -> str:
    return {
        "black-lady": tr("West leads, you always pass, and a total over 100 ends the game."),
        "classic": tr("As in Windows XP and 7: the 2 of clubs leads, no pass every fourth round."),
        "omnibus": tr("Classic, and the jack of diamonds takes 10 off your score."),
        "spot": tr("Classic, but each heart counts its rank and the queen of spades 25, to 500."),
        "black-maria": tr(
            "Classic, but you always pass right; the king of spades counts 10, the ace 7."
        ),
        "hooligan": tr(
            "Classic, and the 7 of clubs counts 7, while the 10 of diamonds takes 10 off."
        ),
        "partners": tr("Classic, with North and South playing against East and West."),
    }[preset]


def passing(rules: Rules) -> list[str]:
    if not rules.has_passing:
        return [tr("No cards are passed.")]
    count = tr(
        "Before play, everyone passes %n card(s), chosen before seeing what they get.",
        n=rules.pass_count,
    )
    if len(set(rules.pass_cycle)) == 1:
        return [count, _always(rules.pass_cycle[0])]
    cycle = tr("Round by round the pass follows this cycle, and then starts again: {cycle}.")
    return [count, cycle.format(cycle=", ".join(map(cycle_step, rules.pass_cycle)))]


def _always(direction: Direction) -> str:
    return {
        Direction.LEFT: tr("The pass is always to the left."),
        Direction.RIGHT: tr("The pass is always to the right."),
        Direction.ACROSS: tr("The pass is always across."),
    }[direction]


def cycle_step(direction: Direction) -> str:
    return {
        Direction.LEFT: tr("left"),
        Direction.RIGHT: tr("right"),
        Direction.ACROSS: tr("across"),
        Direction.HOLD: tr("no pass"),
    }[direction]


def playing(rules: Rules) -> list[str]:
    opening = {
        OpeningLead.WEST: tr("West leads the first trick of every round."),
        OpeningLead.TWO_OF_CLUBS: tr("Whoever holds the 2 of clubs leads it to the first trick."),
        OpeningLead.ROTATING: tr(
            "West leads first in round 1, and the first lead moves clockwise each round."
        ),
    }[rules.opening_lead]
    tricks = tr(
        "Play goes clockwise. Follow the suit led if you can; if you cannot, play a card of "
        "another suit. The highest card of the suit led takes the trick, and its player leads "
        "the next."
    )
    sentences = [opening, tricks, _first_trick(rules), _leading_hearts(rules)]
    if rules.must_break_hearts and not rules.forced_queen_lead:
        sentences.append(tr("If you hold only penalty cards, you may lead a heart all the same."))
    return sentences


def _first_trick(rules: Rules) -> str:
    if rules.first_trick_points:
        return tr("Penalty cards may fall on the first trick too.")
    return tr("You may not play a penalty card on the first trick, unless you have no choice.")


def _leading_hearts(rules: Rules) -> str:
    if not rules.must_break_hearts:
        return tr("Hearts need not be broken before one is led.")
    if rules.queen_breaks_hearts:
        return tr(
            "You may not lead a heart until a heart or the queen of spades has been played in "
            "that round (“hearts are broken”), unless you have no choice."
        )
    return tr(
        "You may not lead a heart until one has been played in that round (“hearts are broken”), "
        "unless you have no choice."
    )


def card_values(rules: Rules) -> list[CardValue]:
    """The cards that count, the costliest first. A suit of equal cards is named as one."""
    whole_suits = {
        Suit.CLUBS: tr("each club"),
        Suit.DIAMONDS: tr("each diamond"),
        Suit.SPADES: tr("each spade"),
        Suit.HEARTS: tr("each heart"),
    }
    rows = []
    for points in sorted(set(rules.values) - {0}, reverse=True):
        for suit in Suit:
            cards = [card for card in DECK if card.suit is suit and rules.values[card] == points]
            if cards:
                name = whole_suits[suit] if len(cards) == HAND_SIZE else _definite(cards)
                rows.append(CardValue(name, points))
    return rows


def _definite(cards: list[Card]) -> str:
    return tr("the {cards}").format(cards=card_names(cards))


def scoring(rules: Rules) -> list[str]:
    """Describes what is scored besides the cards' own values."""
    moon = tr(
        "A player who takes every penalty card “shoots the moon”, and scores nothing for them."
    )
    sentences = [moon, _moon_reward(rules).format(value=rules.moon_value)]
    if rules.moon is Moon.SAFE:
        safe = tr(
            "If that would end the game with the shooter losing, "
            "the shooter’s score drops by as much instead."
        )
        sentences.append(safe)
    if rules.sun:
        if rules.sun_value is None:
            sun = tr("Taking all 13 tricks doubles that to {value}.")
        else:
            sun = tr("With all 13 tricks, the moon is worth {value} instead.")
        sentences.append(sun.format(value=rules.moon_points(is_sun=True)))
    if min(rules.values) < 0:
        bonus_cards = tr("A card below 0 is not needed for a moon, and counts for whoever took it.")
        sentences.append(bonus_cards)
    if rules.no_trick_bonus:
        no_trick = tr("A player who takes no trick in a round without a moon scores {bonus}.")
        sentences.append(no_trick.format(bonus=rules.no_trick_bonus))
    if rules.teams:
        teams = tr(
            "Players who sit opposite are partners, and both show the sum of their scores. "
            "A moon must still be shot by one player alone."
        )
        sentences.append(teams)
    return sentences


def _moon_reward(rules: Rules) -> str:
    match rules.moon, rules.teams:
        case Moon.SUBTRACT, _:
            return tr("The shooter’s score drops by {value}.")
        case Moon.ADD | Moon.SAFE, False:
            return tr("Each of the others scores {value}.")
        case Moon.ADD | Moon.SAFE, True:
            return tr("The other side scores {value}.")
        case _, False:
            return tr(
                "The shooter chooses: to add {value} to each of the others, or to subtract it."
            )
        case _:
            return tr("The shooter chooses: to add {value} to the other side, or to subtract it.")


def ending(rules: Rules) -> list[str]:
    end = {
        GameEnds.EXCEEDS: tr("The game ends after a round in which a total exceeds {target}."),
        GameEnds.REACHES: tr("The game ends after a round in which a total is {target} or more."),
    }[rules.game_ends]
    winner = {
        Ties.SHARE: tr("The lowest total wins, and a tie for lowest is a shared win."),
        Ties.PLAY_ON: tr("The lowest total wins, but after a tie for lowest everyone plays on."),
    }[rules.ties]
    halving = tr("Before that is checked, a total of exactly {target} is halved, rounding down.")
    if rules.round_limit == LAST_ROUND:
        limit = tr("No game goes beyond round {last}.")
    else:
        limit = tr("The game ends after round {last} at the latest, and a tie is then shared.")
    sentences = [end, halving, winner, limit] if rules.exact_target_halves else [end, winner, limit]
    return [sentence.format(target=rules.target, last=rules.round_limit) for sentence in sentences]
