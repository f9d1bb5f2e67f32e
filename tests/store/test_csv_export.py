import codecs
import csv
import io
from datetime import datetime

import pytest

from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Game, Rules
from hearts_qt.store.history.csv_export import export_csv
from tests.store.records import moon_game


@pytest.fixture
def exported(history, tmp_path):
    def export(delimiter=",", read_with=None):
        path = tmp_path / "games.csv"
        export_csv(
            path, history.entries(), dict.fromkeys(history.rule_sets(), "=Friday"), delimiter
        )
        content = path.read_bytes()
        assert content.startswith(codecs.BOM_UTF8)
        text = io.StringIO(content.decode("utf-8-sig"), newline="")
        return list(csv.reader(text, delimiter=read_with or delimiter))

    return export


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_each_game_is_a_row(history, exported, delimiter):
    names = ("Zoë", 'Smith, "Jo";\n李', "", "Anne-Marie")
    history.save(
        moon_game("a", won=False, names=names, deal_number=7), datetime(2030, 1, 31, 20, 15)
    )
    _, row = exported(delimiter)
    assert row == [
        *["2030-01-31 20:15:00", "lost", "2", "custom", "expert", "", "7", "south"],
        *["1", "26", "0", "0", "1"],
        *["Zoë", "26", names[1], "0", "North", "26", "Anne-Marie", "26"],
        "'=Friday",
    ]


def test_a_negative_total_stays_a_number(history, exported):
    history.save(GameRecord(Game.starting_at(Rules(), 2, (-26, 0, 0, 0))))
    row = dict(zip(*exported(), strict=True))
    assert (row["south_total"], row["result"], row["rules"]) == ("-26", "unfinished", "black-lady")


@pytest.mark.parametrize("read_with", [",", ";"])
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\uff1d1", "Jo;=1+1;"])
def test_no_text_becomes_a_formula(history, exported, name, read_with):
    history.save(moon_game("a", True, level=name, names=(name,) * 4, aids=frozenset({name})))
    cells = [cell.strip() for row in exported(read_with=read_with) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\uff1d"))]
    assert any(name in cell.replace("'", "") for row in exported() for cell in row)
