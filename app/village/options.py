"""The options that belong to the table rather than to one game."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from app.games.core import Game, Option
from app.games.core.extras import HasPractice
from narration.catalogue import DEFAULT_LANGUAGE, languages
from narration.teller import LENGTHS
from narration.themes import DEFAULT_THEME

MOST_SEATS = 75

TABLE_OPTIONS = (
    Option("max_players", 15, low=3, high=MOST_SEATS),
    Option("lean", False),
    Option("buzz", "alike", ("alike", "personal", "off")),
    Option("game_minutes", 0, high=24 * 60, group="time", live=True),
    Option("theme", DEFAULT_THEME, group="voice"),
    Option("length", LENGTHS[0], LENGTHS, group="voice", suggested="teaching"),
    Option("language", DEFAULT_LANGUAGE, languages(), group="voice"),
    Option("voice", "", group="voice"),
    Option("rate", 1.0, low=0.5, high=2, group="voice"),
    Option("quiet_night", False, group="voice", live=True),
)
PRACTICE = Option("practice", False, group="main")


def declared_options(rules: Game[Any], themes: Collection[str]) -> tuple[Option, ...]:
    """The game's options and the table's. A game may declare one of the table's its own way."""
    own = {option.id for option in rules.options}
    practice = (PRACTICE,) if isinstance(rules, HasPractice) else ()
    # These two depend on the data folder.
    offered = {"theme": tuple(themes), "language": languages()}
    return (
        rules.options
        + practice
        + tuple(
            replace(option, values=offered[option.id]) if option.id in offered else option
            for option in TABLE_OPTIONS
            if option.id not in own
        )
    )
