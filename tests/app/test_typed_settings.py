import pytest

from hearts_qt.controllers.settings import preferences
from hearts_qt.controllers.settings.window_preferences import TABLE_STYLE
from hearts_qt.views.art.deck import BACKS, DECKS
from hearts_qt.views.art.tables import TABLES
from tests.app.saving.helpers import messages
from tests.controllers.settings.test_store import FORMAT_1

FAULTS = {
    "[players]\nsouth_name=Jürgen": "Type it again, and save the file as UTF-8.",
    "[aids]\nallow_undo=never": "one of: true, false.",
    "[rules]\ntarget=5": "from 10 to 1000.",
    "[rules]\nvalues=QS": "cannot have that value",
    "[network]\nbot_level=mastr": "expert, master.",
    "[network]\noutside_address=my tunnel": "outside_address=my tunnel",
    "[appearance]\ndeck=retor": "retro",
    "[keys]\nhint=Ctrl+Banana": "cannot have that value",
    "[aids]\nalow_undo=no": "allow_undo under [aids]",
    "[play]\ntarget=50": "target under [rules]",
    "[player]\nwest_name=Bo": "west_name under [players]",
    "[netwrok]\nserver=localhost": "server under [network]",
    "[rules]\npreset=classic": "not one of the rules: pass_cycle, ",
    "[players]\nname=Ada": "south_name / west_name",
    "[players]\nlevel=master": "west_level / north_level / east_level under [players]",
    "[aids]\nundo=yes": "allow_undo under [aids]",
    "[aids]\nno undo please": "neither a [section] nor key=value",
    "[rules]\ntarget=50\ntarget=60": "Line 3 sets this again.",
}


def started_with(launch, home, content):
    home.mkdir()
    (home / "settings.ini").write_bytes(content)
    return launch("--deal", 3)


@pytest.mark.parametrize("typed", FAULTS)
def test_an_unusable_line_is_named_and_the_typed_file_is_kept(launch, home, typed):
    content = f"{typed}\n[sound]\nvolume=7\n".encode("cp1252")
    person = started_with(launch, home, content)
    (text,) = messages(person)
    assert "Line 2: " in text
    assert FAULTS[typed] in text
    assert "settings.typed-1.ini" in text
    assert (home / "settings.typed-1.ini").read_bytes() == content
    assert person.core.settings.get(preferences.VOLUME) == 7


def test_all_faults_share_one_message_which_does_not_come_again(launch, home):
    person = started_with(launch, home, "\n".join(FAULTS).encode("cp1252"))
    assert len(messages(person)) == 1
    person.leave()
    assert messages(launch("--deal", 3)) == []


def test_a_file_of_format_1_with_a_strangers_key_has_no_fault(launch, home):
    content = FORMAT_1.read_bytes() + b"[mine]\ncolour=red\n"
    assert messages(started_with(launch, home, content)) == []


def test_styles_and_rules_may_have_any_case_and_a_comment(launch, home):
    content = b"""[appearance]\nback=Red\ntable=Slate\ndeck=Large Print # mine, e.g.
[rules]\npass_cycle=left right # x\nvalues=QS:20 # x"""
    person = started_with(launch, home, content)
    settings = person.core.settings
    styles = (preferences.CARD_BACK, TABLE_STYLE, preferences.DECK_STYLE)
    assert messages(person) == []
    assert [settings.get(style) for style in styles] == ["red", "slate", "large-print"]
    assert (settings.rules().pass_cycle, sum(settings.rules().values)) == (("left", "right"), 20)
    assert [tuple(style.options) for style in styles] == [BACKS, TABLES, DECKS]


def test_the_last_valid_line_wins_and_stays(launch, home):
    person = started_with(launch, home, b"[aids]\nallow_undo=false\nallow_undo=flase\n")
    (text,) = messages(person)
    assert "Line 2" not in text
    assert person.core.settings.get(preferences.ALLOW_UNDO) is False
    assert "allow_undo=false" in (home / "settings.ini").read_text()


def test_a_legacy_letter_at_the_very_end_is_named(launch, home):
    (text,) = messages(started_with(launch, home, "[players]\nsouth_name=Zoé".encode("cp1252")))
    assert "UTF-8" in text


@pytest.mark.parametrize("path", [r"pics\table.png", r"\temp\table.png"])
def test_a_path_keeps_its_backslashes_and_is_named_as_the_table_picture(launch, home, path):
    person = started_with(launch, home, f"[appearance]\ntable={path}".encode())
    assert person.core.settings.get(TABLE_STYLE) == path
    (text,) = messages(person)
    assert text.startswith("The table picture cannot be used.")
