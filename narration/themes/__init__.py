"""A theme replaces some of a language's words.

A theme file has a table for each language. Ours are the folders beside this module, each one such
file in several parts; a host's theme is one file, and is checked before it is used.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from narration.catalogue import DEFAULT_LANGUAGE, GENDER, NO_GENDER, Catalogue, entries, languages
from narration.swaps import Swaps
from narration.themes.checks import SWAP, check_theme
from narration.themes.doubts import doubts
from narration.user_files import Mistake, is_toml, read_toml, visible

DEFAULT_THEME = "village"
NAME = "theme.name"
MOST_DOUBTS = 5  # for one file

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    words: Mapping[str, Catalogue] = field(default_factory=dict)  # by language
    swaps: Mapping[str, Swaps] = field(default_factory=dict)  # by language


@dataclass(frozen=True)
class ThemeProblem:
    """What is wrong with a host's theme file: a catalogue key and its facts."""

    key: str
    facts: dict[str, str]


class _ByLanguage(Mapping[str, T]):
    """Reads a language's part when it is first asked for, so that more of them slow no start."""

    def __init__(self, read: Callable[[str], T | None]) -> None:
        self._read = cache(read)

    def __getitem__(self, language: str) -> T:
        if (part := self._read(language)) is None:
            raise KeyError(language)
        return part

    def __iter__(self) -> Iterator[str]:
        return (language for language in languages() if language in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def load_themes(folder: Path) -> tuple[dict[str, Theme], list[ThemeProblem]]:
    """Our themes and the host's own in `folder`. A theme's name is at `theme.name`."""
    themes = dict(built_in_themes())
    problems = []
    for path in filter(is_toml, visible(folder)):
        theme_id = path.stem.lower()
        try:
            if not re.fullmatch(r"\w[\w -]{0,39}", theme_id):
                raise Mistake("file_name")
            if theme_id in themes:
                raise Mistake("taken", theme=theme_id)
            tables = read_toml(path)
            check_theme(tables)
            themes[theme_id] = _theme(theme_id, tables)
            found = list(islice(doubts(themes[theme_id].words), MOST_DOUBTS))
        except Mistake as mistake:
            found = [mistake]
        for each in found:
            facts = {"file": path.name, **each.facts}
            problems.append(ThemeProblem(f"theme.problem.{each.code}", facts))
    return themes, problems


@cache
def built_in_themes() -> Mapping[str, Theme]:
    folders = sorted({path.parent for path in Path(__file__).parent.glob("*/*.toml")})
    return {DEFAULT_THEME: Theme(DEFAULT_THEME), **{f.name: _built_in(f) for f in folders}}


def _built_in(folder: Path) -> Theme:
    @cache
    def table(language: str) -> dict[str, Any]:
        found: dict[str, Any] = built_in_tables(folder, language).get(language, {})
        return found

    def words(language: str) -> Catalogue:
        return _texts(table(language)) or {NAME: _texts(table(DEFAULT_LANGUAGE))[NAME]}

    return Theme(folder.name, _ByLanguage(words), _ByLanguage(lambda code: _swaps(table(code))))


def built_in_tables(folder: Path, language: str = "") -> dict[str, Any]:
    """Its files, whose names begin with their language, are read as one: no two can claim a key."""
    paths = sorted(folder.glob(f"{language}*.toml"))
    return tomllib.loads("\n".join(path.read_text("utf-8") for path in paths))


def _theme(theme_id: str, tables: Mapping[str, dict[str, Any]]) -> Theme:
    words = {language: _texts(table) for language, table in tables.items()}
    # Without a name in some language, it would be listed there under the plain catalogue's.
    name = next((texts[NAME] for texts in words.values() if NAME in texts), (theme_id,))
    return Theme(
        theme_id,
        {language: {NAME: name, **words.get(language, {})} for language in languages()},
        {language: swaps for language, table in tables.items() if (swaps := _swaps(table))},
    )


def _swaps(table: Mapping[str, Any]) -> Swaps | None:
    return Swaps(table[SWAP]) if table.get(SWAP) else None


def _texts(table: Mapping[str, Any]) -> Catalogue:
    texts = entries({key: value for key, value in table.items() if key != SWAP})
    # A renamed role must not keep the article of its old name.
    renamed = (key.removesuffix("name") for key in texts if re.search(r"\.role\.\w+\.name$", key))
    return {**{card + GENDER: (NO_GENDER,) for card in renamed}, **texts}
