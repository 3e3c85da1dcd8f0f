"""Loads the words of a language: every TOML file of its folder, as one table of dotted keys."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

WORDS = Path(__file__).parent / "words"
DEFAULT_LANGUAGE = "en"
PARTS = ("story", "teach", "say")  # of a spoken line, in the order in which they are told
# What a language may have beyond English's keys: `grammar.<form>`, and `<game>.role.<id>.gender`.
GRAMMAR = "grammar"
GENDER = "gender"
NO_GENDER = "none"  # a proper name, or one that a host made up: it takes no article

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


def entries(table: Mapping[str, object]) -> dict[str, tuple[str, ...]]:
    return {
        key: tuple(value) if isinstance(value, list) else (str(value),)
        for key, value in flatten(table)
    }


@cache
def own_words(language: str) -> Catalogue:
    """Raises ValueError if two of the language's files claim one key."""
    words: dict[str, tuple[str, ...]] = {}
    files: dict[str, Path] = {}
    for path in sorted((WORDS / language).rglob("*.toml")):
        for key, variants in entries(tomllib.loads(path.read_text(encoding="utf-8"))).items():
            if key in files:
                raise ValueError(f"The key {key} is in both {files[key]} and {path}.")
            words[key], files[key] = variants, path
    return words


@cache
def catalogue(language: str) -> Catalogue:
    """A key that the language lacks falls back to English."""
    return {**own_words(DEFAULT_LANGUAGE), **own_words(language)}
