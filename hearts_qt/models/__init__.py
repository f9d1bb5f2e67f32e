"""Playback, and the item models that it feeds."""
