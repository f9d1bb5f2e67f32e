"""Network play: the connection, the seat at a remote table, hosting and discovery."""
