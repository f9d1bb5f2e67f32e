"""Trains the network by self-play. Needs PyTorch, so nothing else imports this eagerly."""
