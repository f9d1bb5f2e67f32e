"""The dialogs of network play, and what a network table adds to the window."""
