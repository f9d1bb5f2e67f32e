"""Installs Hearts outside the checkout, as Python users do, and runs its self-check there.

uv run packaging/check_distributions.py wheel sdist git
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_installer import check_commands
from contents import resource_files
from project import NAME, ROOT, BuildError, require_tools, run

# `uv run` says where it is.
UV = os.environ.get("UV", "uv")
KINDS = ("wheel", "sdist", "git")


def requirement(kind: str, folder: Path) -> str | Path:
    if kind == "git":
        return f"{NAME} @ git+{ROOT.as_uri()}"
    # The wheel is built from the sdist, so that it shows what that lacks too.
    only = ["--sdist"] if kind == "sdist" else []
    run(UV, "build", "--quiet", *only, "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl" if kind == "wheel" else "*.tar.gz"))


def check(kind: str, folder: Path) -> None:
    environment = folder / "Hearts à la carte"
    run(UV, "venv", "--quiet", "--python", sys.executable, environment, cwd=folder)
    wanted = requirement(kind, folder)
    run(UV, "pip", "install", "--quiet", "--python", environment, wanted, cwd=folder)
    installed = next(environment.rglob("resource_files"))
    if missing := [str(file) for file in resource_files() if not (installed / file).is_file()]:
        raise BuildError(f"The {kind} lacks these resources: {', '.join(missing)}.")
    check_commands(environment / ("Scripts" if sys.platform == "win32" else "bin"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=KINDS)
    kinds = parser.parse_args().kinds
    require_tools({UV: "pip install uv"} | ({"git": "git-scm.com"} if "git" in kinds else {}))
    for kind in kinds:
        print(f"Installing from the {kind}", flush=True)
        with TemporaryDirectory() as folder:
            check(kind, Path(folder))


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
