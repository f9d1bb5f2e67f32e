"""Brings the files in resources/translations up to date with the code, the page and the forms.

Given the paths of such files, it updates those instead.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from build_hook import ROOT, TRANSLATIONS, qt_tool

from hearts_qt.translation import CONTEXT

DOCTYPE = b"<!DOCTYPE TS>"
NOTICE = b"<!-- These texts are model-translated. Corrections by native speakers are welcome. -->"
PAGE_CALL = re.compile(r'(?<!function )\btr\(\s*(?:(?P<literal>"(?:[^"\\]|\\.)*")\s*[,)])?')


def translate_call(text: str, meaning: str, is_plural: bool) -> str:
    """A call that names its context.

    lupdate would file a plain `tr()` under the class around it, where the app does not look.
    """
    texts = json.dumps([CONTEXT, text, meaning], ensure_ascii=False)[1:-1]
    return f"QCoreApplication::translate({texts}{', n' if is_plural else ''});\n"


def python_calls() -> Iterator[str]:
    for path in sorted((ROOT / "hearts_qt").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr"), arguments, keywords):
                    try:
                        text, meaning, *_ = [*map(ast.literal_eval, arguments), ""]
                    except ValueError:
                        sys.exit(f"{path}:{node.lineno}: tr() takes only literal texts.")
                    yield translate_call(text, meaning, is_plural=bool(keywords))


def page_calls() -> Iterator[str]:
    for path in sorted((ROOT / "resources" / "web").rglob("*.js")):
        for call in PAGE_CALL.finditer(path.read_text("utf-8")):
            if call["literal"] is None:
                sys.exit(f"{path}: tr() takes only literal texts, in double quotes.")
            text = json.loads(call["literal"])
            yield translate_call(text, "", is_plural="%n" in text or "(s)" in text)


def update(catalogue: Path, calls: Path) -> None:
    language = catalogue.stem.removeprefix("hearts_")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-target-language", language]
    # The code's own language needs only its plurals spelt out.
    options += ["-pluralonly"] if language == "en" else []
    sources = [calls, *sorted((ROOT / "ui").glob("*.ui"))]
    command: list[str | Path] = [qt_tool("lupdate"), *options, *sources, "-ts", catalogue]
    subprocess.run(command, check=True)
    if language != "en":
        # lupdate drops comments.
        catalogue.write_bytes(catalogue.read_bytes().replace(DOCTYPE, DOCTYPE + b"\n" + NOTICE, 1))


if __name__ == "__main__":
    named = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        collected = Path(folder, "texts.cpp")
        collected.write_text("".join([*python_calls(), *page_calls()]), "utf-8")
        for each in named or sorted(TRANSLATIONS.glob("hearts_*.ts")):
            update(each, collected)
