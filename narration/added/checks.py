"""Finds the first mistake in a template of an added language.

Unlike a theme's, it may loop and set names, since it begins as a copy of ours.
"""

from functools import lru_cache

from jinja2 import TemplateSyntaxError, nodes

from narration.added.keys import plural_forms_of
from narration.catalogue import GRAMMAR, catalogue
from narration.templates import SANDBOX, template
from narration.themes.checks import check_id, check_named_forms, facts_of
from narration.user_files import Mistake

MOST_DEPTH = 20  # Jinja takes seconds to compile one deeply nested expression
INFLECTED = ("name", "names", "role", "roles")
# With these a few characters could fill the memory, or read another file.
REFUSED = (nodes.Mul, nodes.Pow, nodes.Macro, nodes.Block, nodes.Extends, nodes.Include)


@lru_cache(maxsize=8192)
def mistake_in(language: str, key: str, source: str) -> Mistake | None:
    try:
        tree = SANDBOX.parse(source)
        _check_shape(key, tree)
        _check_facts(key, tree)
        for node in tree.find_all(nodes.Filter):
            _check_filter(language, key, node)
        template(source, None)  # as rendering asks for it, so that it is compiled once
    except TemplateSyntaxError as error:
        return Mistake("bad_template", key=key, reason=error.message)
    except RecursionError:
        return Mistake("not_allowed", key=key)
    except Mistake as mistake:
        return mistake
    return None


def _check_shape(key: str, tree: nodes.Template) -> None:
    level: list[nodes.Node] = [tree]
    for _ in range(MOST_DEPTH):
        level = [child for node in level for child in node.iter_child_nodes()]
    if level or tree.find(REFUSED):  # type: ignore[arg-type]
        raise Mistake("not_allowed", key=key)


def _facts(key: str) -> frozenset[str]:
    if key.startswith(f"{GRAMMAR}."):
        return frozenset({"name", "gender"})
    if forms := plural_forms_of(key):
        return frozenset({"count"}).union(*map(facts_of, forms))
    return facts_of(key)


def _check_facts(key: str, tree: nodes.Template) -> None:
    names, facts = list(tree.find_all(nodes.Name)), _facts(key)
    local = {name.name for name in names if name.ctx != "load"} | {"loop"}
    printed = {id(node) for output in tree.find_all(nodes.Output) for node in output.nodes}
    for name in names:
        if name.name not in facts | local:
            raise Mistake("unknown_fact", key=key, fact=name.name, known=", ".join(sorted(facts)))
        if key.startswith("ui.") and id(name) not in printed:
            raise Mistake("page_text", key=key, right=f"{{{{ {name.name} }}}}")


def _check_filter(language: str, key: str, node: nodes.Filter) -> None:
    if node.name not in SANDBOX.filters:
        raise Mistake("unknown_filter", key=key, filter=node.name)
    if node.name == "plural" and node.kwargs:
        check_named_forms(key, node)
    for form in node.args if node.name in INFLECTED else ():
        wanted = f"{GRAMMAR}.{form.value}".lower() if isinstance(form, nodes.Const) else ""
        if wanted and wanted not in catalogue(language):
            raise Mistake("unknown_id", key=key, id=wanted)
    check_id(key, node, catalogue(language))
