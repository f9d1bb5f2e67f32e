"""The rules of Hearts, with nothing but the standard library."""

from hearts_qt.rules.cards import (
    ACE,
    DECK,
    HAND_SIZE,
    JACK,
    KING,
    QUEEN,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Suit,
    UnknownCardError,
    format_cards,
    parse_card,
    parse_cards,
)
from hearts_qt.rules.events import Event
from hearts_qt.rules.game import Game, InvalidStartError
from hearts_qt.rules.legality import check_move, legal_cards
from hearts_qt.rules.moves import ChooseMoon, Deal, Move, Pass, Play
from hearts_qt.rules.options import (
    LAST_ROUND,
    MOON_CHOICES,
    GameEnds,
    InvalidRulesError,
    Moon,
    OpeningLead,
    Rules,
    Ties,
)
from hearts_qt.rules.presets import DEFAULT_PRESET, PRESETS, preset_name
from hearts_qt.rules.refusals import IllegalMoveError, Refusal, RefusalReason
from hearts_qt.rules.round import Round
from hearts_qt.rules.scoring import SheetRow, finishing_place, leaders
from hearts_qt.rules.seats import (
    NO_SCORES,
    NO_TEXTS,
    SEATS,
    BySeat,
    Direction,
    Scores,
    Seat,
    per_seat,
)
from hearts_qt.rules.shuffle import DEAL_NUMBERS, deal_from_seed, numbered_deal, random_deal
from hearts_qt.rules.trick import Trick
from hearts_qt.rules.view import Phase, SeatView
