import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from hearts_qt.faces import Mood
from hearts_qt.models.table.seats import SeatRow
from hearts_qt.rules import Seat
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.table.geometry import Side, TableGeometry
from hearts_qt.views.table.seats.name_plate import NamePlate

ROW = SeatRow(
    seat=Seat.SOUTH,
    name="Ann",
    level="master",
    points=3,
    total=40,
    on_turn=True,
    partner=False,
    counting_cards=(),
    hand_size=13,
    passing=0,
    open_hand=(),
    tricks=0,
    portrait="cat",
    mood=Mood.CALM,
)


@pytest.fixture(params=[Side.BOTTOM, Side.LEFT, Side.RIGHT])
def picture(request, qtbot, settings):
    """What a plate of either shape looks like, with some fields of its row changed."""
    qtbot.addWidget(table := QWidget())
    geometry = TableGeometry(QSize(1280, 720))

    def paint(**changes):
        plate = NamePlate(request.param, Appearance(settings), table)
        plate.fit(geometry)
        plate.show_seat(ROW._replace(**changes), "")
        return plate.grab().toImage()

    return paint


@pytest.mark.parametrize(
    "change", [{"name": "Anh"}, {"points": 8}, {"total": 48}, {"level": "expert"}], ids=str
)
def test_what_fits_shows_to_its_last_letter(picture, change):
    assert picture() == picture()
    assert picture(**change) != picture()


@pytest.mark.parametrize("field", ["name", "level"])
def test_a_long_name_or_level_ends_in_an_ellipsis(picture, field):
    long = picture(**{field: "W" * 60})
    kept = next("W" * n for n in range(60) if picture(**{field: "W" * n + "…"}) == long)

    # If the text were only cut off, the ellipsis would be out of sight and make no difference.
    assert picture(**{field: kept}) != long


def test_a_long_name_still_shows_that_it_is_the_partners(picture):
    assert picture(name="W" * 60, partner=True) != picture(name="W" * 60)
