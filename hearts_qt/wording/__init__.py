"""The texts that both the window and the server need. They do not import Qt."""
