"""The help and about dialogs."""
