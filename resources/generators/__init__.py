"""Draws the art and synthesises the sounds. Run `python -m resources.generators`."""
