"""Writes the browser's types from app/village/views/shapes.py: `python scripts/view_types.py`."""

import json
from collections.abc import Iterable, Iterator
from enum import EnumType
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import TypeAliasType, is_typeddict

from app.village.views import shapes

FILE = Path(__file__).parents[1] / "static" / "js" / "types" / "view.d.ts"
HEADER = "// Written by scripts/view_types.py from app/village/views/shapes.py. Do not edit."
LINE_WIDTH = 100  # as in biome.json
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}


def declarations() -> str:
    return "\n\n".join([HEADER, *_declared(vars(shapes).values())]) + "\n"


def _declared(members: Iterable[Any]) -> Iterator[str]:
    for member in members:
        if is_typeddict(member):
            yield "\n".join(_interface(member))
        elif isinstance(member, TypeAliasType):
            yield _alias(member.__name__, _alternatives(member.__value__))
        elif isinstance(member, EnumType):
            yield _alias(member.__name__, list(map(json.dumps, member)))


def _interface(shape: Any) -> Iterator[str]:
    bases = list(filter(is_typeddict, shape.__orig_bases__))
    extends = f" extends {', '.join(map(spelt, bases))}" if bases else ""
    if shape.__doc__:
        yield f"/** {' '.join(shape.__doc__.split())} */"
    yield f"export interface {shape.__name__}{extends} {{"
    for name, hint in get_type_hints(shape).items():
        if not any(name in base.__annotations__ for base in bases):
            yield f"  {name}{'?' * (name in shape.__optional_keys__)}: {spelt(hint)};"
    yield "}"


def _alias(name: str, alternatives: list[str]) -> str:
    line = f"export type {name} = {' | '.join(alternatives)};"
    if len(line) <= LINE_WIDTH:
        return line
    if len(indented := f"  {' | '.join(alternatives)};") <= LINE_WIDTH:
        return f"export type {name} =\n{indented}"
    return "\n  | ".join([f"export type {name} =", *alternatives]) + ";"


def spelt(hint: Any) -> str:
    """The annotation in TypeScript. Raises TypeError for one that has no spelling there."""
    return " | ".join(_alternatives(hint))


def _alternatives(hint: Any) -> list[str]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return list(dict.fromkeys(each for part in arguments for each in _alternatives(part)))
    if origin is Literal:
        return list(map(json.dumps, arguments))
    if origin is list or (origin is tuple and arguments[-1] is ...):
        item = spelt(arguments[0])
        return [f"({item})[]" if len(_alternatives(arguments[0])) > 1 else f"{item}[]"]
    if origin is tuple:
        return [f"[{', '.join(map(spelt, arguments))}]"]
    if origin is dict and arguments[0] is str:
        return [f"Record<string, {spelt(arguments[1])}>"]
    if is_typeddict(hint) or isinstance(hint, TypeAliasType | EnumType):
        return [hint.__name__]
    if hint in PLAIN:
        return [PLAIN[hint]]
    raise TypeError(f"{hint} has no spelling in TypeScript. Add one to scripts/view_types.py.")


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
