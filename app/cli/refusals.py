"""Turns a refusal into the one plain sentence with which a command stops."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from app.games.core import Refusal
from narration.render import Words


@contextmanager
def plain_refusals(words: Words | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = (words or Words()).text(refusal.phrase.key, refusal.facts)
        raise click.ClickException(message) from None
