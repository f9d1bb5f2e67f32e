"""Checks that every resource loads, through the loader that the app uses for it."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtGui import QImageReader

from hearts_qt.app.language import install_language
from hearts_qt.controllers.settings.window_preferences import LANGUAGE
from hearts_qt.resources import resource_path


def check_resources() -> str:
    files = sorted(file for file in resource_path().rglob("*") if file.is_file())
    if not files:
        raise FileNotFoundError(resource_path())
    for file in files:
        try:
            _LOADERS.get(file.suffix, Path.read_bytes)(file)
        except Exception as error:
            raise ValueError(f"{file} does not load: {error}") from error
    return f"{len(files)} load"


def check_languages() -> str:
    application = QCoreApplication.instance()
    assert application is not None
    locale = QLocale()
    languages = [language for language in LANGUAGE.options if language != LANGUAGE.default]
    for language in languages:
        translators = install_language(application, language)
        loaded = {Path(translator.filePath()).stem for translator in translators}
        for translator in translators:
            application.removeTranslator(translator)
        QLocale.setDefault(locale)
        if missing := {f"hearts_{language}", f"qtbase_{language}"} - loaded:
            raise FileNotFoundError(f"no translation {' or '.join(sorted(missing))}.qm")
    return f"{', '.join(languages)} load, for Hearts and for Qt"


def check_page() -> str:
    """What a hosted table serves to its guests' browsers."""
    from hearts_qt.server.connections.page_files import read_page_files

    files = read_page_files()
    codes = (code for code in LANGUAGE.options if code != LANGUAGE.default)
    if missing := {"/", *(f"/texts/{code}.json" for code in codes)} - set(files):
        raise FileNotFoundError(f"the page lacks {', '.join(sorted(missing))}")
    return f"{len(files)} files are ready to serve"


def _load_picture(file: Path) -> None:
    reader = QImageReader(str(file))
    if reader.read().isNull():
        raise ValueError(reader.errorString())


def _load_sound(file: Path) -> None:
    """`play` logs a warning for a bad file, which fails the check."""
    from hearts_qt.views.feedback.sound_output import SoundOutput

    with closing(SoundOutput(["NULL"])) as output:
        output.play(str(file), gain=0)


def _load_translation(file: Path) -> None:
    if not QTranslator().load(str(file)):
        raise ValueError("Qt refuses it")


def _load_weights(file: Path) -> None:
    from hearts_qt.bots.neural.network import LAYERS
    from hearts_qt.bots.neural.styles import STYLE_LAYERS, STYLES_FILE
    from hearts_qt.bots.neural.weights import read_weights

    read_weights(file, STYLE_LAYERS if file.name == STYLES_FILE else LAYERS)


def _load_puzzles(file: Path) -> None:
    from hearts_qt.bots.learn.puzzle_file import read_puzzle_file

    read_puzzle_file(file)


_LOADERS: dict[str, Callable[[Path], object]] = {
    ".jsonl": _load_puzzles,
    ".npz": _load_weights,
    ".png": _load_picture,
    ".qm": _load_translation,
    ".svg": _load_picture,
    ".wav": _load_sound,
}
