import importlib.util
import site
import sys
import sysconfig
from pathlib import Path

import project


def test_a_clone_whose_path_is_not_ascii_is_found_in_any_code_page(tmp_path, monkeypatch):
    clone = tmp_path.resolve() / "Zoë 心"
    script = project.write(clone / "run.py", (project.ROOT / "run.py").read_text("utf-8"))
    spec = importlib.util.spec_from_file_location("run", script)
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    packages = sysconfig.get_path("purelib", "venv", {"base": run.ENVIRONMENT})
    pointer = project.write(Path(packages, "_editable_impl_hearts_qt.pth"), str(clone))

    run.point_at_the_clone()

    monkeypatch.setattr(sys, "path", sys.path.copy())
    site.addsitedir(packages)
    assert pointer.read_bytes().isascii()
    assert Path(sys.path[-1]) == clone
