"""A theme replaces some of a language's words.

A theme file has a table for each language. Ours are the folders beside this module, each one such
file in several parts; a host's theme is one file, and is checked before it is used.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from narration.catalogue import GENDER, NO_GENDER, Catalogue, entries, languages
from narration.encoding import text_of
from narration.swaps import Swaps
from narration.themes.checks import SWAP, Mistake, check_theme
from narration.themes.doubts import doubts
from narration.toml_limits import oversized_line

DEFAULT_THEME = "village"
NAME = "theme.name"
MOST_DOUBTS = 5  # for one file
MOST_BYTES = 256 * 1024


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    words: dict[str, Catalogue] = field(default_factory=dict)  # by language
    swaps: dict[str, Swaps] = field(default_factory=dict)  # by language


@dataclass(frozen=True)
class ThemeProblem:
    """What is wrong with a host's theme file: a catalogue key and its facts."""

    key: str
    facts: dict[str, str]


def load_themes(folder: Path) -> tuple[dict[str, Theme], list[ThemeProblem]]:
    """Our themes and the host's own in `folder`. A theme's name is at `theme.name`."""
    themes = dict(built_in_themes())
    problems = []
    for path in _theme_files(folder):
        theme_id = path.stem.lower()
        try:
            if not re.fullmatch(r"\w[\w -]{0,39}", theme_id):
                raise Mistake("file_name")
            if theme_id in themes:
                raise Mistake("taken", theme=theme_id)
            tables = _read(path)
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
    ours = {folder.name: _theme(folder.name, built_in_tables(folder)) for folder in folders}
    return {DEFAULT_THEME: Theme(DEFAULT_THEME), **ours}


def built_in_tables(folder: Path) -> dict[str, Any]:
    """Its files are read as one, so no two of them can claim a key."""
    return tomllib.loads("\n".join(p.read_text("utf-8") for p in sorted(folder.glob("*.toml"))))


def _theme_files(folder: Path) -> list[Path]:
    try:
        return sorted(
            path
            for path in folder.iterdir()
            if path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()
        )
    except OSError:
        return []


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise Mistake("too_big", most=MOST_BYTES // 1024)
        text = text_of(raw)
        if text is None:
            raise Mistake("encoding")
        if line := oversized_line(text):
            raise Mistake("long_line", line=line)
        return tomllib.loads(text)
    except OSError as error:
        raise Mistake("unreadable", reason=error.strerror) from None
    except (ValueError, RecursionError) as error:
        raise Mistake("not_toml", reason=error) from None


def _theme(theme_id: str, tables: Mapping[str, dict[str, Any]]) -> Theme:
    words = {
        language: _with_genders(
            entries({key: value for key, value in table.items() if key != SWAP})
        )
        for language, table in tables.items()
    }
    # Without a name in some language, it would be listed there under the plain catalogue's.
    name = next((texts[NAME] for texts in words.values() if NAME in texts), (theme_id,))
    return Theme(
        theme_id,
        {language: {NAME: name, **words.get(language, {})} for language in languages()},
        {language: Swaps(table[SWAP]) for language, table in tables.items() if table.get(SWAP)},
    )


def _with_genders(texts: Catalogue) -> Catalogue:
    """A renamed role must not keep the article of its old name."""
    renamed = (key.removesuffix("name") for key in texts if re.search(r"\.role\.\w+\.name$", key))
    return {**{card + GENDER: (NO_GENDER,) for card in renamed}, **texts}
