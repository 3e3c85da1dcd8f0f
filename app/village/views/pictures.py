"""A view in parts that viewers share, and the JSON Patch from one view to the next."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

import orjson

Ops = bytes  # RFC 6902 operations, each followed by a comma


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:12]


class Part:
    """Some fields of a view, each as JSON."""

    def __init__(self, fields: dict[str, bytes]) -> None:
        self.fields = fields

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> "Part":
        return cls({name: orjson.dumps(value) for name, value in fields.items()})

    @cached_property
    def json(self) -> bytes:
        """An object without its braces."""
        return b",".join([b'"%b":%b' % (name.encode(), it) for name, it in self.fields.items()])

    @cached_property
    def digest(self) -> bytes:
        return digest(self.json)

    def since(self, before: "Part") -> Ops:
        old, new = before.fields, self.fields
        changed = [] if old is new else [n for n in old | new if old.get(n) != new.get(n)]
        return b"".join([_ops(f"/{name}", old.get(name), new.get(name)) for name in changed])


class Seats:
    """The field `seats`, each seat as JSON. Every player sees their own one differently."""

    def __init__(self, each: list[bytes], stamp: bytes) -> None:
        self.each = each
        self.digest = stamp

    @cached_property
    def json(self) -> bytes:
        return b'"seats":[%b]' % b",".join(self.each)

    def since(self, before: "Seats") -> Ops:
        old, new = before.each, self.each
        if len(old) > len(new):
            return _ops("/seats", b"[%b]" % b",".join(old), b"[%b]" % b",".join(new))
        pairs = enumerate(zip_longest(old, new))
        return b"".join(
            [_ops(f"/seats/{n}", one, other) for n, (one, other) in pairs if one != other]
        )


class Shared:
    """The parts that every viewer of one language gets."""

    def __init__(self, *parts: Part) -> None:
        self._parts = parts
        self._last: tuple[tuple[Part, ...], Ops] = parts, b""

    @cached_property
    def json(self) -> bytes:
        return b",".join([part.json for part in self._parts])

    def since(self, before: "Shared") -> Ops:
        """Most viewers come from the same ones, so the last answer is kept."""
        if before._parts is not self._last[0]:
            self._last = before._parts, b"".join(map(Part.since, self._parts, before._parts))
        return self._last[1]


class Picture(NamedTuple):
    """One viewer's `shapes.View`."""

    rev: str
    cue: bytes
    shared: Shared
    seats: Seats
    own: Part

    @property
    def json(self) -> bytes:
        parts = self.rev.encode(), self.cue, self.shared.json, self.seats.json, self.own.json
        return b'{"rev":"%b","cue":%b,%b,%b,%b}' % parts


def message(before: Picture | None, picture: Picture) -> bytes:
    """A `shapes.PatchMessage`, or with nothing to build on a `shapes.ViewMessage`."""
    if before is None:
        return b'{"type":"view","view":%b}' % picture.json
    rev = picture.rev.encode()
    return (
        b'{"type":"patch","base":"%b","rev":"%b","ops":[%b%b%b%b'
        b'{"op":"replace","path":"/rev","value":"%b"}]}'
    ) % (
        before.rev.encode(),
        rev,
        b"" if before.cue == picture.cue else _ops("/cue", before.cue, picture.cue),
        picture.shared.since(before.shared),
        b"" if before.seats is picture.seats else picture.seats.since(before.seats),
        b"" if before.own is picture.own else picture.own.since(before.own),
        rev,
    )


@lru_cache(maxsize=256)
def _ops(path: str, old: bytes | None, new: bytes | None) -> Ops:
    """None is a member that is not there."""
    if new is None:
        return _op("remove", path)
    if old is None:
        return _op("add", path, new)
    whole = _op("replace", path, new)
    if old[:1] != new[:1] or new[:1] not in b"[{":
        return whole
    flags = any(flag in text for flag in (b"true", b"false") for text in (old, new))
    inside = _members(path, orjson.loads(old), orjson.loads(new), flags=flags)
    return min(whole, b"".join(inside), key=len)


def _members(path: str, old: Any, new: Any, *, flags: bool) -> Iterator[Ops]:
    """With `flags` among them, all are compared as JSON, since Python takes `true` for 1."""
    keys: list[Any] = list(old | new) if isinstance(new, dict) else []
    if isinstance(new, list):
        # Removals go from the back, so that no index shifts.
        keys = [*range(len(new)), *reversed(range(len(new), len(old)))]
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not flags:
        keys = [key for key in keys if old.get(key, ...) != new.get(key, ...)]
    dumps = orjson.dumps
    for key in keys:
        one = dumps(old[key]) if key in old else None
        other = dumps(new[key]) if key in new else None
        if one != other:
            step = str(key).replace("~", "~0").replace("/", "~1")
            yield _ops.__wrapped__(f"{path}/{step}", one, other)


def _op(name: str, path: str, value: bytes = b"") -> Ops:
    start = b'{"op":"%b","path":%b' % (name.encode(), orjson.dumps(path))
    return start + (b',"value":%b},' % value if value else b"},")
