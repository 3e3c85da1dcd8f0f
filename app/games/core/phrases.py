"""The rules hold no words: they name a catalogue key and give it facts."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Phrase:
    key: str
    facts: dict[str, Any] = field(default_factory=dict)  # plain JSON: lists, never tuples


def phrase(key: str, /, **facts: Any) -> Phrase:
    return Phrase(key, facts)


class Refusal(Exception):
    """Something that may not be done. Its words are at `error.<code>` in the catalogue."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"error.{self.code}", self.facts)
