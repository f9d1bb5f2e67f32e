"""The database of past games, and what is read from it."""
