"""Werewolf: a stored agenda of steps, which ask the roles in `roles/` what they do."""
