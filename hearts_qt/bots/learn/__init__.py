"""Puzzles: what one is, the test of its fairness, and those that come with the app."""
