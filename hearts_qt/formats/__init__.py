"""Game files, and the JSON form of what a seat knows."""
