"""Languages that a host adds: `<code>.toml`, or a folder `<code>` of catalogue files.

At the start they are only listed. One is read when it is first used, and each of its texts is
checked when it is first rendered. The built-in words stand in for whatever is missing or wrong.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from babel import localedata

from narration.added.keys import checked_variants
from narration.catalogue import DEFAULT_LANGUAGE, Catalogue, add_languages, flatten
from narration.user_files import Mistake, is_toml, read_toml, visible

MOST_FILES = 100  # for one language

Fault = tuple[Path, Mistake]


@dataclass
class Reading:
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)  # by key
    faults: list[Fault] = field(default_factory=list)


def load_languages(folder: Path) -> None:
    add_languages({code: partial(_words, paths) for code, paths in find(folder)[0].items()})


def find(folder: Path) -> tuple[dict[str, list[Path]], list[Fault]]:
    """Each language's files by its code, and what is no language."""
    found: dict[str, list[Path]] = {}
    faults = []
    for path in visible(folder):
        code = path.stem.lower()
        files = list(islice(_toml_files(path), MOST_FILES + 1))
        if not files:
            faults.append((path, Mistake("no_files")))
        elif not (re.fullmatch("[a-z]{2,3}", code) and localedata.exists(code)):
            faults.append((path, Mistake("no_code")))
        elif code == DEFAULT_LANGUAGE:
            faults.append((path, Mistake("english")))
        elif len(files) > MOST_FILES:
            faults.append((path, Mistake("too_many", most=MOST_FILES)))
        else:
            found.setdefault(code, []).extend(files)
    return found, faults


def _toml_files(path: Path, depth: int = 3) -> Iterator[Path]:
    if is_toml(path):
        yield path
    for inner in visible(path) if depth else ():
        yield from _toml_files(inner, depth - 1)


def read(paths: list[Path]) -> Reading:
    reading = Reading()
    for path in paths:
        try:
            texts = list(flatten(read_toml(path)))
        except RecursionError as error:
            texts = []
            reading.faults.append((path, Mistake("not_toml", reason=error)))
        except Mistake as mistake:
            texts = []
            reading.faults.append((path, mistake))
        for key, value in texts:
            try:
                if key in reading.files:
                    raise Mistake("twice", key=key, first=reading.files[key].name)
                reading.words[key], reading.files[key] = checked_variants(key, value), path
            except Mistake as mistake:
                reading.faults.append((path, mistake))
    return reading


def _words(paths: list[Path]) -> Catalogue:
    return read(paths).words
