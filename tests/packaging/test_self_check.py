import logging
import shutil
import sqlite3
import subprocess
import sys
from dataclasses import replace

import pytest

from hearts_qt import resources
from hearts_qt.app.self_check import code, run_checks
from hearts_qt.app.self_check.game import check_game
from hearts_qt.app.self_check.history import check_history
from hearts_qt.app.self_check.resources import check_languages, check_page, check_resources
from hearts_qt.bots.beginner import Beginner
from hearts_qt.bots.intermediate.player import Intermediate
from hearts_qt.rules import DECK, Play
from hearts_qt.store.history.history import History


@pytest.fixture
def resource_folder(tmp_path, monkeypatch):
    """Takes the place of the real one. The function copies a resource into it."""
    real, folder = resources.resource_path(), tmp_path / "Spiele für mich"
    monkeypatch.setattr(resources, "_ROOT", folder)

    def copy(name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(real / name, folder / name)

    return copy


def test_a_failure_or_a_warning_fails_the_whole_but_stops_no_other_check(capsys):
    def check_broken():
        raise ValueError("cracked")

    def check_doubtful():
        logging.getLogger("somewhere").warning("creaks")
        return "fine"

    def check_sound():
        return "fine"

    assert not run_checks([check_broken, check_doubtful, check_sound])
    assert capsys.readouterr().out.splitlines() == [
        "FAILED broken: ValueError: cracked",
        "FAILED doubtful: creaks",
        "ok     sound: fine",
    ]


@pytest.mark.parametrize(
    "name", ["icon.svg", "sounds/card.wav", "translations/hearts_en.qm", "weights/network.npz"]
)
def test_a_damaged_resource_is_named(qapp, resource_folder, capsys, name):
    file = resource_folder(name)
    assert run_checks([check_resources])

    # Under a new name, since the app keeps what it has loaded.
    file.with_stem("damaged").write_bytes(b"not what it should be")
    assert not run_checks([check_resources])
    assert f"damaged{file.suffix}" in capsys.readouterr().out


def test_a_language_on_offer_must_have_its_translation(qapp, resource_folder):
    resource_folder("translations/hearts_en.qm")
    with pytest.raises(FileNotFoundError, match=r"hearts_de\.qm"):
        check_languages()


def test_the_page_must_have_its_front_and_every_language(resource_folder):
    for name in ("icon.svg", "backs/blue.svg", "translations/hearts_en.json"):
        resource_folder(name)
    with pytest.raises(FileNotFoundError, match=r"lacks /, /texts/de\.json"):
        check_page()


def test_a_file_that_the_installer_listed_must_be_there(tmp_path, monkeypatch):
    monkeypatch.setattr(code, "PACKAGE", tmp_path)
    (tmp_path / "inventory.txt").write_text("inventory.txt\nsounds/lost.wav\n")
    with pytest.raises(FileNotFoundError, match=r"^sounds/lost\.wav$"):
        code.check_inventory()


def test_a_module_that_lacks_a_library_is_found(tmp_path, monkeypatch):
    (tmp_path / "unfinished").mkdir()
    (tmp_path / "unfinished" / "lazy.py").write_text("import left_behind")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(code, "PACKAGE", tmp_path / "unfinished")
    with pytest.raises(ModuleNotFoundError, match="left_behind"):
        code.check_modules()


def test_a_bot_that_makes_an_illegal_move_is_found(monkeypatch):
    monkeypatch.setattr(Beginner, "choose", lambda _, view, _effort: Play(view.seat, DECK[0]))
    assert not run_checks([code.check_bots])


def test_a_history_that_cannot_be_opened_is_found(monkeypatch):
    assert run_checks([check_history])
    monkeypatch.setattr(sqlite3, "connect", lambda: None)
    assert not run_checks([check_history])


def test_a_history_that_changes_a_game_is_found(monkeypatch):
    load = History.load
    monkeypatch.setattr(History, "load", lambda *given: replace(load(*given), deal_number=7))
    with pytest.raises(ValueError, match="not the one that was stored"):
        check_history()


@pytest.mark.slow
def test_a_fault_that_the_game_survives_still_fails_the_check(qapp, monkeypatch, capsys):
    monkeypatch.setattr(Intermediate, "choose", lambda *_: 1 / 0)
    assert not run_checks([check_game])
    assert "ZeroDivisionError" in capsys.readouterr().out


@pytest.mark.slow
def test_the_command_passes_and_leaves_the_players_files_alone(home):
    command = [sys.executable, "-m", "hearts_qt", "--self-check"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout
    assert "ok     history" in result.stdout
    assert "ok     game" in result.stdout
    assert not home.exists()
