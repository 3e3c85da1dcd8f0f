"""One table: its seats, its pace and its store."""
