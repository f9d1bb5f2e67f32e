"""What the app keeps on disk: the game in progress, and the history."""
