"""Adds a word on what really happened to the last line of a game."""

import logging
from dataclasses import replace

from app.village.draft import Draft, told
from app.village.store import Store


def add_epilogue(draft: Draft, store: Store) -> None:
    """Does nothing unless the draft has just ended the game."""
    match = draft.record.match
    if not match or not draft.played or draft.running:
        return
    events = [event for _, event in store.events(match.id)]
    events += [event for played in draft.played for event in played.events]
    try:
        epilogue, heard = told(draft.scene, draft.scene.rules.recap(events).epilogue)
    except Exception:
        # A game must be able to end without one. It is over, so the log gives nothing away.
        logging.getLogger("nightcaller").exception("The epilogue has a fault. Please report it:")
        return
    line = draft.record.line
    draft.edit(line=replace(line, script=line.script + epilogue), heard=heard)
