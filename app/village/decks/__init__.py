"""Decks and custom roles as hosts type, save and share them."""
