"""What every installer needs to know about the project, and how the build runs its tools."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from hearts_qt import __version__

ROOT = Path(__file__).resolve().parent.parent
TEMPLATES = ROOT / "packaging" / "templates"
WORK = ROOT / "build" / "installer"
DIST = ROOT / "dist"

_PROJECT: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"]
HOMEPAGE: str = _PROJECT.get("urls", {}).get("Homepage") or os.environ.get("HEARTS_HOMEPAGE", "")
WINDOW_COMMANDS: tuple[str, ...] = tuple(_PROJECT["gui-scripts"])
COMMANDS: tuple[str, ...] = (*WINDOW_COMMANDS, *_PROJECT["scripts"])
VERSION = __version__
TITLE = "Hearts"
PUBLISHER = "The Hearts developers"
APP_ID = "org.hearts_qt.Hearts"
MIME_TYPE = "application/x-hearts-game"

FROZEN = WORK / NAME
"""The commands, beside the one folder that holds all else."""
CONTENTS = "hearts-qt-files"
"""That folder. Its name is its own, as the Windows uninstaller deletes it whole."""


class BuildError(Exception):
    pass


def require_tools(tools: dict[str, str]) -> None:
    """`tools` maps each program to where it comes from."""
    if missing := [f"{tool} ({source})" for tool, source in tools.items() if not find_tool(tool)]:
        raise BuildError(f"These tools are missing: {', '.join(missing)}.")


def find_tool(name: str) -> str | None:
    # NSIS does not put itself on the path.
    nsis = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which(name) or (
        shutil.which(name, path=nsis) if sys.platform == "win32" else None
    )


def run(program: str | Path, *arguments: str | Path, **options: Any) -> str:
    """Gives the program's standard output."""
    command = [find_tool(str(program)) or program, *arguments]
    result = subprocess.run(
        command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace", **options
    )
    if result.returncode:
        raise BuildError(f"{result.stdout}{program} failed with status {result.returncode}.")
    return str(result.stdout)


def filled_in(template: str, **values: str) -> str:
    """The file from templates/, with each @NAME@ replaced."""
    values |= {"VERSION": VERSION, "PUBLISHER": PUBLISHER, "SUMMARY": SUMMARY}
    values |= {"APP_ID": APP_ID, "MIME_TYPE": MIME_TYPE, "CONTENTS": CONTENTS}
    text = (TEMPLATES / template).read_text("utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda match: values[match[1]], text)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def dependencies(name: str = NAME) -> set[str]:
    """The distribution, and all that it needs on this system."""
    requirements = map(Requirement, metadata.requires(name) or ())
    needed = (r.name for r in requirements if not r.marker or r.marker.evaluate({"extra": ""}))
    return {str(canonicalize_name(name))}.union(*map(dependencies, needed))
