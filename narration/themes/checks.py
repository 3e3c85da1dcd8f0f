"""Finds the first mistake in a theme file.

A theme's texts may use only the part of Jinja that prints and chooses. With no loops, calls,
attributes or arithmetic, a text can run no code, and its work is bounded by its length.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import TemplateSyntaxError, nodes

from narration.catalogue import (
    DEFAULT_LANGUAGE,
    GENDER,
    PARTS,
    Catalogue,
    catalogue,
    flatten,
    languages,
)
from narration.templates import FILTERS, SANDBOX, is_template, template
from narration.user_files import Mistake, nearest

SWAP = "swap"
MOST_CHARACTERS = 1000
MOST_SWAPS = 200
MOST_SWAP_CHARACTERS = 60
MOST_FILTERS = 3  # in one expression
MOST_DEPTH = 12  # Jinja takes seconds to compile one deeply nested expression
# Facts that a game gives to every line under a prefix, whether or not our words use them.
SHARED_FACTS = {
    "werewolf.say.": ("round", "living", "quiet", "lynched", "innocent"),
    "werewolf.call.": ("night",),
}
SAFE_FILTERS = (*FILTERS, "length", "first", "last", "lower", "capitalize")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")  # CLDR's categories
SAFE_NODES = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Filter, nodes.Keyword),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)


def check_theme(tables: Mapping[str, Any]) -> None:
    if not tables:
        raise Mistake("empty")
    for language, table in tables.items():
        if language not in languages() or not isinstance(table, dict):
            raise Mistake("language", key=language, known=", ".join(languages()))
        _check_swaps(f"{language}.{SWAP}", table.get(SWAP, {}))
        try:
            texts = list(flatten({key: value for key, value in table.items() if key != SWAP}))
        except RecursionError as error:
            raise Mistake("not_toml", reason=error) from None
        for key, value in texts:
            _check_entry(f"{language}.{key}", key, value)


@cache
def facts_of(key: str) -> frozenset[str]:
    """The shared facts, and those that our own words use in any part of this key's line."""
    ours = catalogue(DEFAULT_LANGUAGE)
    names = [
        name
        for part in line_of(key)
        for source in ours.get(part, ())
        for name in SANDBOX.parse(source).find_all(nodes.Name)
    ]
    loaded = {name.name for name in names if name.ctx == "load"}
    local = {name.name for name in names if name.ctx != "load"} | {"loop"}
    shared = (facts for prefix, facts in SHARED_FACTS.items() if key.startswith(prefix))
    return frozenset(loaded - local).union(*shared)


def line_of(key: str) -> list[str]:
    line, _, part = key.rpartition(".")
    spoken = part in PARTS and f"{line}.say" in catalogue(DEFAULT_LANGUAGE)
    return [f"{line}.{part}" for part in PARTS] if spoken else [key]


def is_gender(key: str) -> bool:
    card, _, part = key.rpartition(".")
    return part == GENDER and ".role." in card and f"{card}.plural" in catalogue(DEFAULT_LANGUAGE)


def is_known(key: str) -> bool:
    """English has it, or another part of its line, or the role whose gender it is."""
    return any(part in catalogue(DEFAULT_LANGUAGE) for part in line_of(key)) or is_gender(key)


def variants_of(where: str, value: object) -> tuple[str, ...]:
    variants: list[Any] = value if isinstance(value, list) else [value]
    if not variants or not all(isinstance(source, str) for source in variants):
        raise Mistake("wrong_type", key=where)
    return tuple(variants)


def is_optional(key: str) -> bool:
    """Whether an empty text silences it."""
    return key.endswith((".story", ".teach"))


def _check_swaps(where: str, swaps: object) -> None:
    if not isinstance(swaps, dict) or len(swaps) > MOST_SWAPS:
        raise Mistake("swaps", key=where, most=MOST_SWAPS)
    for old, new in swaps.items():
        for word in (old, new):
            if not isinstance(word, str) or not word.strip() or len(word) > MOST_SWAP_CHARACTERS:
                raise Mistake("swap", key=f"{where}.{old}", most=MOST_SWAP_CHARACTERS)


def _check_entry(where: str, key: str, value: object) -> None:
    ours = catalogue(DEFAULT_LANGUAGE)
    if not is_known(key):
        cut_short = (f"{key}.name", f"{key}.say", f"theme.{key}")
        meant = next((whole for whole in cut_short if whole in ours), "") or nearest(key, ours)
        raise Mistake("unknown_key", key=where, nearest=meant)
    for source in variants_of(where, value):
        if len(source) > MOST_CHARACTERS:
            raise Mistake("too_long", key=where, most=MOST_CHARACTERS)
        if not source.strip() and not is_optional(key):
            raise Mistake("blank", key=where)
        if is_template(source):
            _check_template(where, source, facts_of(key))


def _check_template(where: str, source: str, facts: frozenset[str]) -> None:
    try:
        level = list(SANDBOX.parse(source).iter_child_nodes())
        for _ in range(MOST_DEPTH):
            for node in level:
                _check_node(where, node, facts)
            level = [child for node in level for child in node.iter_child_nodes()]
        if level:
            raise Mistake("not_allowed", key=where)
        template(source)
    except TemplateSyntaxError as error:
        raise Mistake("bad_template", key=where, reason=error.message) from None
    except RecursionError:
        raise Mistake("not_allowed", key=where) from None


def _check_node(where: str, node: nodes.Node, facts: frozenset[str]) -> None:
    if not isinstance(node, SAFE_NODES):
        raise Mistake("not_allowed", key=where)
    if isinstance(node, nodes.Name) and node.name not in facts:
        raise Mistake("unknown_fact", key=where, fact=node.name, known=", ".join(sorted(facts)))
    if isinstance(node, nodes.Filter):
        if node.name not in SAFE_FILTERS:
            known = ", ".join(SAFE_FILTERS)
            raise Mistake("unknown_filter", key=where, filter=node.name, known=known)
        if node.dyn_args or node.dyn_kwargs or len([*node.find_all(nodes.Filter)]) >= MOST_FILTERS:
            raise Mistake("not_allowed", key=where)
        if node.kwargs:
            check_named_forms(where, node)
        check_id(where, node, catalogue(DEFAULT_LANGUAGE))


def check_named_forms(where: str, node: nodes.Filter) -> None:
    """Only `plural` takes arguments by name. Those without a name are `one` and `other`."""
    if node.name != "plural":
        raise Mistake("not_allowed", key=where)
    forms = [*("one", "other", "")[: len(node.args)], *(named.key for named in node.kwargs)]
    if "other" not in forms or len(set(forms).intersection(PLURAL_FORMS)) < len(forms):
        raise Mistake("plural_forms", key=where, known=", ".join(PLURAL_FORMS))


def check_id(where: str, node: nodes.Filter, ours: Catalogue) -> None:
    """A role or key that is spelt out must exist."""
    if node.name not in ("role", "roles", "word") or not isinstance(node.node, nodes.Const):
        return
    known = ours.keys() if node.name == "word" else _role_ids()
    if (wanted := str(node.node.value)) not in known:
        raise Mistake("unknown_id", key=where, id=wanted, nearest=nearest(wanted, known))


@cache
def _role_ids() -> frozenset[str]:
    keys = (key.split(".") for key in catalogue(DEFAULT_LANGUAGE))
    return frozenset(parts[2] for parts in keys if parts[1:2] == ["role"])
