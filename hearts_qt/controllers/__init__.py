"""Qt objects that run games and hold the settings."""
