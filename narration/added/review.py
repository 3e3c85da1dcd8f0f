"""What the doctor says of an added language: how much of it is there, and what is wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale

from narration.added import Fault, read
from narration.added.checks import mistake_in
from narration.added.keys import FREE, plural_forms_of
from narration.catalogue import DEFAULT_LANGUAGE, LANGUAGE_NAME, catalogue, own_files, own_words
from narration.templates import is_template
from narration.themes.doubts import text_doubts
from narration.user_files import Mistake, nearest

MOST_HINTS = 20  # looking for the nearest key is slow, and one wrong header spoils many


@dataclass(frozen=True)
class Review:
    wanted: Counter[str]  # how many texts each English file has
    missing: dict[str, list[str]]  # the keys at which English stands in, by its file
    unchanged: int  # how many texts are the same as the English, as in a fresh copy
    faults: list[Fault]  # these texts are not used
    doubts: list[Fault]  # these are


def review(language: str, paths: list[Path]) -> Review:
    """Of a language that has been loaded."""
    reading = read(paths)
    faults = [*map(_with_hint, reading.faults[:MOST_HINTS]), *reading.faults[MOST_HINTS:]]
    sound, doubts = set(own_words(language)), []
    for key, variants in reading.words.items():
        found = (mistake_in(language, key, text) for text in variants if is_template(text))
        if mistake := next(filter(None, found), None):
            faults.append((reading.files[key], mistake))
        else:
            sound.add(key)
            unmeant = (*text_doubts(key, key, variants), *_lacking_forms(language, key))
            doubts += [(reading.files[key], doubt) for doubt in unmeant]
    wanted: Counter[str] = Counter()
    missing: dict[str, list[str]] = {}
    for key, file in _to_translate().items():
        wanted[file] += 1
        if key not in sound:
            missing.setdefault(file, []).append(key)
    english = own_words(DEFAULT_LANGUAGE)
    unchanged = sum(reading.words.get(key) == english[key] for key in _to_translate())
    return Review(wanted, missing, unchanged, faults, doubts)


@cache
def _to_translate() -> dict[str, str]:
    files = own_files(DEFAULT_LANGUAGE).items()
    return {key: file for key, file in files if key != LANGUAGE_NAME and not key.startswith(FREE)}


def _with_hint(fault: Fault) -> Fault:
    path, mistake = fault
    if mistake.code != "unknown_key":
        return fault
    key = mistake.facts["key"]
    return path, Mistake("unknown_key", key=key, nearest=nearest(key, catalogue(DEFAULT_LANGUAGE)))


def _lacking_forms(language: str, key: str) -> Iterator[Mistake]:
    """The forms that whole numbers at a table need, and in which `other` would be wrong."""
    if key.endswith(".other") and plural_forms_of(key):
        counted, form_of = key.removesuffix(".other"), Locale.parse(language).plural_form
        needed = dict.fromkeys(map(form_of, range(101)))
        if lacking := [form for form in needed if f"{counted}.{form}" not in catalogue(language)]:
            yield Mistake("lacks_forms", key=counted, forms=", ".join(lacking))
