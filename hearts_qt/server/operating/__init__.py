"""What an operator can ask of a running server, from its own machine."""
