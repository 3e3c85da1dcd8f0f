"""Loads the words of a language: every TOML file of its folder, as one table of dotted keys."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

WORDS = Path(__file__).parent / "words"
DEFAULT_LANGUAGE = "en"

Catalogue = Mapping[str, tuple[str, ...]]  # a key's variants; most keys have one


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in WORDS.iterdir() if folder.is_dir()))


def flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


@cache
def catalogue(language: str) -> Catalogue:
    """A key that the language lacks falls back to English."""
    entries = {} if language == DEFAULT_LANGUAGE else dict(catalogue(DEFAULT_LANGUAGE))
    for path in sorted((WORDS / language).rglob("*.toml")):
        for key, value in flatten(tomllib.loads(path.read_text(encoding="utf-8"))):
            entries[key] = tuple(value) if isinstance(value, list) else (str(value),)
    return entries
