"""The help's topics as blocks of HTML. All text is escaped, so translations hold no markup."""

from collections.abc import Iterable
from html import escape

from hearts_qt.formats.card_names import card_name
from hearts_qt.rules import DECK, PRESETS, Card, Rules, parse_cards
from hearts_qt.translation import tr
from hearts_qt.wording import rules as wording
from hearts_qt.wording.table_setup import playing_by_seat
from hearts_qt.wording.titles import (
    OFFERED_LEVELS,
    level_description,
    level_title,
    preset_title,
)

CARD_SCHEME = "card"
"""A picture's address is this scheme and a card, as in `card:QS`."""
# With more counting cards than this, their pictures would fill the page.
_MOST_PICTURED = 20


def rules_topic(rules: Rules, title: str, is_networked: bool) -> list[str]:
    playing = playing_by_seat if is_networked else wording.playing
    aim = tr(
        "Score as little as you can. A game has several rounds. In each, the four players are "
        "dealt 13 cards apiece and play 13 tricks of one card each. The 2 is low, the ace is "
        "high, and there are no trumps."
    )
    values = tr("You score the cards in the tricks that you take. A penalty card is one above 0.")
    trick = tr(
        "An example of a trick: the 7 of clubs is led. The king of clubs takes the trick, as the "
        "ace of diamonds is of another suit."
    )
    counting = [card for card in DECK if rules.values[card]]
    return [
        _heading(tr("How to play: {rules}").format(rules=title)),
        _paragraph(aim),
        _pictures(parse_cards("2S 3S TS JS QS KS AS")),
        _caption(tr("Some of the spades, from low to high.")),
        _heading(tr("Passing")),
        _paragraph(*wording.passing(rules)),
        _heading(tr("Playing")),
        *map(_paragraph, playing(rules)),
        _pictures(parse_cards("7C KC AD 3C")),
        _caption(trick),
        _heading(tr("Scoring")),
        _paragraph(values),
        _pictures(counting if len(counting) <= _MOST_PICTURED else ()),
        _table((str(value.points), value.cards) for value in wording.card_values(rules)),
        _paragraph(*wording.scoring(rules)),
        _heading(tr("Winning")),
        _paragraph(*wording.ending(rules)),
    ]


def variants_topic() -> list[str]:
    classic = tr(
        "Classic also keeps penalty cards off the first trick, and ends the game as soon as a "
        "total reaches 100."
    )
    mixing = tr(
        "Choose a variant under Rules in the settings, or change any option there to make your "
        "own house rules. New rules apply from the next game."
    )
    return [
        _heading(tr("Variants")),
        _table((preset_title(name), wording.preset_description(name)) for name in PRESETS),
        _paragraph(classic),
        _paragraph(mixing),
    ]


def strategy_topic() -> list[str]:
    sections = {
        tr("Passing"): tr(
            "Keep your low spades: they protect you from the queen. With fewer than three of "
            "them, pass the queen, king and ace. Next, shed high hearts, or empty a short "
            "suit, so that you can discard when it is led."
        ),
        tr("Tricks"): tr(
            "Play your high clubs and diamonds early, while everyone can still follow. When "
            "you can stay under the winning card, do so with your highest card that loses. "
            "Keep a low card to give the lead away with: whoever is stuck on lead at the end "
            "takes everything."
        ),
        tr("The queen of spades"): tr(
            "If you hold no spade above the jack, lead spades until she falls. If you hold "
            "her, lead your shortest other suit, and drop her once you are out of it. Note "
            "who has failed to follow a suit: leading it invites their worst card."
        ),
        tr("The moon"): tr(
            "While one player has all the points, keep a high heart and take one small trick "
            "with it: 4 points are better than 26. Shoot only with a long, high suit and no "
            "heart that can be beaten."
        ),
        tr("The totals"): tr(
            "Aim your points at whoever has the lowest total. Do not push a player over the "
            "target unless that makes you the winner."
        ),
    }
    scope = tr("This advice is for the usual values: 1 for each heart, 13 for the queen of spades.")
    advice = (_heading(title) + _paragraph(text) for title, text in sections.items())
    return [_heading(tr("Strategy")), _paragraph(scope), *advice]


def opponents_topic() -> list[str]:
    fairness = tr(
        "No. A computer player knows only what you would know in its seat: its own cards, those "
        "that it passed, and those played. It does not know which player is a person."
    )
    deals = tr(
        "The deal number alone fixes the cards, whatever the level and the scores. To check, "
        "play the same number at another level, or review a round with all hands face up."
    )
    return [
        _heading(tr("Opponents")),
        _table((level_title(level), level_description(level)) for level in OFFERED_LEVELS),
        _heading(tr("Do they cheat?")),
        _paragraph(fairness),
        _paragraph(deals),
    ]


def keys_topic(
    table_keys: Iterable[tuple[str, str]], commands: Iterable[tuple[str, str]]
) -> list[str]:
    changing = tr(
        "You can change these under Keys in the settings. A plain key, such as a letter, acts "
        "only while the table has the focus."
    )
    cards = tr(
        "Each card in your hand is a button that says whether it is playable or chosen. When your "
        "turn comes, you hear the trick so far. Tricks, received cards, refusals and scores are "
        "announced too."
    )
    pace = tr(
        "Commands read out the trick, your hand and the scores, and the game log can be read with "
        "the arrow keys. To set your own pace, turn on “Wait for a key after each trick” under "
        "Play in the settings."
    )
    return [
        _heading(tr("On the table")),
        _table(table_keys),
        _heading(tr("Commands")),
        _table(commands),
        _paragraph(changing),
        _heading(tr("With a screen reader")),
        _paragraph(cards),
        _paragraph(pace),
    ]


def _heading(text: str) -> str:
    return f"<h3>{escape(text)}</h3>"


def _paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def _pictures(cards: Iterable[Card]) -> str:
    images = (f'<img src="{CARD_SCHEME}:{card}" alt="{escape(card_name(card))}">' for card in cards)
    return f"<p>{' '.join(images)}</p>"


def _caption(text: str) -> str:
    return f"<p><i>{escape(text)}</i></p>"


def _table(rows: Iterable[tuple[str, str]]) -> str:
    """Each row is a term, in bold, and its meaning."""
    row = '<tr><td style="padding-right: 12px"><b>{}</b></td><td>{}</td></tr>'
    cells = "".join(row.format(escape(term), escape(meaning)) for term, meaning in rows)
    return f'<table cellspacing="0" cellpadding="3">{cells}</table>'
