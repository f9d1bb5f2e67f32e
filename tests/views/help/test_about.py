from importlib import metadata

from PySide6.QtCore import Qt

from hearts_qt import __version__
from hearts_qt.views.help import licences
from hearts_qt.views.help.about import AboutDialog


def test_it_shows_the_version_and_the_licence_of_each_component(qtbot):
    dialog = AboutDialog()
    qtbot.addWidget(dialog)
    assert __version__ in dialog.ui.title.text()
    assert not dialog.ui.icon.pixmap().isNull()
    assert "Permission is hereby granted" in dialog.ui.licence.toPlainText()
    (numpy,) = dialog.ui.components.findItems("numpy", Qt.MatchFlag.MatchExactly)
    dialog.ui.components.setCurrentItem(numpy)
    assert "NumPy Developers" in dialog.ui.licence.toPlainText()


def test_indirect_dependencies_are_listed_and_development_tools_are_not():
    found = {component.name: component for component in licences.components()}
    assert {"Python", "Qt", "shiboken6", "miniaudio", "cffi"} <= set(found)
    assert not {"pytest", "torch"} & set(found)
    assert all(component.licence for component in found.values())


def test_an_installer_can_supply_the_texts_without_any_metadata(monkeypatch, tmp_path):
    def not_installed(name):
        raise metadata.PackageNotFoundError(name)

    (tmp_path / "licences" / "numpy").mkdir(parents=True)
    (tmp_path / "licences" / "numpy" / "LICENSE").write_text("for numpy")
    (tmp_path / "licences" / "Qt.txt").write_text("for Qt")
    monkeypatch.setattr(licences, "resource_path", tmp_path.joinpath)
    monkeypatch.setattr(metadata, "distribution", not_installed)
    texts = {component.name: component.text() for component in licences.components()}
    assert (texts["Qt"], texts["numpy"]) == ("for Qt", "for numpy")
