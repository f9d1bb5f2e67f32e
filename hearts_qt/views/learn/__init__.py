"""The Learn window, and the teacher's strip above the table."""
