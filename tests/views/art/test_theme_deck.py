import gzip

import pytest

from hearts_qt.rules import DECK
from hearts_qt.rules.cards import parse_card
from hearts_qt.views.art.files import ArtError
from hearts_qt.views.art.theme_deck import ThemeDeck
from tests.views.art.pixels import CARD_SIZE, assert_card_shaped, pixels

KDE, GNOME = "{rank}_{suit}", "{suit}_{rank}"
SUITS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S"}
RANKS = dict(zip([*range(1, 11), "jack", "queen", "king"], "A23456789TJQK", strict=True))
PLAIN = '<rect width="50" height="70" fill="rgb({card},0,0)"/>'
PAPER = '<rect width="50" height="70" fill="#fff"/>'
RED, WHITE = (255, 0, 0, 255), (255, 255, 255, 255)


def drawing(naming=KDE, art=PLAIN, definitions=""):
    """A deck on a grid, whose cards by default have their own number as their red level."""
    cards = "".join(
        f'<g id="{naming.format(rank=rank, suit=suit)}" transform="translate({x * 50} {y * 70})">'
        f"{art.format(card=int(parse_card(RANKS[rank] + SUITS[suit])))}</g>"
        for y, suit in enumerate(SUITS)
        for x, rank in enumerate(RANKS)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 650 350"><defs>{definitions}</defs>{cards}</svg>'
    ).encode()


@pytest.fixture
def open_deck(tmp_path):
    def open_deck(content):
        path = tmp_path / "mine.svg"
        path.write_bytes(content)
        return ThemeDeck(path)

    return open_deck


@pytest.mark.parametrize("naming", [KDE, GNOME])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_each_card_is_found_by_either_naming_packed_or_not(open_deck, naming, pack):
    deck = open_deck(pack(drawing(naming)))
    assert [deck.face(card, CARD_SIZE).pixelColor(60, 84).red() for card in DECK] == list(DECK)


def test_a_card_with_square_corners_and_no_paper_comes_out_as_a_card(open_deck):
    deck = open_deck(drawing(art='<rect width="50" height="70" fill="none" stroke="red"/>'))
    assert_card_shaped(deck.face(DECK[0], CARD_SIZE))


def test_a_wide_card_is_not_squeezed_to_fill_the_face(open_deck):
    deck = open_deck(drawing(art='<rect width="50" height="35" fill="red"/>'))
    face = pixels(deck.face(DECK[0], CARD_SIZE))
    assert (face[:, 60] == RED).all(axis=1).sum() == pytest.approx(84 * 1.2, abs=2)


def test_a_symbol_takes_the_size_that_its_use_gives_it(open_deck):
    symbol = '<symbol id="s" viewBox="-500 -500 1000 1000"><circle r="500" fill="red"/></symbol>'
    art = PAPER + '<use xlink:href="#s" x="5" y="5" width="20" height="10"/>'
    face = pixels(open_deck(drawing(GNOME, art, symbol)).face(DECK[0], CARD_SIZE))
    rows, columns = (face == RED).all(axis=2).nonzero()
    box = (columns.min(), columns.max(), rows.min(), rows.max())
    assert box == pytest.approx((24, 47, 12, 35), abs=2)


def test_what_a_clip_path_hides_neither_shows_nor_shrinks_the_card(open_deck):
    clip = '<clipPath id="c"><rect width="25" height="70"/></clipPath>'
    art = PAPER + '<rect width="90" height="70" fill="red" clip-path="url(#c)"/>'
    face = pixels(open_deck(drawing(GNOME, art, clip)).face(DECK[20], CARD_SIZE))
    assert (face[84, 5:57] == RED).all()
    assert (face[84, 63:115] == WHITE).all()


def test_flaws_that_qt_would_warn_about_pass_in_silence(open_deck, qtlog):
    deck = open_deck(drawing(art=PLAIN + '<use xlink:href="#nothing"/><image href="gone.png"/>'))
    deck.face(DECK[0], CARD_SIZE)
    assert qtlog.records == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not an SVG drawing"),
        (b"Dear diary <symbol", "not an SVG drawing"),
        (drawing()[:900], "not an SVG drawing"),
        (drawing("{rank}-{suit}"), "0 of the 52"),
        (drawing(art=""), "0 of the 52"),
        (drawing().replace(b"queen_spade", b"gone"), "51 of the 52"),
        (gzip.compress(drawing())[:200], "cannot be unpacked"),
        (gzip.compress(gzip.compress(drawing())), "cannot be unpacked"),
    ],
    ids=["empty", "text", "cut", "other names", "blank", "one short", "cut gzip", "gzip twice"],
)
def test_a_broken_deck_is_refused_with_its_name_and_the_cause(open_deck, content, cause):
    with pytest.raises(ArtError, match=rf"mine\.svg.*{cause}"):
        open_deck(content)
