"""Turns a key and its facts into text."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list

from narration.added.checks import mistake_in
from narration.catalogue import (
    DEFAULT_LANGUAGE,
    GENDER,
    GRAMMAR,
    NO_GENDER,
    added_words,
    catalogue,
    own_words,
)
from narration.templates import is_template, template
from narration.themes import Theme

LONGEST_THEMED = 4000  # characters, with room for the names of a full table


@dataclass(frozen=True, eq=False)
class Words:
    language: str = DEFAULT_LANGUAGE
    game: str = ""
    theme: Theme | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # by seat
    custom: Mapping[str, str] = field(default_factory=dict)  # a host's own texts by key, as is
    quoted: bool = False  # inside a host's template, from which no theme's template is run

    def variants(self, key: str) -> tuple[str, ...]:
        return self._themed(key) or catalogue(self.language).get(key, ())

    def has(self, key: str) -> bool:
        return key in self.custom or bool(self.variants(key))

    def text(self, key: str, facts: Mapping[str, Any] | None = None, variant: int = 0) -> str:
        if key in self.custom:
            return self.custom[key]
        if themed := self._themed(key):
            source = themed[variant % len(themed)]
            if not is_template(source):
                return source
            if (text := self._render_themed(source, facts or {})) is not None:
                return text.strip()
        variants = catalogue(self.language).get(key)
        if not variants:
            if themed:
                return ""
            raise KeyError(key)
        source = variants[variant % len(variants)]
        if is_template(source) and key in added_words(self.language):
            return self._render_added(key, source, facts or {}, variant)
        return self._render(source, facts or {})

    def _render(self, source: str, facts: Mapping[str, Any]) -> str:
        swaps = self.theme.swaps.get(self.language) if self.theme else None
        if not is_template(source):
            return swaps.apply(source) if swaps else source
        return template(source, swaps).render(facts, _words=self).strip()

    def _render_added(self, key: str, source: str, facts: Mapping[str, Any], variant: int) -> str:
        """No fault in an added language may stop a game: the built-in text speaks instead."""
        if mistake_in(self.language, key, source) is None:
            try:
                return self._quoting._render(source, facts)
            except Exception:
                if self.quoted:  # only the outermost text recovers, or a circle would never end
                    raise
        ours = own_words(self.language).get(key) or own_words(DEFAULT_LANGUAGE).get(key)
        return self._render(ours[variant % len(ours)], facts) if ours else facts.get("name", "")

    def _themed(self, key: str) -> tuple[str, ...]:
        return self.theme.words.get(self.language, {}).get(key, ()) if self.theme else ()

    def _render_themed(self, source: str, facts: Mapping[str, Any]) -> str | None:
        """None if the plain catalogue must speak instead: no fault in a theme may stop a game."""
        if not self.quoted:
            with suppress(Exception):
                text = template(source).render(facts, _words=self._quoting)
                if len(text) <= LONGEST_THEMED:
                    return text
        return None

    @cached_property
    def said(self) -> dict[object, str]:
        """For callers to keep rendered texts in, for as long as these words hold."""
        return {}

    @cached_property
    def _quoting(self) -> "Words":
        return replace(self, quoted=True)

    def name(self, seat: str, form: str = "") -> str:
        return self._inflected(self.names.get(seat, seat), form)

    def seat_names(self, seats: Iterable[str], form: str = "") -> str:
        return self._inflected(self.listed(map(self.name, seats)), form)

    def listed(self, items: Iterable[object]) -> str:
        return self._joined(items, "and")

    def either(self, items: Iterable[object]) -> str:
        return self._joined(items, "or")

    def _joined(self, items: Iterable[object], joint: Literal["and", "or"]) -> str:
        """Babel does not know that a joint may depend on the next word, as in "Ana e Inés"."""
        texts = [str(item) for item in items]
        if len(texts) > 1 and self.has(f"{GRAMMAR}.{joint}"):
            return f"{', '.join(texts[:-1])} {self._inflected(texts[-1], joint)}"
        return format_list(texts, "or" if joint == "or" else "standard", locale=self.language)

    def role(self, role: str, form: str = "") -> str:
        return self._inflected(self.text(f"{self.game}.role.{role}.name"), form, role)

    def roles(self, role: str, form: str = "") -> str:
        return self._inflected(self.text(f"{self.game}.role.{role}.plural"), form, role)

    def _inflected(self, name: str, form: str, role: str = "") -> str:
        """The name as the language's `grammar.<form>` puts it. A form's capital is passed on."""
        if not form:
            return name
        facts = {"name": name, "gender": self._gender(role)}
        text = self.text(f"{GRAMMAR}.{form.lower()}", facts)
        return text[:1].upper() + text[1:] if form[0].isupper() else text

    def _gender(self, role: str) -> str:
        card = f"{self.game}.role.{role}"
        known = f"{card}.name" not in self.custom and self.has(f"{card}.{GENDER}")
        return self.text(f"{card}.{GENDER}") if known else NO_GENDER

    def team(self, team: str) -> str:
        """A typed card's team is the host's own text."""
        key = f"{self.game}.team.{team}"
        return self.text(key) if self.has(key) else team

    def plural(
        self, count: int, one: str | None = None, other: str | None = None, **more: str
    ) -> str:
        """The form named by the count's CLDR category. `other` stands in for any not given."""
        if other is None:
            raise TypeError("plural needs the form `other`")
        form = {"one": one, **more}.get(Locale.parse(self.language).plural_form(count))
        return other if form is None else form
