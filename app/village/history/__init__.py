"""Finished games: their recaps, the scoreboard and exports."""
