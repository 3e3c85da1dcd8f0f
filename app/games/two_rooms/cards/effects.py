"""What a card can bring about. Cards only describe it; `shares.py` carries it out."""

from dataclasses import dataclass

from app.games.two_rooms.state import Player


@dataclass(frozen=True, slots=True)
class Give:
    player: Player
    condition: str
    other: str | None = None


@dataclass(frozen=True, slots=True)
class Cleanse:
    """The player loses every acquired condition."""

    player: Player


@dataclass(frozen=True, slots=True)
class Swap:
    """The two who are sharing trade cards."""


@dataclass(frozen=True, slots=True)
class Blast:
    """The room dies and the game ends."""

    cause: str
    winner: str
    spares: str | None = None  # an office


@dataclass(frozen=True, slots=True)
class Force:
    """Two players card share, whatever their conditions."""

    first: Player
    second: Player


@dataclass(frozen=True, slots=True)
class Treat:
    """A card share is offered that a shy or coy player may accept, and that cures them."""

    patient: Player


ShareEffect = Give | Cleanse | Swap | Blast
PowerEffect = Give | Force | Treat
