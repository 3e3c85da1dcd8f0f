"""Loads the words of a language: every TOML file of its folder, as one table of dotted keys."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from babel import Locale

WORDS = Path(__file__).parent / "words"
DEFAULT_LANGUAGE = "en"
LANGUAGE_NAME = "language.name"
PARTS = ("story", "teach", "say")  # of a spoken line, in the order in which they are told
# What a language may have beyond English's keys: `grammar.<form>`, and `<game>.role.<id>.gender`.
GRAMMAR = "grammar"
GENDER = "gender"
NO_GENDER = "none"  # a proper name, or one that a host made up: it takes no article

Catalogue = Mapping[str, tuple[str, ...]]  # a key's variants; most keys have one

_added: dict[str, Callable[[], Catalogue]] = {}


def add_languages(readers: Mapping[str, Callable[[], Catalogue]]) -> None:
    """The host's languages, in place of any earlier ones. It belongs at a command's start."""
    if readers or _added:
        _added.clear()
        _added.update(readers)
        for cached in (languages, added_words, catalogue):
            cached.cache_clear()


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({*_added, *(folder.name for folder in WORDS.iterdir() if folder.is_dir())}))


@cache
def language_name(language: str) -> str:
    """In itself. Every phone lists them all, so no whole catalogue is read for it."""
    if (WORDS / language).is_dir():
        return _file(WORDS / language / "village.toml")[LANGUAGE_NAME][0]
    return (Locale(language).get_language_name() or language).capitalize()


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


def _file(path: Path) -> Catalogue:
    return entries(tomllib.loads(path.read_text(encoding="utf-8")))


def own_files(language: str) -> dict[str, str]:
    """For each built-in key, the name of its file."""
    folder = WORDS / language
    paths = sorted(folder.rglob("*.toml"))
    return {key: path.relative_to(folder).as_posix() for path in paths for key in _file(path)}


@cache
def own_words(language: str) -> Catalogue:
    """Raises ValueError if two of the language's files claim one key."""
    words: dict[str, tuple[str, ...]] = {}
    files: dict[str, Path] = {}
    for path in sorted((WORDS / language).rglob("*.toml")):
        for key, variants in _file(path).items():
            if key in files:
                raise ValueError(f"The key {key} is in both {files[key]} and {path}.")
            words[key], files[key] = variants, path
    return words


@cache
def added_words(language: str) -> Catalogue:
    return _added[language]() if language in _added else {}


@cache
def catalogue(language: str) -> Catalogue:
    """A key that the language lacks falls back to English."""
    return {**own_words(DEFAULT_LANGUAGE), **own_words(language), **added_words(language)}
