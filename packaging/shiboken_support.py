"""Compiles Shiboken's Python half ahead of time, which it would otherwise do at every start."""

import compileall
import os
import shutil
import sys
from pathlib import Path

import shiboken6
from contents import Entry
from project import run


def compiled_support(scratch: Path) -> list[Entry]:
    """Shiboken unpacks it into files.dir if SBK_EMBED is 0, and uses any that it finds there."""
    package = shutil.copytree(Path(shiboken6.__file__).parent, scratch / "shiboken6")
    run(sys.executable, "-c", "import shiboken6", cwd=scratch, env=os.environ | {"SBK_EMBED": "0"})
    folder = package / "files.dir"
    compileall.compile_dir(folder, ddir="", legacy=True, quiet=1)
    files = (source.with_suffix(".pyc") for source in sorted(folder.rglob("*.py")))
    return [(str(file.relative_to(scratch)), str(file), "DATA") for file in files]
