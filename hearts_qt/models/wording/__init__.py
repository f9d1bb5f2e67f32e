"""The words for what the lower layers give as values and codes."""
