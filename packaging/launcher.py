"""The script of every frozen command. The program's own name says which command it is."""

import os
import sys
from importlib import import_module
from pathlib import Path


def hide_the_bundle_from_other_programs() -> None:
    """A browser or an engine that Hearts starts must not load this Qt in place of its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    # So a Hearts that one of them starts in turn must set all that up afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> object:
    if sys.platform == "linux":
        hide_the_bundle_from_other_programs()
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing

        # PyInstaller's hook, which would slow every start if it ran for more than the workers.
        import_module("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()
    lines = Path(__file__).with_name("commands.txt").read_text("utf-8").splitlines()
    commands = dict(line.split() for line in lines)
    # A renamed program is still the game, which comes first.
    target = commands.get(Path(sys.executable).stem.lower()) or next(iter(commands.values()))
    module, function = target.split(":")
    return getattr(import_module(module), function)()


if __name__ == "__main__":
    raise SystemExit(main())
