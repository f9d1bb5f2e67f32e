from PySide6.QtCore import QStandardPaths

from hearts_qt.views.art.installed_decks import installed_decks

INDEX = b"[KDE Backdeck]\nName=Harbour\nName[de]=Hafen\nPreview=a.png\n"


def test_installed_decks_are_listed_by_title_with_namesakes_told_apart(tmp_path, monkeypatch):
    files = {
        "carddecks/svg-a/deck.svgz": b"",
        "carddecks/svg-a/index.desktop": INDEX,
        "carddecks/svg-b/zebra.svg": b"",
        "carddecks/svg-b/index.desktop": b"\xff broken",
        "aisleriot/cards/harbour.svgz": b"",
        "aisleriot/cards/big_top.svg": b"",
        "aisleriot/cards/big_top.svg.bak": b"",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    folders = [str(tmp_path), str(tmp_path), str(tmp_path / "absent")]
    monkeypatch.setattr(QStandardPaths, "standardLocations", lambda _: folders)
    assert [(title, path.name) for title, path, _ in installed_decks()] == [
        ("Big Top", "big_top.svg"),
        ("Harbour (GNOME)", "harbour.svgz"),
        ("Harbour (KDE)", "deck.svgz"),
        ("Zebra", "zebra.svg"),
    ]
    previews = [deck.preview and deck.preview.name for deck in installed_decks()]
    assert previews == [None, None, "a.png", None]
