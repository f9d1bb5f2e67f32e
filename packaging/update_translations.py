"""Brings the files in resources/translations up to date with the code and the forms.

Given the paths of such files, it updates those instead.
"""

import subprocess
import sys
from pathlib import Path

from build_hook import FORMS, ROOT, TRANSLATIONS, qt_tool

DOCTYPE = b"<!DOCTYPE TS>"
NOTICE = b"<!-- These texts are model-translated. Corrections by native speakers are welcome. -->"


def update(catalogue: Path, language: str) -> None:
    code = [path for path in (ROOT / "hearts_qt").rglob("*.py") if FORMS not in path.parents]
    sources = [path.relative_to(ROOT) for path in sorted([*code, *(ROOT / "ui").glob("*.ui")])]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", language]
    # The code's own language needs only its plurals spelt out.
    options += ["-pluralonly"] if language == "en" else []
    command: list[str | Path] = [qt_tool("lupdate"), *options, *sources, "-ts", catalogue]
    subprocess.run(command, check=True, cwd=ROOT)
    if language != "en":
        # lupdate drops comments.
        catalogue.write_bytes(catalogue.read_bytes().replace(DOCTYPE, DOCTYPE + b"\n" + NOTICE, 1))


if __name__ == "__main__":
    named = [Path(argument).resolve() for argument in sys.argv[1:]]
    for each in named or sorted(TRANSLATIONS.glob("hearts_*.ts")):
        update(each, each.stem.removeprefix("hearts_"))
