import pytest

from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Rules, Seat
from tests.coaching import finished_well, think_briefly
from tests.games import dealt, play
from tests.lab.commands import lab, objects


def saved(folder, game, **details):
    path = folder / "game.hearts"
    path.write_bytes(serialize_game(GameRecord(game, **details)))
    return path


@pytest.fixture
def queen_taken(monkeypatch):
    think_briefly(monkeypatch)
    hands = {"west": "5S", "north": "QS", "east": "6S", "south": "AS 2S 3S 2H 3H 2C 3C 2D 3D"}
    return play(dealt(Rules(), **hands), "5S QS 6S AS")


def test_a_mistake_comes_with_its_place_cost_and_reason(tmp_path, queen_taken):
    (result,) = objects(lab("review", saved(tmp_path, finished_well(queen_taken)), "--json"))
    mistake = result["mistakes"][0]
    assert (result["seat"], result["rounds"]) == ("south", 1)
    assert (mistake["round"], mistake["trick"], mistake["played"]) == (1, 1, ["AS"])
    assert (mistake["best"], mistake["reason"]) == (["3S"], "queen")
    assert "queen of spades" in mistake["text"]
    assert result["points_lost"] >= mistake["cost"] > 5
    over_par = result["score"] - result["par"]
    assert result["luck"] + result["points_lost"] == pytest.approx(over_par, abs=0.02)


def test_the_seat_is_the_files_own_unless_one_is_named(tmp_path, queen_taken):
    path = saved(tmp_path, finished_well(queen_taken), seat=Seat.EAST)
    assert objects(lab("review", path, "--json"))[0]["seat"] == "east"
    assert "Round 1, trick 1: AS cost" in lab("review", path, "--seat", "South").stdout
    assert lab("review", path, "--seat", "dealer").exit_code == 2


def test_an_unfinished_round_is_not_reviewed(tmp_path, queen_taken):
    result = lab("review", saved(tmp_path, queen_taken), "--json")
    assert (result.exit_code, "no round is finished" in objects(result)[0]["error"]) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("aid", "aided", "seat", "has_level"),
    [
        (Aid.REPLAYED_DEAL, (), "south", False),
        (Aid.TUTOR, (), "south", False),
        (Aid.HINT, (), "south", False),
        (Aid.HINT, [(1, 2)], "south", True),
        (Aid.TUTOR, (), "east", True),
    ],
)
def test_only_a_game_that_shows_skill_gets_a_level(
    tmp_path, queen_taken, aid, aided, seat, has_level
):
    details = {"aids": frozenset({aid}), "aided_decisions": frozenset(aided)}
    path = saved(tmp_path, finished_well(queen_taken), **details)
    (result,) = objects(lab("review", path, "--seat", seat, "--json"))
    assert (result["level"] is not None) == has_level
