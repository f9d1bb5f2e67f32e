"""The `hearts-lab` command."""
