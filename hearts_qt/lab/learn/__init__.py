"""Mines puzzles from the bots' games."""
