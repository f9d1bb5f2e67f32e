"""The feature `display`, by which a client without rules can play."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.codec import decode_notice, encode
from hearts_qt.protocol.features import features_in_url, url_with_features
from hearts_qt.protocol.values import Presence, TableStage
from hearts_qt.rules import (
    PRESETS,
    SEATS,
    ChooseMoon,
    Game,
    IllegalMoveError,
    Moon,
    Phase,
    Play,
    Rules,
    Seat,
)
from hearts_qt.server.display.languages import languages
from hearts_qt.translation import tr, translating_with
from tests.games import dealt, play, random_game, random_move, with_hidden_cards_swapped
from tests.protocol.live_games import live_game, reader_into
from tests.server.players import ALWAYS_A_MOON, dealt_in, sees, setup
from tests.server.servers import FAR_AWAY

RULES = {
    "classic": PRESETS["classic"],
    "omnibus": PRESETS["omnibus"],
    "partners": PRESETS["partners"],
    "always a moon": ALWAYS_A_MOON,
}


def display_of(game, seat, language="en"):
    return live_game(game).snapshot(seat, None, languages()[language]).display


def displays(rules, seat, rounds=2):
    """The game after each move, and the display in that move's update."""
    live, rng = live_game(Game(replace(rules, round_limit=rounds))), random.Random(7)
    frames = []
    reader = reader_into(frames, languages()["en"])
    while not live.game.winners:
        live.send_update([(seat, reader)], live.apply(random_move(live.game, rng)), None)
        yield live.game, decode_notice(frames[-1]).display


def is_accepted(game, move):
    try:
        game.after(move)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_it_agrees_with_the_game_after_every_move(rules):
    seat, latest_trick = Seat.WEST, None
    for game, shown in displays(rules, seat):
        current = game.rounds[-1]
        assert shown == display_of(game, seat)
        assert shown.hand == current.hands[seat]
        assert [each.hand_size for each in shown.seats] == list(map(len, current.hands))
        assert (shown.owed is not None) == (seat in game.waiting_for)
        if shown.owed == "card":
            accepted = tuple(card for card in shown.hand if is_accepted(game, Play(seat, card)))
            assert shown.legal == accepted
            assert set(shown.reasons) == {str(card) for card in shown.hand if card not in accepted}
        else:
            assert (shown.legal, shown.reasons) == (shown.hand if shown.owed else (), {})
        if shown.received:
            assert shown.received == current.passes[shown.passing.giver]
            assert shown.passed == current.received(shown.passing.receiver)
        assert shown.trick == current.trick.plays
        if current.tricks:
            latest_trick = current.number, current.tricks[-1].plays
        last = shown.last_trick
        assert (last and (last.round_number, last.plays)) == latest_trick
        if last and current.tricks and game.phase is Phase.PLAY and not shown.trick:
            assert (last.taker,) == game.waiting_for
        if shown.phase == "play":
            in_tricks = sum(rules.points(trick.cards) for trick in current.tricks)
            assert sum(shown.seats[side[0]].points for side in shown.sides) == in_tricks
        if shown.phase in ("scored", "over"):
            assert tuple(each.points for each in shown.seats) == game.sheet[-1].scores
        assert (shown.sheet, shown.winners) == (game.sheet, game.winners)
        assert tuple(each.total for each in shown.seats) == game.totals
    assert shown.phase == "over"
    assert tuple(s for s in SEATS if shown.seats[s].place == 1) == game.winners
    assert tuple(s for s in SEATS if shown.seats[s].mood == "delighted") == game.winners


@pytest.mark.parametrize("seat", [Seat.NORTH, None], ids=["player", "watcher"])
def test_it_has_no_hidden_card_and_does_not_depend_on_one(seat):
    rng = random.Random(1)
    for game, shown in displays(PRESETS["classic"], seat):
        current = game.rounds[-1]
        known = {each.card for each in current.plays}
        if len(game.rounds) > 1 and not current.tricks:
            known |= set(game.rounds[-2].tricks[-1].cards)
        if seat is not None:
            known |= {*current.hands[seat], *current.passes[seat]}
        assert set(re.findall(r'"([2-9TJQKA][CDSH])"', encode(shown).decode())) <= set(
            map(str, known)
        )
        # Whoever leads the 2 of clubs shows by their turn that they hold it.
        if current.plays or game.phase is Phase.PASS:
            other = with_hidden_cards_swapped(game, Seat.NORTH if seat else Seat.EAST, rng)
            assert display_of(other, seat) == shown


def test_each_moon_option_tells_the_totals_that_it_leads_to():
    scored = random_game(ALWAYS_A_MOON, 3)
    game = scored.rewound(len(scored.moves) - 1)
    (shooter,) = game.waiting_for
    shown = display_of(game, shooter)
    assert (shown.owed, shown.seats[shooter].mood) == ("moon", "delighted")
    assert [(each.text, each.totals) for each in shown.moon_options] == [
        ("Add 13 to the others", game.after(ChooseMoon(shooter, Moon.ADD)).totals),
        ("Take 13 off my score", game.after(ChooseMoon(shooter, Moon.SUBTRACT)).totals),
    ]
    assert display_of(game, shooter.after()).moon_options == ()


def test_a_reason_is_in_the_readers_language_and_the_hosts_stays_its_own():
    game = play(dealt(Rules(), west="2C", north="3C QS"), "2C")
    with translating_with(languages()["fr"].translate):
        reasons = [display_of(game, Seat.NORTH, code).reasons["QS"] for code in ("en", "de")]
        assert tr("Classic") == "Classique"
    assert reasons[0] == "You must follow suit: play a club."
    assert "Kreuz" in reasons[1]


def test_a_guests_language_does_not_reach_the_windows_thread():
    with translating_with(languages()["de"].translate), ThreadPoolExecutor(1) as other:
        assert (tr("Classic"), other.submit(tr, "Classic").result()) == ("Klassisch", "Classic")


def test_each_reader_at_a_table_gets_the_rules_in_their_own_language(standalone):
    venue = standalone()
    ada = venue.page("Ada", language="de-AT")
    assert ada.welcome.display.language == "de"
    table = ada.ask(requests.Create(setup(PRESETS["classic"])))
    assert table.display.title == "Klassisch"
    assert [bool(each) for each in table.display.portraits] == [True, False, False, False]

    bo = venue.page("Bo", language="tlh")
    assert [each.name for each in bo.welcome.display.presets] == list(PRESETS)
    preview = bo.ask(requests.Look(table.code), notices.Preview)
    assert preview.display.title == "Classic"
    assert "Points: 13 for the queen of spades, 1 for each heart." in preview.display.paragraphs[2]
    assert preview.display.portraits == table.display.portraits


def test_a_strangers_preview_has_no_face_that_follows_from_a_guests_name(hosted):
    venue = hosted()
    venue.waiting_room()
    faces = set()
    for name in ("Bo", "Cy", "Di"):
        guest = venue.player(name)
        guest.ask(requests.Sit())
        stranger = venue.player(features=["display"], address=FAR_AWAY)
        faces.add(stranger.ask(requests.Look(), notices.Preview).display.portraits)
        guest.ask(requests.Leave(), notices.Unseated)
    assert len(faces) == 1


def test_a_page_plays_any_rules_from_the_display_alone_and_the_app_is_sent_none(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room()
    bo = venue.page("Bo")
    bo.ask(requests.Sit())
    ada.ask(requests.ChangeSetup(setup(Rules(moon=Moon.SAFE, round_limit=1))))
    ada.ask(requests.Start("random"))
    bo.until(dealt_in)
    answered = None
    while bo.table.stage is not TableStage.OVER:
        latest = json.loads(next(frame for frame in reversed(bo.frames) if '"owed"' in frame))
        shown = latest["display"]
        if shown["owed"] and latest["decision"] != answered:
            answered, count = latest["decision"], 3 if shown["owed"] == "pass" else 1
            answer = {"type": "answer", "decision": answered, "cards": shown["legal"][:count]}
            bo.socket.send(json.dumps(answer))
        if ada.catch_up().owes_a_move:
            ada.answer()
        bo.catch_up()
    assert not any("display" in frame for frame in ada.frames)
    assert "display" not in features_in_url(url_with_features("ws://example.org/"))


def test_a_page_can_test_its_connection(standalone):
    assert standalone().page().ask(requests.Ping(), notices.Pong)


def asleep_in_the_waiting_room(venue):
    (ada,) = venue.waiting_room()
    bo = venue.page("Bo")
    bo.ask(requests.Sit(ada.table.code))
    ada.until(sees("Bo", Presence.HERE))
    bo.close()
    return ada.until(sees("Bo", Presence.AWAY)), bo


def test_a_sleeping_phone_finds_its_seat_in_the_waiting_room(hosted):
    venue = hosted(stand_in=0.01)
    _, bo = asleep_in_the_waiting_room(venue)
    assert venue.page("Bo", bo.token).expect(notices.Table).seat == bo.table.seat


def test_the_host_can_start_while_a_phone_sleeps_and_it_gets_its_seat_after_a_resume(hosted):
    venue = hosted(stand_in=0.01)
    ada, bo = asleep_in_the_waiting_room(venue)
    ada.send(requests.Start("random"))
    ada.play(until=lambda player: player.view and player.view.tricks)
    secret = venue.secret
    venue.stop()

    venue = hosted(resume=True)
    assert venue.secret == secret
    bo = venue.page("Bo", bo.token)
    assert bo.expect(notices.Snapshot).display.hand == bo.view.hand != ()


def test_the_host_can_remove_a_sleeping_phone(hosted):
    venue = hosted(stand_in=0.01)
    ada, bo = asleep_in_the_waiting_room(venue)
    ada.ask(requests.Remove(ada.occupant("Bo").id))
    assert not venue.page("Bo", bo.token).welcome.seated


def test_a_phone_that_sleeps_too_long_loses_its_seat(standalone):
    ada, _ = asleep_in_the_waiting_room(standalone(stand_in=0.01, sleep=0.05))
    ada.until(lambda player: player.occupant("Bo") is None)


def test_a_restart_keeps_the_seat_of_a_sleeping_phone_and_frees_that_of_an_app(standalone):
    venue = standalone()
    ada, _ = venue.waiting_room(2)
    cy = venue.page("Cy")
    cy.ask(requests.Sit(ada.table.code))
    venue.stop()

    venue = standalone(stand_in=0.01, restart=0.01)
    ada = venue.again(ada).until(sees("Cy", Presence.AWAY))
    ada.until(lambda player: player.occupant("Bo") is None)
    ada.ask(requests.ChangeSetup(setup(Rules(round_limit=1))))
    assert venue.page("Cy", cy.token).welcome.seated
