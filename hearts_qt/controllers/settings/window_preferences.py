"""The settings that the first frame needs. Unlike the others, they load without the rules."""

from hearts_qt.controllers.settings.kinds import Choice, Number, StyleSetting, Switch, Text

LANGUAGE = Choice("app/language", "system", ("system", "en", "de", "es", "fr"))
WINDOW_GEOMETRY = Text("app/window_geometry")
SHOW_TOOLBAR = Switch("app/show_toolbar", True)
# In pixels, or 0 until the player drags a side panel.
PANEL_WIDTH = Number("app/panel_width", 0, range(10_000))
TABLE_STYLE = StyleSetting(
    "appearance/table",
    "felt",
    ("felt", "classic", "high-contrast", "ocean", "burgundy", "slate", "walnut"),
)
