"""The review window, the comparison, and the commands that open them."""
