from dataclasses import replace

import pytest

from hearts_qt.protocol import requests
from hearts_qt.rules import PRESETS, Direction
from tests.web.phones import SIDEWAYS, UPRIGHT, link

pytestmark = [pytest.mark.system, pytest.mark.usefixtures("deal")]

NO_PASS = replace(PRESETS["classic"], pass_cycle=(Direction.HOLD,))
FINGER = 44
CUES_STAY = ".cue p { animation: none !important }"

# For each card: whether the corners of a finger's square, in the middle of its button, all hit it.
HITS = """(buttons, finger) => buttons.map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const reach = [-finger / 2 + 1, finger / 2 - 1];
  return reach.every((across) => reach.every((down) =>
    document.elementFromPoint(x + width / 2 + across, y + height / 2 + down) === button));
})"""

COUNT_FLIGHTS = """{
  const { animate } = Element.prototype;
  window.flights = 0;
  Element.prototype.animate = function (...given) { flights++; return animate.apply(this, given); };
}"""


@pytest.fixture
def dealt_in(standalone, phone):
    """Bo holds all the clubs, and plays against three bots."""

    def start(rules, **options):
        server = standalone()
        (host,) = server.waiting_room(rules=rules)
        bo = phone(link(server.port, host.table.code), **options).sit_down("Bo")
        host.ask(requests.Start("random"))
        host.send(requests.Leave())
        bo.wait_to_owe("card" if rules is NO_PASS else "pass")
        return bo

    return start


def test_each_of_13_cards_is_as_wide_as_a_finger_and_nothing_scrolls(dealt_in):
    bo = dealt_in(PRESETS["classic"])
    for screen in (UPRIGHT, SIDEWAYS):
        bo.page.set_viewport_size(screen)
        assert bo.page.locator(".hand button").evaluate_all(HITS, FINGER) == [True] * 13
        assert bo.page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


def test_a_card_is_played_only_by_a_second_deliberate_tap(dealt_in):
    bo = dealt_in(NO_PASS)
    bo.tap_card("AC")
    bo.sees("The 2 of clubs leads the first trick.")
    assert bo.chosen == []

    bo.page.clock.install()
    bo.page.clock.pause_at("2100-01-01")
    bo.tap_card("2C")
    bo.tap_card("2C")
    assert (bo.chosen, bo.answers) == (["2C"], [])

    bo.page.clock.resume()
    bo.page.clock.run_for(400)
    bo.tap_card("2C")
    bo.until(lambda: len(bo.hand) == 12)
    bo.wait_to_owe("card")
    bo.tap("Last Trick")
    bo.page.get_by_role("dialog").get_by_alt_text("Bo: 2 of clubs, winning").wait_for()


def test_playing_a_card_covers_no_plate_and_broken_hearts_are_shown(dealt_in):
    bo = dealt_in(NO_PASS)
    bo.tap_card("2C")
    assert bo.covered_plates() == []
    bo.page.evaluate("rule => document.styleSheets[0].insertRule(rule)", CUES_STAY)
    bo.tap("Play Card")
    bo.page.locator(".cue").get_by_text("Hearts are broken").wait_for()


def test_the_table_stops_asking_as_soon_as_the_answer_is_sent(dealt_in):
    bo = dealt_in(NO_PASS)
    bo.tap_card("2C")
    press_and_look = "button => { button.click(); return button.isConnected; }"
    assert not bo.button("Play Card").evaluate(press_and_look)


def test_the_keyboard_passes_and_plays_and_a_screen_reader_is_told(dealt_in):
    bo = dealt_in(PRESETS["classic"])
    keys = bo.page.keyboard
    focused = bo.page.locator(":focus")
    while not focused.get_attribute("data-card"):
        keys.press("Tab")
    for key in ("End", "Space", "ArrowLeft", "Space", "ArrowLeft", "Space"):
        keys.press(key)
    assert focused.get_attribute("aria-label") == "queen of clubs"
    keys.press("Tab")
    keys.press("Enter")

    bo.wait_to_owe("card")
    assert bo.answers[0]["cards"] == ["AC", "KC", "QC"]
    while focused.get_attribute("data-card") != "2C":
        assert focused.get_attribute("aria-label").endswith(", not playable")
        keys.press("ArrowRight")
    keys.press("Enter")
    keys.press("Enter")
    bo.page.locator("[aria-live]").get_by_text("You played the 2 of clubs.").wait_for()
    assert focused.get_attribute("data-card") in bo.hand


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(dealt_in, motion, moves):
    bo = dealt_in(NO_PASS, reduced_motion=motion)
    bo.page.evaluate(f"() => {COUNT_FLIGHTS}")
    bo.play_until(lambda: len(bo.hand) == 11)
    assert bool(bo.page.evaluate("flights")) is moves
