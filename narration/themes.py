"""A theme replaces some of a language's words."""

from dataclasses import dataclass, field
from pathlib import Path

from narration.catalogue import Catalogue

DEFAULT_THEME = "village"


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    words: dict[str, Catalogue] = field(default_factory=dict)  # by language


@dataclass(frozen=True)
class ThemeProblem:
    """Why a host's theme file was left out: a catalogue key and its facts."""

    key: str
    facts: dict[str, str]


def load_themes(folder: Path) -> tuple[dict[str, Theme], list[ThemeProblem]]:
    """Our themes and the host's own in `folder`. A theme's name is at `theme.name`."""
    return {DEFAULT_THEME: Theme(DEFAULT_THEME)}, []
