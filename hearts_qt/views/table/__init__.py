"""The felt, and all that lies on it."""
