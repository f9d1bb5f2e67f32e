"""Card faces, card backs and tables, rendered to images on demand."""
