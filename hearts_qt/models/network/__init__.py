"""Network play in words and rows: seats, chat, found tables, and keeping up."""
