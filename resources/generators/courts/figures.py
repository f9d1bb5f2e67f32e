"""Who wears and holds what."""

from dataclasses import dataclass

from hearts_qt.rules import Suit
from resources.generators.courts import attributes, faces, hair, hats, robes
from resources.generators.courts.faces import DEEP, FAIR, PALE, TAN, Skin
from resources.generators.courts.hair import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from resources.generators.courts.inks import (
    BLUE,
    BROWN,
    CREAM,
    DARK_STEEL,
    FOREST,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    OUTLINE,
    PINK,
    RED,
    VIOLET,
    WINE,
)
from resources.generators.svg import mirrored


@dataclass(frozen=True)
class Figure:
    skin: Skin
    head: str
    robe: str
    sleeve: str
    sash: str
    holds: str
    behind_neck: str = ""
    backdrop: str = ""
    looks_left: bool = False


FIGURES = {
    "KS": Figure(
        FAIR,
        behind_neck=hair.mane(SILVER),
        head=faces.man_in_front(FAIR, BLUE, SILVER.strand)
        + hair.forked_beard(SILVER)
        + hats.pointed_crown(),
        robe=robes.ermine_stole(NAVY, RED, robes.STARS),
        sleeve=BLUE,
        sash=RED,
        holds=attributes.sword(),
    ),
    "QS": Figure(
        PALE,
        backdrop=robes.standing_ruff(),
        behind_neck=hair.long_fall(RAVEN),
        head=faces.black_lady()
        + hair.widows_peak(RAVEN)
        + mirrored(hair.earring(-20, GOLD))
        + hats.spade_crown(),
        robe=robes.gown(VIOLET, OUTLINE, robes.STARS) + robes.necklace(Suit.SPADES, GOLD, OUTLINE),
        sleeve=VIOLET,
        sash=WINE,
        holds=attributes.moon_sceptre(),
    ),
    "JS": Figure(
        TAN,
        head=faces.profile(TAN, BROWN, RAVEN.colour)
        + hair.curls(RAVEN, 5.5, (-18, 18), (-9, 14), (-3, 6))
        + hats.helmet(),
        robe=robes.armour(NAVY),
        sleeve=DARK_STEEL,
        sash=RED,
        holds=attributes.pennant_spear(),
    ),
    "KH": Figure(
        FAIR,
        behind_neck=hair.mane(AUBURN),
        head=faces.man(FAIR, GREEN, AUBURN.strand, old=True)
        + hair.temple(AUBURN)
        + hair.curled_beard(AUBURN)
        + hats.arched_crown(),
        robe=robes.ermine_cape(RED, NAVY, robes.HEARTS),
        sleeve=RED,
        sash=NAVY,
        holds=attributes.heart_sceptre(),
        looks_left=True,
    ),
    "QH": Figure(
        FAIR,
        behind_neck=hair.nape(BLOND),
        head=hair.tresses(BLOND)
        + faces.lady(FAIR, BLUE, BROWN)
        + hair.parting(BLOND)
        + hats.heart_tiara(),
        robe=robes.gown(RED, NAVY, robes.HEARTS, PINK) + robes.necklace(Suit.HEARTS, CREAM, RED),
        sleeve=RED,
        sash=BLUE,
        holds=attributes.long_rose(),
    ),
    "JH": Figure(
        FAIR,
        head=faces.profile(FAIR, BLUE, BROWN) + hair.bob_in_profile(BLOND) + hats.plumed_beret(),
        robe=robes.doublet(RED, WINE) + robes.puffed_sleeves(NAVY, GOLD),
        sleeve=RED,
        sash=GREEN,
        holds=attributes.lute(),
        looks_left=True,
    ),
    "KD": Figure(
        TAN,
        head=faces.profile(TAN, BROWN, CHESTNUT.strand)
        + hair.beard_in_profile(CHESTNUT)
        + hair.bob_in_profile(CHESTNUT)
        + hats.turreted_crown(),
        robe=robes.jewelled_mantle(ORANGE, BLUE, robes.LOZENGES),
        sleeve=ORANGE,
        sash=NAVY,
        holds=attributes.battle_axe(),
    ),
    "QD": Figure(
        DEEP,
        head=hair.netted_coil(RAVEN, 22)
        + faces.lady(DEEP, BROWN, OUTLINE, "#a8182f")
        + hair.parting(RAVEN)
        + hair.earring(-20, CREAM)
        + hair.netted_coil(RAVEN, -25)
        + hats.diadem(),
        robe=robes.gown(BLUE, ORANGE, robes.LOZENGES)
        + robes.puffed_sleeves(ORANGE, CREAM)
        + robes.necklace(Suit.DIAMONDS, CREAM, RED),
        sleeve=BLUE,
        sash=RED,
        holds=attributes.looking_glass(),
    ),
    "JD": Figure(
        FAIR,
        behind_neck=hair.page_cut(CHESTNUT),
        head=faces.man(FAIR, BROWN, CHESTNUT.strand) + hair.fringe(CHESTNUT) + hats.chaperon(),
        robe=robes.harlequin(RED, BLUE),
        sleeve=BLUE,
        sash=GREEN,
        holds=attributes.falcon(),
    ),
    "KC": Figure(
        DEEP,
        behind_neck=hair.mane(SILVER),
        head=faces.man(DEEP, BROWN, SILVER.colour, old=True)
        + hair.temple(SILVER)
        + hair.long_beard(SILVER)
        + hats.trefoil_crown(),
        robe=robes.jewelled_mantle(FOREST, RED, robes.SPRIGS),
        sleeve=FOREST,
        sash=RED,
        holds=attributes.orb_staff(),
    ),
    "QC": Figure(
        FAIR,
        behind_neck=hats.veil(),
        head=hair.plait(AUBURN, 21, -7)
        + faces.lady(FAIR, GREEN, AUBURN.strand)
        + hair.plait(AUBURN, -21, 7)
        + hair.parting(AUBURN)
        + hats.leaf_coronet(),
        robe=robes.gown(GREEN, WINE, robes.SPRIGS) + robes.necklace(Suit.CLUBS, GOLD, FOREST),
        sleeve=GREEN,
        sash=WINE,
        holds=attributes.lily(),
        looks_left=True,
    ),
    "JC": Figure(
        TAN,
        behind_neck=hair.curls(
            RAVEN, 7, (-24, -8), (23, -8), (-26, 3), (24, 3), (-23, 14), (21, 13), (-16, 21)
        ),
        head=faces.man(TAN, GREEN, RAVEN.colour)
        + hair.curls(RAVEN, 5, (-20, 0), (-18, -9), (-10, -15), (18, -15), (-1, -16), (9, -17))
        + hats.foresters_cap(),
        robe=robes.dagged_hood(WINE, GREEN),
        sleeve=WINE,
        sash=BROWN,
        holds=attributes.arrows(),
        looks_left=True,
    ),
}
