import re
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from hearts_qt.controllers.settings.window_preferences import LANGUAGE
from hearts_qt.translation import CONTEXT, tr, translate_with

ROOT = Path(__file__).parents[2]
LANGUAGES = [language for language in LANGUAGE.options if language != LANGUAGE.default]
FOREIGN = [language for language in LANGUAGES if language != "en"]


def catalogue(language):
    return ROOT / "resources" / "translations" / f"hearts_{language}.ts"


def read(file):
    """Maps a context, a source text and a meaning to its translation: two forms for a plural."""
    texts = {}
    for context in ET.parse(file).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation.findall("numerusform") or [translation]]
            is_finished = all(forms) and "type" not in translation.attrib
            key = context.findtext("name"), message.findtext("source"), message.findtext("comment")
            texts[key] = forms if is_finished else []
    return texts


def pairs(language):
    texts = read(catalogue(language))
    return [(source, form) for (_, source, _), forms in texts.items() for form in forms]


def mnemonics(text):
    return re.findall(r"&(\w)", text.lower())


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    """Copies of the catalogues, brought up to date with the present code."""
    folder = tmp_path_factory.mktemp("translations")
    copies = {language: shutil.copy(catalogue(language), folder) for language in LANGUAGES}
    command = [sys.executable, ROOT / "packaging" / "update_translations.py", *copies.values()]
    subprocess.run(command, check=True)
    return {language: read(copy) for language, copy in copies.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_missing_unfinished_or_obsolete(updated, language):
    shipped, needed = read(catalogue(language)), updated[language]

    assert needed
    assert [key for key in needed if not shipped.get(key)] == []
    assert [key for key in shipped if key not in needed] == []


def test_the_code_asks_for_texts_in_only_one_way():
    files = (file for file in (ROOT / "hearts_qt").rglob("*.py") if file.parent.name != "forms")
    other_way = re.compile(r"\.tr\(|Application\.translate\(")
    assert [f.name for f in files if other_way.search(f.read_text("utf-8"))] == []


@pytest.mark.parametrize("language", FOREIGN)
def test_the_running_code_finds_every_text(qapp, language):
    translator = QTranslator()
    assert translator.load(str(catalogue(language).with_suffix(".qm")))
    texts = {
        key[1:]: forms for key, forms in read(catalogue(language)).items() if key[0] == CONTEXT
    }
    qapp.installTranslator(translator)
    translate_with(qapp.translate)
    try:
        found = {key: tr(*key, n=2) if forms[1:] else tr(*key) for key, forms in texts.items()}
    finally:
        qapp.removeTranslator(translator)
    assert texts
    assert found == {key: forms[-1].replace("%n", "2") for key, forms in texts.items()}


def test_every_plural_has_both_english_forms(updated):
    plurals = {key for key in updated["de"] if re.search(r"%n|\(s\)", key[1])}

    assert plurals == {key for key, forms in updated["en"].items() if len(forms) == 2}
    assert [form for _, form in pairs("en") if "(s)" in form] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_the_placeholders_and_the_mnemonic_of_its_source(language):
    def marks(text):
        return Counter(re.findall(r"\{\w*\}|[{}&]|%n|\*\.\w+", text)), len(mnemonics(text))

    assert [form for source, form in pairs(language) if marks(form) != marks(source)] == []


@pytest.mark.parametrize("language", FOREIGN)
def test_a_catalogue_says_that_it_is_model_translated(language):
    assert "model-translated" in catalogue(language).read_text("utf-8").partition("<TS ")[0]


def texts_shown_together(form):
    """Those of each menu and each tab, the latter with whatever surrounds the tabs."""

    def label(element):
        return element.findtext("property[@name='text']/string") or element.findtext(
            "*[@name='title']/string", ""
        )

    named = {each.get("name"): each for each in (*form.iter("widget"), *form.iter("action"))}
    if menus := [each for each in form.iter("widget") if each.get("class").startswith("QMenu")]:
        entries = ([entry.get("name") for entry in menu.findall("addaction")] for menu in menus)
        return [[label(named[name]) for name in names if name in named] for names in entries]
    tabs = form.findall(".//widget[@class='QTabWidget']/widget")
    pages = [list(tab.iter("widget"))[1:] for tab in tabs]
    around = [each for each in named.values() if not any(each in page for page in pages)]
    return [[label(each) for each in around + page] for page in pages or [[]]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_mnemonic_is_used_twice_in_a_menu_or_on_a_page(language):
    texts = read(catalogue(language))
    letters = Counter()
    for file in (ROOT / "ui").glob("*.ui"):
        form = ET.parse(file).getroot()
        for place, sources in enumerate(texts_shown_together(form)):
            for source in sources:
                (text,) = texts.get((form.findtext("class"), source, None)) or [source]
                letters.update((file.name, place, letter) for letter in mnemonics(text))

    assert letters
    assert [where for where, count in letters.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_panel_on_the_table_uses_a_mnemonic_of_the_menu_bar(language):
    texts = read(catalogue(language))

    def letters(file):
        form = ET.parse(file).getroot()
        name, sources = form.findtext("class"), texts_shown_together(form)[0]
        shown = ((texts.get((name, source, None)) or [source])[0] for source in sources)
        return {letter: text for text in shown for letter in mnemonics(text)}

    menu_bar = letters(ROOT / "ui" / "main_window.ui")
    panels = [letters(file) for file in (ROOT / "ui").glob("*_panel.ui")]
    assert len(menu_bar) == 5
    assert [panel[letter] for panel in panels for letter in panel if letter in menu_bar] == []
