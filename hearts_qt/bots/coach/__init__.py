"""Hints, the review of a round, and the comparison of a game with a bot in the same seat."""
