"""Someone with a phone's browser, who plays by touch."""

import json
from time import monotonic

from tests.patience import PATIENCE, PATIENCE_MS

UPRIGHT = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
BANNER = 55
"""The height that a banner, or the browser's own bar, takes from the table."""

COVERED = """(plates) => plates.filter((plate) => {
  const one = plate.getBoundingClientRect();
  return [...document.querySelectorAll(".prompt p, .prompt button")].some((part) => {
    const other = part.getBoundingClientRect();
    return getComputedStyle(part).clipPath === "none"
      && one.left < other.right && other.left < one.right
      && one.top < other.bottom && other.top < one.bottom;
  });
}).map((plate) => plate.innerText)"""

# Shortens the pauses between cards and between reconnections, but not the waits for an answer.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (run, milliseconds) => wait(run, milliseconds / (milliseconds <= 1200 ? 20 : 1));
}"""


def link(port, code=""):
    return f"http://table.test:{port}/" + (code and f"#{code}")


def invitation(table):
    """The link to a hosted table."""
    return link(table.port, table.server.access.secret)


class Phone:
    def __init__(self, page):
        self.page = page
        self.faults, self.notices, self.requests = [], [], []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._note_breach)
        page.on("websocket", self._listen)

    @classmethod
    def new(cls, browser, screen=UPRIGHT, script=HURRY, **options):
        usual = {"is_mobile": True, "has_touch": True, "locale": "en-GB"}
        context = browser.new_context(viewport=screen, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(script)
        return cls(context.new_page())

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.notices.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.requests.append(json.loads(frame)))

    @property
    def hand(self):
        return self._cards(".hand button")

    @property
    def legal(self):
        return self._cards(".hand button:not(.refused)")

    @property
    def chosen(self):
        return self._cards(".hand [aria-pressed=true]")

    @property
    def owed(self):
        return self.page.evaluate("document.querySelector('.table')?.dataset.owed")

    @property
    def answers(self):
        return [each for each in self.requests if each["type"] == "answer"]

    @property
    def totals(self):
        cells = self.page.locator(".scores tfoot td").all_inner_texts()
        return [int(text.removeprefix("★ ")) for text in cells]

    @property
    def has_finished(self):
        return self.button("Rematch").is_visible()

    def _cards(self, selector):
        return self.page.locator(selector).evaluate_all("all => all.map(each => each.dataset.card)")

    def covered_plates(self):
        """Those under the prompt, whichever way the phone is held. It is left on its side."""
        covered = []
        for screen in (UPRIGHT, SIDEWAYS):
            self.page.set_viewport_size(screen | {"height": screen["height"] - BANNER})
            covered += self.page.locator(".plate").evaluate_all(COVERED)
        return covered

    def button(self, name):
        """A panel's buttons come after those that it covers."""
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, name):
        self.button(name).tap()

    def tap_card(self, card):
        self.page.locator(f"[data-card='{card}']").tap()

    def sees(self, text):
        self.page.locator("main, .banner, dialog").get_by_text(text).locator(
            "visible=true"
        ).first.wait_for()

    def until(self, is_so):
        deadline = monotonic() + PATIENCE
        while not is_so():
            assert monotonic() < deadline
            self.page.wait_for_timeout(10)

    def enter(self, name, button="Sit Down"):
        self.page.get_by_label("Your name:").fill(name)
        self.tap(button)

    def sit_down(self, name):
        self.enter(name)
        self.page.locator(".room").wait_for()
        return self

    def wait_to_owe(self, what):
        self.page.locator(f"[data-owed={what}]").wait_for()

    def act(self, unless=lambda: False):
        """Does the one thing that the table asks for, if any."""
        # Once the table asks, it stands still, so `unless` cannot miss its moment.
        owed = self.owed
        if unless():
            return
        if owed:
            for card in self.hand[-3:] if owed == "pass" else self.legal[:1]:
                self.tap_card(card)
            self.page.locator(".prompt button").first.tap()
        elif self.button("Next Round").is_visible():
            self.tap("Next Round")

    def play_until(self, is_done):
        deadline = monotonic() + 4 * PATIENCE
        while not is_done():
            assert monotonic() < deadline
            self.act(unless=is_done)
            self.page.wait_for_timeout(20)
