"""Builds the objects and connects them; nothing else does."""
