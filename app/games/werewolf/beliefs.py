"""What the table can tell about who is alive, from the deck and what was shown.

Whether a role is called, and for how long, is decided from this alone.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.games.werewolf.role import Role
    from app.games.werewolf.table import Table


def might_be(t: Table, seat: str, role: Role) -> bool:
    """Whether a dead player may have died holding this role."""
    reveal = t.options["reveal"]
    if reveal == "role":
        return t.role(seat) is role
    shown = t.state.players[seat].shown
    if shown and shown != role.id and not _turns_into(t, t.book[shown], role):
        return False
    return reveal == "none" or t.role(seat).wolf == role.wolf


def may_live(t: Table, role: Role) -> bool:
    return (
        _unseen(t, role)
        + sum(max(_unseen(t, other), 0) for other in t.cast if _turns_into(t, other, role))
        > 0
    )


def may_be_dead(t: Table, role: Role) -> bool:
    return any(might_be(t, death.seat, role) for death in t.state.deaths)


def surely_lives(t: Table, role: Role) -> bool:
    state = t.state
    if role.imitates or role.becomes(t.options):
        return False
    spare = sum(state.deck.values()) - len(state.seats)
    gone = sum(might_be(t, death.seat, role) for death in state.deaths)
    return state.deck.get(role.id, 0) > spare + gone


def _unseen(t: Table, role: Role) -> int:
    """Its cards in the deck, less the dead who were shown to hold it."""
    players = t.state.players
    shown = sum(players[death.seat].shown == role.id for death in t.state.deaths)
    return t.state.deck.get(role.id, 0) - shown


def _turns_into(t: Table, source: Role, role: Role) -> bool:
    return source is not role and (source.imitates or role.id in source.becomes(t.options))
