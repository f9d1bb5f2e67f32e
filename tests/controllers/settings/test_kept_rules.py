from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hearts_qt.controllers.settings.check import faulty_lines
from hearts_qt.controllers.settings.kept_rules import (
    declared_settings,
    kept_rules,
    store_kept_rules,
)
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.rules import Moon, Rules
from tests.games import any_rules

TYPED = """; my own
[Kept Rules 7]
Name = Friday night ; at Ada's
target = 50
moon = Safe

[kept_rules_1]
round limit = 8
kitty = true

[sound]
volume=20
"""

_names = st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=10)
_mixes = st.dictionaries(any_rules.map(lambda rules: replace(rules, target=55)), _names, max_size=3)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(_mixes, _mixes)
def test_what_was_stored_last_comes_back_from_the_file(tmp_path, first, second):
    path = tmp_path / "settings.ini"
    running = Settings(path)
    for wanted in (first, second):
        store_kept_rules(running, wanted)
        assert kept_rules(running) == kept_rules(Settings(path)) == wanted


def test_typed_sections_are_read_checked_and_deleted_alone(tmp_path):
    path = tmp_path / "settings.ini"
    path.write_text(TYPED, encoding="utf-8")
    typed = Settings(path)
    friday = Rules(target=50, moon=Moon.SAFE)
    assert kept_rules(typed) == {friday: "Friday night", Rules(round_limit=8): ""}
    ((line, cause),) = faulty_lines(typed, declared_settings(typed))
    assert (line.text, "not one of the rules" in cause) == ("kitty = true", True)

    store_kept_rules(typed, {friday: "Friday night"})
    left = path.read_text(encoding="utf-8")
    assert left.startswith(TYPED.replace("[kept_rules_1]\nround limit = 8\nkitty = true\n\n", ""))
