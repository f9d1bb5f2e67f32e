"""What a client that holds no rule is told, in its own language."""
