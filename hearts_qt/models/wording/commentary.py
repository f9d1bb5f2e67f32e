"""Sentences about what has happened at the table.

The player has sentences of their own, as "you" takes other verb forms in most languages.
"""

from collections.abc import Sequence

from hearts_qt.formats.card_names import card_name, card_names, rank_name
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import (
    LAST_ROUND,
    SEATS,
    GameEnds,
    Play,
    Rules,
    Seat,
    SeatView,
    Trick,
    finishing_place,
    leaders,
)
from hearts_qt.translation import tr


def round_begins(view: SeatView) -> str:
    return tr("Round {number}.").format(number=view.round_number)


def passed(names: Names, view: SeatView) -> str:
    receiver = names[view.direction.receiver(view.seat)]
    return tr("You passed to {name}: {cards}.").format(name=receiver, cards=card_names(view.passed))


def received(names: Names, view: SeatView) -> str:
    giver = names[view.direction.giver(view.seat)]
    return tr("{name} passed you: {cards}.").format(name=giver, cards=card_names(view.received))


def card_played(names: Names, trick: Trick) -> str:
    """Tells of the trick's latest card."""
    if len(trick.plays) == 1:
        own, other = tr("You led the {card}."), tr("{name} led the {card}.")
    else:
        own, other = tr("You played the {card}."), tr("{name} played the {card}.")
    return _about(names, trick.plays[-1].seat, own, other, card=card_name(trick.cards[-1]))


def others_played(names: Names, plays: Sequence[Play], trick: Trick) -> str:
    """Tells of one to three cards in one short sentence, for a screen reader."""
    if plays[0] == trick.plays[0]:
        texts = (
            tr("{name1} led the {card1}."),
            tr("{name1} led the {card1}, {name2} the {card2}."),
            tr("{name1} led the {card1}, {name2} the {card2}, {name3} the {card3}."),
        )
    else:
        texts = (
            tr("{name1} played the {card1}."),
            tr("{name1} played the {card1}, {name2} the {card2}."),
            tr("{name1} played the {card1}, {name2} the {card2}, {name3} the {card3}."),
        )
    fields = {}
    for number, play in enumerate(plays, 1):
        # After a discard, a bare rank would seem to be of the discard's suit.
        so_far = trick.cards[: trick.plays.index(play) + 1]
        follows = len(so_far) > 1 and all(card.suit is trick.suit_led for card in so_far[-2:])
        fields[f"name{number}"] = names[play.seat]
        fields[f"card{number}"] = rank_name(play.card.rank) if follows else card_name(play.card)
    return texts[len(plays) - 1].format(**fields)


def hearts_broken() -> str:
    return tr("Hearts are broken.")


def trick_taken(names: Names, rules: Rules, trick: Trick, with_points: bool = True) -> str:
    seat, points = trick.winning.seat, rules.points(trick.cards)
    if not (points and with_points):
        return _about(names, seat, tr("You take the trick."), tr("{name} takes the trick."))
    # Qt's plurals take no negative count.
    own = tr("You take the trick: {points} point(s).", n=abs(points))
    other = tr("{name} takes the trick: {points} point(s).", n=abs(points))
    return _about(names, seat, own, other, points=points)


def moon_shot(names: Names, seat: Seat, sun: bool) -> str:
    if sun:
        return _about(names, seat, tr("You shot the sun!"), tr("{name} shot the sun!"))
    return _about(names, seat, tr("You shot the moon!"), tr("{name} shot the moon!"))


def scores(names: Names, view: SeatView) -> str:
    row = view.sheet[-1]
    text = tr("{name}: {points} this round, {total} in total.")
    return " ".join(
        text.format(name=names[seat], points=row.scores[seat], total=row.totals[seat])
        for seat in (view.seat.after(place) for place in SEATS)
    )


def standing(names: Names, view: SeatView) -> str:
    """Says who has won, or else who is in the lead."""
    if view.winners:
        return _result(names, view)
    best = leaders(view.totals)
    if len(best) == len(SEATS):
        return tr("All are level.")
    if len(best) == 1:
        return _about(names, best[0], tr("You are in the lead."), tr("{name} is in the lead."))
    return tr("In the lead: {names}.").format(names=names.listed(best))


def own_place(view: SeatView) -> str:
    if view.is_watching:
        return tr("The game is over.")
    return (
        tr("The game is over. You came first, with {total}."),
        tr("The game is over. You came second, with {total}."),
        tr("The game is over. You came third, with {total}."),
        tr("The game is over. You came fourth, with {total}."),
    )[finishing_place(view.rules, view.totals, view.seat) - 1].format(total=view.totals[view.seat])


def end_condition(rules: Rules) -> str:
    if rules.round_limit < LAST_ROUND:
        if rules.game_ends is GameEnds.EXCEEDS:
            text = tr("The game ends after round {last}, or when a total passes {target}.")
        else:
            text = tr("The game ends after round {last}, or when a total reaches {target}.")
        return text.format(last=rules.round_limit, target=rules.target)
    if rules.game_ends is GameEnds.EXCEEDS:
        return tr("The game ends when a total passes {target}.").format(target=rules.target)
    return tr("The game ends when a total reaches {target}.").format(target=rules.target)


def _result(names: Names, view: SeatView) -> str:
    others = [seat for seat in view.winners if seat is not names.own]
    if not others:
        text = tr("You win!")
    elif names.own not in view.winners:
        text = tr("{names} wins.") if len(others) == 1 else tr("{names} win.")
    elif view.rules.teams and len(others) == 1:
        text = tr("You and {names} win!")
    else:
        text = tr("You share the win with {names}!")
    return text.format(names=names.listed(others))


def _about(names: Names, seat: Seat, own: str, other: str, **fields: object) -> str:
    return (own if seat is names.own else other).format(name=names[seat], **fields)
