"""Which keys an added language may have, and what may stand at them."""

from narration.catalogue import DEFAULT_LANGUAGE, GRAMMAR, catalogue
from narration.themes.checks import PLURAL_FORMS, is_known, is_optional, variants_of
from narration.user_files import Mistake

MOST_CHARACTERS = 2000
MOST_VARIANTS = 200
# Of these a language has as many as it needs, whatever English has.
FREE = (f"{GRAMMAR}.", "decks.alias.", "decks.akin.", "decks.side.", "decks.title.")


def plural_forms_of(key: str) -> list[str]:
    """A page's script chooses among keys such as `ui.common.minutes.few`. Else empty."""
    counted, _, form = key.rpartition(".")
    ours = catalogue(DEFAULT_LANGUAGE)
    counts = f"{counted}.one" in ours and f"{counted}.other" in ours
    if key.startswith("ui.") and form in PLURAL_FORMS and counts:
        return [f"{counted}.{form}" for form in PLURAL_FORMS]
    return []


def checked_variants(key: str, value: object) -> tuple[str, ...]:
    if not (is_known(key) or plural_forms_of(key) or key.startswith(FREE)):
        raise Mistake("unknown_key", key=key)
    variants = variants_of(key, value)
    if len(variants) > MOST_VARIANTS or max(map(len, variants)) > MOST_CHARACTERS:
        raise Mistake("too_long", key=key, most=MOST_CHARACTERS, variants=MOST_VARIANTS)
    may_be_blank = is_optional(key) or "" in catalogue(DEFAULT_LANGUAGE).get(key, ())
    if not (may_be_blank or all(source.strip() for source in variants)):
        raise Mistake("blank", key=key)
    return variants
