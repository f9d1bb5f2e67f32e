"""Leads the player through lessons and puzzles."""
