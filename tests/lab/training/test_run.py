from importlib.util import find_spec

import numpy as np
import pytest
from typer.testing import CliRunner

from hearts_qt.bots.neural.choices import play_choices
from hearts_qt.bots.neural.critic import hidden_inputs
from hearts_qt.bots.neural.features import encode
from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.playout import greedy, steps
from hearts_qt.bots.neural.weights import read_weights, shipped_network, shipped_path
from hearts_qt.lab.cli import app
from hearts_qt.lab.training.curriculum import training_tables
from hearts_qt.lab.training.duel import duel
from hearts_qt.lab.training.plan import TrainingPlan
from hearts_qt.rules import PRESETS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(find_spec("torch") is None, reason="needs the train extra"),
]


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)])


def test_the_numpy_network_and_its_twin_agree():
    import torch

    from hearts_qt.lab.training.model import Model

    network, model = shipped_network(), Model(seed=0)
    model.load(read_weights(shipped_path()).arrays)
    tables = training_tables(40, np.random.default_rng(0))
    next(_ for _ in steps(tables, greedy(network)) if tables.plays == 14)
    _, choices = play_choices(tables)
    inputs = encode(tables, choices)
    hidden = hidden_inputs(choices.clockwise(tables.hands), tables.rules.take(choices.rows))

    tensor = torch.from_numpy
    reading = model.read(tensor(inputs.positions), tensor(inputs.suits))
    options = tensor(inputs.options), tensor(inputs.option_suits)
    for ours, twins in [
        (network.preferences(inputs), model.preferences(reading, *options)),
        (network.beliefs(inputs), model.beliefs(reading.trunk, tensor(inputs.suits))),
        (network.values(inputs, hidden), model.values(reading, tensor(hidden))),
    ]:
        np.testing.assert_allclose(ours, twins.detach(), atol=1e-3)


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path):
    from hearts_qt.lab.training import run

    plan = TrainingPlan(
        "hearts-lab train", 3, 3 * 768, None, learning_rate=0.01, entropy_weight=0.03
    )
    list(run.Run.start(tmp_path / "unbroken", plan, None).batches())
    broken = run.Run.start(tmp_path / "broken", plan, None)
    next(broken.batches())
    broken.save()

    assert train(tmp_path / "broken", "--resume").exit_code == 0
    resumed, unbroken = (read_weights(tmp_path / n / "network.npz") for n in ("broken", "unbroken"))
    np.testing.assert_equal(resumed.arrays, unbroken.arrays)
    assert resumed.stages[0].rounds == 3 * 768
    assert "| 768 |" in (tmp_path / "broken" / "curve.md").read_text(encoding="utf-8")


def test_a_short_run_learns(tmp_path):
    from hearts_qt.lab.training.model import Model

    assert train(tmp_path, "--rounds", 6000, "--learning-rate", 0.006).exit_code == 0
    trained = Network(read_weights(tmp_path / "network.npz").arrays)
    margin, interval = duel(trained, Network(Model(0).arrays()), PRESETS["classic"], 300, seed=0)
    assert margin - interval > 2


def test_a_further_stage_keeps_the_strength_and_the_record(tmp_path):
    assert train(tmp_path, "--from", shipped_path(), "--rounds", 1500).exit_code == 0
    further = read_weights(tmp_path / "network.npz")
    assert further.stages[:-1] == read_weights(shipped_path()).stages
    assert further.stages[-1].command.startswith(
        "hearts-lab train --from network.npz --rounds 1500"
    )
    margin, _ = duel(Network(further.arrays), shipped_network(), PRESETS["classic"], 500, seed=0)
    assert margin > -0.6


def test_a_run_is_never_overwritten_and_damage_is_named(tmp_path):
    checkpoint = tmp_path / "checkpoint.npz"
    checkpoint.write_bytes(b"PK damaged")
    assert "already holds a run" in train(tmp_path, "--rounds", 16).stderr
    assert "checkpoint.npz cannot be used" in train(tmp_path, "--resume").stderr
    assert "cannot be used" in train(tmp_path / "new", "--rounds", 16, "--from", checkpoint).stderr
    assert checkpoint.read_bytes() == b"PK damaged"


def test_a_newer_checkpoint_is_refused_by_its_version(tmp_path):
    np.savez(tmp_path / "checkpoint.npz", header=np.frombuffer(b'{"format": 2}', np.uint8))
    assert "it has format 2" in train(tmp_path, "--resume").stderr


def test_weights_in_the_folder_are_never_overwritten(tmp_path):
    weights = tmp_path / "network.npz"
    weights.write_bytes(b"precious")
    assert "already holds network.npz" in train(tmp_path, "--rounds", 16).stderr
    assert weights.read_bytes() == b"precious"
