"""Builds the installer for this system into dist/, and checks the app that is in it.

docs/installing.md has the command, and the tools that it needs.
"""

import os
import shutil
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from licence_texts import gather_licences
from project import COMMANDS, DIST, NAME, ROOT, VERSION, WORK, BuildError, require_tools, run

SYSTEMS = {"darwin": "macos_installer", "linux": "linux_installer", "win32": "windows_installer"}
"""Each has its TOOLS, a `prepare` step, the folder of frozen PROGRAMS, and a `wrap` step."""
MAX_MEGABYTES = 60


def build() -> None:
    if sys.platform not in SYSTEMS:
        raise BuildError(f"There is no installer for {sys.platform}.")
    if missing := [name for name in ("PIL", "PyInstaller", "spdx") if not find_spec(name)]:
        raise BuildError(f"These packages are missing: {', '.join(missing)} (--group package).")
    system = import_module(SYSTEMS[sys.platform])
    require_tools(system.TOOLS)

    shutil.rmtree(WORK, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    gather_licences(WORK / "licences")
    system.prepare()
    print("Freezing", flush=True)
    options: list[str | Path] = ["--distpath", WORK, "--workpath", WORK / "pyinstaller"]
    spec = ROOT / "packaging" / "frozen.spec"
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *options, spec)
    print("Checking", flush=True)
    check_commands(system.PROGRAMS)
    print("Packing", flush=True)
    for installer in system.wrap():
        megabytes = installer.stat().st_size / 1e6
        print(f"dist/{installer.name}: {megabytes:.1f} MB")
        if megabytes > MAX_MEGABYTES:
            raise BuildError(f"{installer.name} is larger than {MAX_MEGABYTES} MB.")


def check_commands(folder: Path) -> None:
    """Runs the installed commands away from the checkout, and with no screen."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with TemporaryDirectory() as elsewhere:

        def output_of(command: str, *arguments: str) -> str:
            program = folder / f"{command}{'.exe' if sys.platform == 'win32' else ''}"
            return run(program, *arguments, cwd=elsewhere, env=environment, timeout=600)

        for command in COMMANDS:
            if (said := output_of(command, "--version").strip()) != f"{command} {VERSION}":
                raise BuildError(f"{command} --version says {said!r}.")
        print(output_of(NAME, "--self-check"), end="", flush=True)
        # Worker processes start in a way of their own once frozen.
        output_of("hearts-lab", "match", "expert", "random", "--deals=4", "--jobs=2", "--json")


if __name__ == "__main__":
    try:
        build()
    except BuildError as error:
        sys.exit(str(error))
