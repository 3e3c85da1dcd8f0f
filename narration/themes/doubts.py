"""Finds what is allowed in a checked theme, but can hardly be meant. Such a theme is still used."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from jinja2 import nodes

from narration.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from narration.templates import SANDBOX, is_template
from narration.themes.checks import facts_of, line_of
from narration.user_files import Mistake

ID_FILTERS = ("name", "names", "role", "roles", "team")  # without one, an id would be printed
SPOKEN_FILTERS = {"lynched": "name", "living": "names", "role": "role"}


def doubts(words: Mapping[str, Catalogue]) -> Iterator[Mistake]:
    for language, texts in words.items():
        for key, variants in texts.items():
            where = f"{language}.{key}"
            yield from text_doubts(where, key, variants)
            plural = re.sub(r"\.name$", ".plural", key)
            if plural in _plurals_in_calls() and plural not in texts:
                yield Mistake("no_plural", key=where, plural=f"{language}.{plural}")


def text_doubts(where: str, key: str, variants: tuple[str, ...]) -> Iterator[Mistake]:
    for source in variants:
        yield from _single_braces(where, source, facts_of(key))
        if is_template(source):
            yield from _raw_ids(where, source, _filters_of(key))


def _single_braces(where: str, source: str, facts: frozenset[str]) -> Iterator[Mistake]:
    for match in re.finditer(r"(?<!\{)\{ *(\w+)\b[ |\w]*\}", source):
        if match[1] in facts:
            yield Mistake("single_braces", key=where, text=match[0], right=f"{{{match[0]}}}")


def _raw_ids(where: str, source: str, ours: list[tuple[str, str]]) -> Iterator[Mistake]:
    tree = SANDBOX.parse(source)
    bare = [node for output in tree.find_all(nodes.Output) for node in output.nodes]
    uses = [(node.name, "") for node in bare if isinstance(node, nodes.Name)]
    for fact, used in [*uses, *_id_filters(tree)]:
        right = used if (fact, used) in ours else dict(ours).get(fact, used)
        if used != right and {used, right} != {"role", "roles"}:
            yield Mistake("needs_filter", key=where, fact=fact, right=f"{{{{ {fact} | {right} }}}}")


def _id_filters(tree: nodes.Template) -> Iterator[tuple[str, str]]:
    for node in tree.find_all(nodes.Filter):
        if node.name in ID_FILTERS and isinstance(node.node, nodes.Name):
            yield node.node.name, node.name


@cache
def _filters_of(key: str) -> list[tuple[str, str]]:
    """Each fact of this line that is an id, with a filter through which our own words print it."""
    sources = [s for part in line_of(key) for s in catalogue(DEFAULT_LANGUAGE).get(part, ())]
    ours = [pair for source in sources for pair in _id_filters(SANDBOX.parse(source))]
    return [*SPOKEN_FILTERS.items(), *ours] if key.startswith("werewolf.say.") else ours


@cache
def _plurals_in_calls() -> set[str]:
    return {
        f"{key.partition('.')[0]}.role.{role}.plural"
        for key, variants in catalogue(DEFAULT_LANGUAGE).items()
        if ".call." in key
        for role in re.findall(r"'(\w+)' \| roles", " ".join(variants))
    }
