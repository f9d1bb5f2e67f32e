"""The history and its statistics as item models."""
