"""Runs hearts-lab."""

import json
import sys

from typer.testing import CliRunner

from hearts_qt.lab.cli import app

AS_A_PROCESS = [sys.executable, "-m", "hearts_qt.lab"]


def lab(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
