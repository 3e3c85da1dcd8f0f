"""Turns a key and its facts into text.

Catalogue texts are Jinja templates, run in a sandbox. Facts are only ever values, so a player's
name is never read as a template. Filters:

    seat | name            seats | names            items | listed          items | either
    role | role            role | roles             team | team             n | plural("a", "b")
    key | word             (the text of another key)
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from jinja2 import StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from narration.catalogue import DEFAULT_LANGUAGE, catalogue
from narration.themes import Theme


@dataclass(frozen=True, eq=False)
class Words:
    language: str = DEFAULT_LANGUAGE
    game: str = ""
    theme: Theme | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # by seat
    custom: Mapping[str, str] = field(default_factory=dict)  # a host's own texts by key, as is

    def variants(self, key: str) -> tuple[str, ...]:
        themed = self.theme.words.get(self.language, {}) if self.theme else {}
        return themed.get(key) or catalogue(self.language).get(key, ())

    def has(self, key: str) -> bool:
        return key in self.custom or bool(self.variants(key))

    def text(self, key: str, facts: Mapping[str, Any] | None = None, variant: int = 0) -> str:
        if key in self.custom:
            return self.custom[key]
        variants = self.variants(key)
        if not variants:
            raise KeyError(key)
        source = variants[variant % len(variants)]
        if "{{" not in source and "{%" not in source:
            return source
        return template(source).render(facts or {}, _words=self).strip()

    def name(self, seat: str) -> str:
        return self.names.get(seat, seat)

    def seat_names(self, seats: Iterable[str]) -> str:
        return self.listed(map(self.name, seats))

    def listed(self, items: Iterable[object]) -> str:
        return format_list([str(item) for item in items], locale=self.language)

    def either(self, items: Iterable[object]) -> str:
        return format_list([str(item) for item in items], "or", locale=self.language)

    def role(self, role: str) -> str:
        return self.text(f"{self.game}.role.{role}.name")

    def roles(self, role: str) -> str:
        return self.text(f"{self.game}.role.{role}.plural")

    def team(self, team: str) -> str:
        """A typed card's team is the host's own text."""
        key = f"{self.game}.team.{team}"
        return self.text(key) if self.has(key) else team

    def plural(self, count: int, one: str, other: str) -> str:
        return one if Locale.parse(self.language).plural_form(count) == "one" else other


def _filter(method: Callable[..., str]) -> Callable[..., str]:
    @pass_context
    def run(context: Context, *args: Any) -> str:
        return method(context["_words"], *args)

    return run


_SANDBOX = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_SANDBOX.filters.update(
    name=_filter(Words.name),
    names=_filter(Words.seat_names),
    listed=_filter(Words.listed),
    either=_filter(Words.either),
    role=_filter(Words.role),
    roles=_filter(Words.roles),
    team=_filter(Words.team),
    plural=_filter(Words.plural),
    word=_filter(Words.text),
)


@lru_cache(maxsize=4096)
def template(source: str) -> Template:
    return _SANDBOX.from_string(source)
