"""Reads a TOML file that a host wrote: a theme, or part of a language."""

import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from narration.encoding import text_of
from narration.toml_limits import oversized_line

MOST_BYTES = 256 * 1024


class Mistake(Exception):
    """Its words are at `theme.problem.<code>`, or for a language at `doctor.language.<code>`."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = {name: str(value)[:200] for name, value in facts.items()}


def read_toml(path: Path) -> dict[str, Any]:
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


def visible(folder: Path) -> list[Path]:
    """What is in the folder, without the hidden files that an editor or a Mac leaves there."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and path.is_file()


def nearest(wanted: str, known: Iterable[str]) -> str:
    return "".join(get_close_matches(wanted[:100], list(known), 1))
