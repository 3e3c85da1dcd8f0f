"""Compiles catalogue texts, which are Jinja templates, in a sandbox.

Facts are only ever values, so a player's name is never read as a template. Filters:

    seat | name            seats | names            items | listed          items | either
    role | role            role | roles             team | team             n | plural("a", "b")
    key | word             (the text of another key)
    n | plural(one="a", few="b", other="c")         (forms named by CLDR category)
    role | role("le")      (also roles, name and names: put into the language's `grammar.le`)
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from narration.swaps import Swaps

# Each filter is a method of the `Words` that is rendering, which a template is given as `_words`.
FILTERS = {
    "name": "name",
    "names": "seat_names",
    "listed": "listed",
    "either": "either",
    "role": "role",
    "roles": "roles",
    "team": "team",
    "plural": "plural",
    "word": "text",
}


def _filter(method: str) -> Callable[..., object]:
    @pass_context
    def run(context: Context, *args: Any, **named: Any) -> object:
        return getattr(context["_words"], method)(*args, **named)

    return run


SANDBOX = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
SANDBOX.filters.update({name: _filter(method) for name, method in FILTERS.items()})


def is_template(source: str) -> bool:
    return "{{" in source or "{%" in source


@lru_cache(maxsize=4096)
def template(source: str, swaps: Swaps | None = None) -> Template:
    tree = SANDBOX.parse(source)
    if swaps:
        swap_prose(tree, swaps)
    return SANDBOX.from_string(tree)


def swap_prose(tree: nodes.Template, swaps: Swaps) -> None:
    """Changes the template's own words, and never a fact or an id."""
    for output in tree.find_all(nodes.Output):
        for node in output.nodes:
            _swap_printed(node, swaps)


def _swap_printed(node: nodes.Node | None, swaps: Swaps) -> None:
    if isinstance(node, nodes.TemplateData):
        node.data = swaps.apply(node.data)
    elif isinstance(node, nodes.Const) and isinstance(node.value, str):
        node.value = swaps.apply(node.value)
    elif isinstance(node, nodes.CondExpr):
        _swap_printed(node.expr1, swaps)
        _swap_printed(node.expr2, swaps)
    elif isinstance(node, nodes.Filter) and node.name == "plural":
        for form in (*node.args, *(named.value for named in node.kwargs)):
            _swap_printed(form, swaps)
