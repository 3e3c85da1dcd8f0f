"""Logs a fault without what it was about."""

import logging
import traceback

log = logging.getLogger("nightcaller")


def log_fault(error: BaseException) -> None:
    """An exception's message may hold a role or a name, so only its kind and place are shown."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("Nightcaller has a fault (%s). Please report it:\n%s", type(error).__name__, frames)
