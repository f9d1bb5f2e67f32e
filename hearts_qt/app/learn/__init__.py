"""Connects lessons and puzzles."""
