"""Runs the positions of lessons and puzzles."""
