import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from hearts_qt.app.language import chosen_language, install_language
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.settings.preferences import SHOW_GAME_LOG
from hearts_qt.controllers.settings.window_preferences import LANGUAGE
from tests.games import case


@pytest.fixture
def speak(qapp):
    locale, translators = QLocale(), []
    yield lambda language: translators.extend(install_language(qapp, language))
    for translator in translators:
        qapp.removeTranslator(translator)
    QLocale.setDefault(locale)


@pytest.mark.parametrize(
    ("system", "setting", "title", "cancel"),
    [
        ("de_AT", "system", "Einstellungen", "Abbrechen"),
        ("fr_CA", "system", "Paramètres", "Annuler"),
        ("es_MX", "system", "Configuración", "Cancelar"),
        ("ja_JP", "system", "Settings", "Cancel"),
        ("de_DE", "fr", "Paramètres", "Annuler"),
        ("de_DE", "en", "Settings", "Cancel"),
    ],
)
def test_the_app_and_qt_follow_the_systems_language_unless_one_is_set(
    speak, launch, monkeypatch, system, setting, title, cancel
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    settings = open_settings()
    settings.set(LANGUAGE, setting)
    speak(chosen_language(settings))

    person = launch("--deal", 7)
    person.window.ui.settings.trigger()

    (dialog,) = person.dialogs()
    buttons = dialog.findChild(QDialogButtonBox)
    assert dialog.windowTitle() == title
    assert buttons.buttonRole(person.button(cancel)) == QDialogButtonBox.ButtonRole.RejectRole


@pytest.mark.parametrize(
    ("language", "first_prompt", "next_round"),
    [
        ("de", "Wähle 3 Karten zum Schieben an West.", "Nächste Runde"),
        ("fr", "Choisissez 3 cartes à donner à Ouest.", "Manche suivante"),
        ("es", "Elige 3 cartas para pasar a Oeste.", "Siguiente ronda"),
    ],
)
def test_a_round_is_played_in_each_language(speak, launch, language, first_prompt, next_round):
    speak(language)
    person = launch("--deal", 7)
    person.wait_to_be_asked()
    assert first_prompt in person.prompt

    person.play_until(lambda: person.core.panels.shown is not None)
    person.press_button(next_round)
    person.wait_to_be_asked()

    assert (person.view.round_number, len(person.hand.rows)) == (2, 13)


@pytest.mark.parametrize("width", [560, 1280])
def test_the_score_sheet_tells_of_a_moon_in_german_and_stays_on_the_table(speak, launch, width):
    speak("de")
    person = launch("--deal", 7, chosen={SHOW_GAME_LOG: True})
    person.window.resize(width, 600)
    person.sit_down_to(case("moon-choice-owed").game)
    person.play_until(lambda: person.core.panels.shown is not None)

    panel = person.core.panels.shown
    sheet = panel.ui.sheet
    assert "Durchmarsch" in "".join(sheet.model().index(0, each).data() for each in range(4))
    assert panel.rect().contains(panel.frame.geometry())
    assert panel.frame.contentsRect().contains(sheet.geometry())
    for button in (panel.ui.review, panel.ui.go_on):
        assert button.width() >= button.sizeHint().width()
