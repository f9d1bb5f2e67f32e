"""Plain English for what is wrong with a file or with an engine's answer."""

from hearts_qt.rules import Refusal, RefusalReason, Seat


class FormatError(ValueError):
    """The message names the place and the cause."""


class NewerFormatError(FormatError):
    """The file is not damaged, but was written by a later version."""


class UnknownRuleError(FormatError):
    """A slip or a later version's rule. Either way, skipping it would give another game."""


_SENTENCES = {
    RefusalReason.GAME_OVER: "the game is already over.",
    RefusalReason.ROUND_UNFINISHED: "the round before it is not finished.",
    RefusalReason.CARD_DOUBLED: "{card} appears twice.",
    RefusalReason.CARD_MISSING: "{card} is missing.",
    RefusalReason.UNEVEN_HANDS: "each seat must have 13 cards.",
    RefusalReason.NO_PASS_OWED: "{seat} has nothing to pass in this round.",
    RefusalReason.WRONG_PASS_COUNT: "{seat} must pass exactly {count} of their cards.",
    RefusalReason.NOT_YOUR_TURN: "it is not {seat}'s turn to play {card}.",
    RefusalReason.CARD_NOT_HELD: "{seat} does not hold {card}.",
    RefusalReason.MUST_LEAD_TWO_OF_CLUBS: "{seat} must lead the two of clubs but played {card}.",
    RefusalReason.MUST_FOLLOW_SUIT: "{seat} must follow {suit} but played {card}.",
    RefusalReason.NO_POINTS_ON_FIRST_TRICK: (
        "{seat} may not play penalty card {card} on the first trick."
    ),
    RefusalReason.HEARTS_NOT_BROKEN: "{seat} may not lead {card} before hearts are broken.",
    RefusalReason.NO_MOON_CHOICE_OWED: "no moon choice is owed.",
    RefusalReason.UNKNOWN_MOON_CHOICE: "the moon choice must be add or subtract.",
}


def explain(refusal: Refusal, seat: Seat | None = None) -> str:
    """The refusal as the end of a sentence that began with its place."""
    return _SENTENCES[refusal.reason].format(
        seat=None if seat is None else seat.name.title(),
        card=refusal.card,
        suit=None if refusal.suit is None else refusal.suit.name.lower(),
        count=refusal.count,
    )
