import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QListView

from hearts_qt.controllers.settings import preferences
from hearts_qt.formats.record import Aid
from hearts_qt.models.table.narrator import Narrator
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptTone
from hearts_qt.rules import (
    DECK,
    Deal,
    Direction,
    Game,
    OpeningLead,
    Phase,
    Rules,
    legal_cards,
    parse_card,
)
from tests.games import case, dealt, play, table_case
from tests.person import Key

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_undo_and_redo_work_from_their_keys_and_follow_their_switch(launch):
    person = launch("--deal", 2)
    person.play_until(lambda: person.view.tricks)
    hand = person.hand.cards
    person.type(Key.Key_Z, modifier=CONTROL)
    assert len(person.hand.cards) == 13

    person.window.ui.redo.trigger()
    assert person.hand.cards == hand
    person.core.settings.set(preferences.ALLOW_UNDO, False)
    assert not person.window.ui.undo.isEnabled()


def test_with_forced_cards_played_the_player_is_asked_only_real_questions(launch):
    person = launch("--deal", 2, chosen={preferences.PLAY_FORCED_CARDS: True})
    choices = []

    def round_is_over():
        if person.core.move_input.phase is Phase.PLAY:
            choices.append(len(legal_cards(person.view)))
        return person.view.sheet

    person.play_until(round_is_over)
    assert min(choices) > 1


def test_a_settled_round_is_finished_at_once(launch):
    person = launch("--deal", 2, chosen={preferences.FINISH_SETTLED_ROUNDS: True})
    game = dealt(
        Rules(), south="AC KC QC AD KD QD AS KS QS AH KH QH JH", west="2C", north="3C", east="4C"
    )
    person.sit_down_to(play(game, "2C 3C 4C"))
    person.click(parse_card("AC"))
    person.wait_to_be_asked()

    assert person.view.totals == (0, 26, 26, 26)
    assert person.core.panels.shown is person.core.panels.scores


@pytest.mark.parametrize("by_key", [False, True])
def test_with_nothing_at_stake_the_table_says_so_and_offers_to_finish(launch, by_key):
    person = launch("--deal", 2)
    assert not person.window.ui.finish_round.isEnabled()
    person.sit_down_to(table_case("nothing-left-at-stake").game)
    person.play_until(lambda: person.core.move_input.phase is Phase.PLAY)
    assert person.prompt.endswith("Nothing is left at stake.")
    assert QApplication.focusWidget().card in person.hand.cards

    person.type("f") if by_key else person.press_button("Finish the Round")
    person.wait_to_be_asked()

    assert (len(person.view.sheet), person.core.offline.record.aids) == (1, set())
    assert not person.window.ui.finish_round.isEnabled()


def test_hidden_points_are_told_nowhere_until_the_round_is_scored(launch):
    person = launch("--deal", 2, chosen={preferences.SHOW_POINTS: False})
    person.window.ui.game_log.trigger()
    core, told = person.core, []
    core.prompts.changed.connect(lambda prompt: told.append(prompt.text))
    core.panels.described.connect(told.append)
    person.window.findChild(Narrator).spoken.connect(told.append)
    person.sit_down_to(case("moon").game.rewound(30))
    person.play_until(lambda: len(person.view.hand) == 1)
    for action in (person.window.ui.read_scores, *[person.window.ui.last_trick] * 2):
        action.trigger()
    told += person.window.findChild(QListView, "lines").model().stringList()
    told += [each.accessibleName() for each in core.table.findChildren(QLabel)]

    assert any(person.view.rules.points(trick.cards) for trick in person.view.tricks)
    assert "North takes the trick." in told
    assert [text for text in told if re.search(r"point|this round|Taken", text)] == []
    assert core.status.queen.text() == ""

    person.play_until(lambda: person.view.sheet)
    assert tuple(row.points for row in core.models.seats.rows) == person.view.sheet[0].scores


def test_the_toolbar_undoes_leaves_the_focus_on_the_cards_and_stays_hidden(launch):
    person = launch("--deal", 2)
    person.play_until(lambda: person.view.tricks)
    toolbar = person.window.ui.toolbar
    assert [each.toolTip() for each in toolbar.actions()][::2] == ["Hint (?)", "Last Trick (L)"]

    person.press_button("Undo")
    assert len(person.hand.cards) == 13
    assert QApplication.focusWidget().card in person.hand.cards

    person.window.ui.show_toolbar.trigger()
    person.leave()
    assert launch().window.ui.toolbar.isHidden()


def test_the_cards_out_panel_shows_voids_and_makes_the_game_count_apart(launch):
    person = launch("--deal", 2)
    game = dealt(Rules(), west="2C", north="2D", east="3C", south="4C 5C 6C 7C 8C 9C TC JC QC")
    person.sit_down_to(play(game, "2C 2D 3C"))
    assert person.core.offline.record.aids == set()
    person.window.ui.cards_out.trigger()

    suits = person.window.findChild(QListView, "suits").model()
    assert suits.index(0).data() == "♣  K A\nVoid: North"
    assert person.core.offline.record.aids == {Aid.CARDS_OUT}


def test_the_cards_out_panel_follows_the_colours_of_the_deck(launch):
    person = launch("--deal", 2)
    person.core.settings.set(preferences.FOUR_COLOURS, True)
    person.window.ui.cards_out.trigger()
    suits = person.window.findChild(QListView, "suits").model()

    def count_colours():
        inks = (suits.index(row).data(Qt.ItemDataRole.ForegroundRole) for row in range(4))
        return len({ink and ink.name() for ink in inks})

    assert count_colours() == 4
    person.core.settings.set(preferences.FOUR_COLOURS, False)
    assert count_colours() == 2


def test_the_tip_for_a_forced_two_of_clubs_gives_the_rule(launch):
    person = launch("--deal", 2, chosen={preferences.TIPS: True})
    rules = Rules(pass_cycle=(Direction.HOLD,), opening_lead=OpeningLead.TWO_OF_CLUBS)
    person.sit_down_to(Game(rules).after_all([Deal(tuple(DECK[seat::4] for seat in range(4)))]))
    person.wait_to_be_asked()
    assert person.prompt.endswith("The 2 of clubs leads the first trick.")


def test_tips_come_once_each_and_end_with_the_first_game(launch):
    person = launch("--deal", 2, chosen={preferences.TIPS: True, preferences.RULES["target"]: 10})
    person.wait_to_be_asked()
    assert person.prompt.startswith("Choose 3 cards to pass to West.\nThe lowest score")
    prompts = []
    person.core.prompts.changed.connect(prompts.append)
    person.play_to_the_end()

    tips = [each.text for each in prompts if each.tone is PromptTone.ADVICE and not each.buttons]
    assert len(tips) == len(set(tips)) > 2
    assert not person.core.settings.get(preferences.TIPS)


def test_no_aid_plays_on_once_the_window_is_closed(launch):
    person = launch("--deal", 2, chosen={preferences.FINISH_SETTLED_ROUNDS: True})
    game = dealt(
        Rules(), south="AC KC QC AD KD QD AS KS QS AH KH QH JH", west="2C", north="3C", east="4C"
    )
    person.sit_down_to(play(game, "2C 3C 4C"))
    person.core.settings.set(preferences.SPEED, preferences.Speed.NORMAL)
    person.click(parse_card("AC"))
    assert person.playback.wait is Wait.TIME
    game = person.game

    person.window.close()
    while person.playback.wait is Wait.TIME:
        person.playback.go_on()
    assert person.game == game
