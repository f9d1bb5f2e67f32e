"""Compiles the Designer forms and the translations, and puts the resources into wheels.

Hatchling runs this for every build. Run it by hand to compile without building.
"""

import json
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent
FORMS = ROOT / "hearts_qt" / "views" / "forms"
TRANSLATIONS = ROOT / "resources" / "translations"


def qt_tool(name: str) -> Path:
    """A program inside PySide6; its console scripts are not on the path in every build."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        sys.exit("The build needs PySide6-Essentials.")
    package = Path(spec.origin).parent
    places = (package / f"{name}.exe", package / name, package / "Qt" / "libexec" / name)
    return next(place for place in places if place.is_file())


def without_unused_imports(code: str) -> str:
    """uic imports some forty classes, and PySide builds each one when it is first named."""
    imports = re.compile(r"^from (PySide6\.\w+) import \(([^)]*)\)\n", re.MULTILINE)
    words = set(re.findall(r"\w+", imports.sub("", code)))

    def keep_used(match: re.Match[str]) -> str:
        used = [name for name in re.findall(r"\w+", match[2]) if name in words]
        return f"from {match[1]} import {', '.join(used)}\n" if used else ""

    return imports.sub(keep_used, code)


def compile_form(form: Path) -> str:
    command: list[str | Path] = [qt_tool("uic"), "--generator", "python", form]
    code = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    # With these two methods annotated, mypy knows every widget and catches a misspelt one.
    base = ET.parse(form).findall("widget")[0].attrib["class"]
    code = re.sub(
        r"def (setupUi|retranslateUi)\(self, (\w+)\):", rf"def \1(self, \2: {base}) -> None:", code
    )
    return without_unused_imports(code)


def compile_forms() -> None:
    modules = {f"{form.stem}.py": compile_form(form) for form in (ROOT / "ui").glob("*.ui")}
    modules["__init__.py"] = '"""Generated from the forms in ui/."""\n'
    FORMS.mkdir(exist_ok=True)
    for stale in FORMS.glob("*.py"):
        if stale.name not in modules:
            stale.unlink()
    for name, code in modules.items():
        (FORMS / name).write_text(code, encoding="utf-8")


def texts_of_code(catalogue: Path) -> dict[str, str | list[str]]:
    """For the server and its page, which have no Qt. The forms' texts are left out."""
    texts: dict[str, str | list[str]] = {}
    for message in ET.parse(catalogue).iterfind("context[name='Hearts']/message"):
        key = "|".join(filter(None, (message.findtext("source"), message.findtext("comment"))))
        plurals = [form.text or "" for form in message.iterfind("translation/numerusform")]
        if plurals and all(plurals):
            texts[key] = plurals
        elif not plurals and (translation := message.findtext("translation")):
            texts[key] = translation
    return texts


def compile_translations() -> None:
    for catalogue in TRANSLATIONS.glob("*.ts"):
        # A running app has the old file mapped, and would crash if it were rewritten in place.
        draft = catalogue.with_suffix(".draft.qm")
        subprocess.run([qt_tool("lrelease"), "-silent", catalogue, "-qm", draft], check=True)
        draft.replace(catalogue.with_suffix(".qm"))
        texts = json.dumps(texts_of_code(catalogue), ensure_ascii=False, separators=(",", ":"))
        catalogue.with_suffix(".json").write_text(texts, encoding="utf-8")


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_forms()
        compile_translations()
        # An editable install reads both from the checkout; a copy would hide the package.
        if version == "editable":
            return
        build_data["artifacts"].append("/hearts_qt/views/forms/*.py")
        for entry in (ROOT / "resources").iterdir():
            if entry.name not in {"generators", "__init__.py", "__pycache__"}:
                build_data["force_include"][str(entry)] = f"hearts_qt/resource_files/{entry.name}"


if __name__ == "__main__":
    compile_forms()
    compile_translations()
