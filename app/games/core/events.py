"""What happened, kept for the recap. Events never reach a viewer while the game runs."""

from dataclasses import dataclass, field
from typing import Any

EVERYONE = ("*",)
NOBODY: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    round: int
    audience: tuple[str, ...]  # EVERYONE, NOBODY, or the seats that knew at the time
    actor: str | None = None
    targets: tuple[str, ...] = ()
    data: dict[str, Any] = field(default_factory=dict)  # plain JSON
    room: str | None = None
