"""Finds the art, sounds, translations and weights that come with the app."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = _PACKAGE / "resource_files"
_ROOT = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


def resource_path(*parts: str) -> Path:
    """The path of a file under `resources/`, in a checkout or an installed app."""
    return _ROOT.joinpath(*parts)
