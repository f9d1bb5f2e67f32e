"""Plays a round or a lesson as a screen reader would, and prints what it heard as JSON.

It runs in the system's Python, which has pyatspi, inside a D-Bus session of its own. Its arguments
are its role, JSON that gives the app's words for the English ones used here, and the app's command.
"""

import json
import subprocess
import sys

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 120


def descendants(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from descendants(child)


class Reader:
    def __init__(self, words):
        self.heard = {"announcements": [], "pressed": [], "focused": [], "names": []}
        self.words = words
        self.to_press = []

    def on_focus(self, event):
        if event.detail1:
            self.heard["focused"].append(event.source.name)

    def on_announcement(self, event):
        text = event.any_data
        self.heard["announcements"].append(text)
        self.window = event.host_application[0]
        if "in total" in text:
            self.stop()
        elif "Choose 3 cards" in text:
            self.to_press = self.buttons(" of ")[:3]
            self.press(self.to_press.pop())
        elif "passed you" in text:
            self.press(self.buttons("Continue")[0])
        elif "Your turn" in text or "Your lead" in text:
            self.press(self.buttons(", playable")[0])

    def on_renamed(self, event):
        if str(event.any_data).endswith(", chosen"):
            self.press(self.to_press.pop() if self.to_press else self.buttons("Pass left")[0])

    def buttons(self, words):
        nodes, words = descendants(self.window), self.words.get(words, words)
        return [n for n in nodes if n.getRole() == pyatspi.ROLE_PUSH_BUTTON and words in n.name]

    def stop(self):
        self.heard["names"] = [node.name for node in descendants(self.window)]
        pyatspi.Registry.stop()

    def press(self, button):
        self.heard["pressed"].append(button.name)
        action = button.queryAction()
        action.doAction([action.getName(i) for i in range(action.nActions)].index("Press"))


class Newcomer(Reader):
    """Takes the first lesson from the welcome panel. It tries the last playable card first."""

    def __init__(self, words):
        super().__init__(words)
        self.has_begun = self.is_alone = self.was_wrong = False

    def on_focus(self, event):
        super().on_focus(event)
        self.window = event.host_application[0]
        if not self.has_begun and (buttons := self.buttons("I Am New")):
            self.has_begun = True
            self.press(buttons[0])

    def on_announcement(self, event):
        text = event.any_data
        self.heard["announcements"].append(text)
        self.is_alone |= self.words["on your own"] in text
        if self.words["The round is over"] in text:
            self.stop()
        elif not self.is_alone and not self.is_the_teachers(text):
            return
        elif buttons := self.buttons("Continue") or self.buttons("Take It Back"):
            self.was_wrong = buttons[0].name == self.words["Take It Back"]
            self.press(buttons[0])
        elif cards := self.buttons(", playable"):
            self.press(cards[0 if self.was_wrong else -1])

    def is_the_teachers(self, text):
        nodes = descendants(self.window)
        focusable = (n for n in nodes if n.getState().contains(pyatspi.STATE_FOCUSABLE))
        return any(n.getRole() == pyatspi.ROLE_LABEL and n.name == text for n in focusable)


class Solver(Reader):
    """Starts today's puzzle from the menu, replays a trick, answers, and goes on to the next."""

    def __init__(self, words):
        super().__init__(words)
        self.has_begun = self.has_replayed = self.has_answered = False

    def on_focus(self, event):
        super().on_focus(event)
        self.window = event.host_application[0]
        if not self.has_begun and self.buttons("I Am New"):
            self.has_begun = True
            name = self.words["Today’s Puzzle"]
            self.press(pyatspi.findDescendant(self.window, lambda node: node.name == name))

    def on_announcement(self, event):
        text = event.any_data
        self.heard["announcements"].append(text)
        is_question = text.endswith("?")
        if is_question and self.has_answered:
            self.stop()
        elif is_question:
            self.press(self.buttons(", playable" if self.has_replayed else "Replay the Tricks")[0])
        elif text.startswith(self.words["Trick 1 of"]):
            self.has_replayed = True
            self.press(self.buttons("Back to the Puzzle")[0])
        elif text.startswith((self.words["Right."], self.words["Not this time."])):
            self.has_answered = True
            self.press(self.buttons("Next Puzzle")[0])


def main(role, words, *command):
    reader = {"player": Reader, "newcomer": Newcomer, "solver": Solver}[role](json.loads(words))
    registry = pyatspi.Registry
    registry.registerEventListener(reader.on_announcement, "object:announcement")
    registry.registerEventListener(reader.on_focus, "object:state-changed:focused")
    registry.registerEventListener(reader.on_renamed, "object:property-change:accessible-name")
    GLib.timeout_add_seconds(PATIENCE_SECONDS, registry.stop)
    with subprocess.Popen(command, stdout=sys.stderr) as app:
        try:
            registry.start()
        finally:
            app.terminate()
    print(json.dumps(reader.heard))


if __name__ == "__main__":
    main(*sys.argv[1:])
