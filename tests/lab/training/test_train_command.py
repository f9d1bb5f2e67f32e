import sys

import pytest
from typer.testing import CliRunner

from hearts_qt.lab.cli import app


@pytest.mark.parametrize("length", [[], ["--rounds", "100"]])
def test_without_pytorch_it_names_the_extra(monkeypatch, tmp_path, length):
    monkeypatch.setitem(sys.modules, "torch", None)
    result = CliRunner().invoke(app, ["train", str(tmp_path / "run"), *length])
    assert result.exit_code == 1
    assert "`train` extra" in result.stderr
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--resume", "--seed", "4"], "takes no others"),
        (["--minutes", "inf"], "finite"),
        (["--minutes", "1", "--rounds", "16"], "not both"),
    ],
)
def test_options_that_make_no_run_are_refused(arguments, advice, tmp_path):
    result = CliRunner().invoke(app, ["train", str(tmp_path), *arguments])
    assert result.exit_code == 2
    assert advice in result.stderr
