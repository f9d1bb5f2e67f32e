"""The messages that the app and the server exchange."""
