"""The card game Hearts, as a native desktop app."""

__version__ = "1.0.0"
