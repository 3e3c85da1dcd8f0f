"""The rules of every game: pure, and standard library only."""
