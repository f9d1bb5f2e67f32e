"""The link and QR code that bring friends to a table."""
