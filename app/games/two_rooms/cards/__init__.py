"""Every card by its id, and who acts as which."""

from app.games.two_rooms.cards import loners, powers, teams
from app.games.two_rooms.cards.base import BLUE, RED, Card
from app.games.two_rooms.state import Player, State


def _copies(kind: type[Card]) -> list[Card]:
    return [kind(BLUE), kind(RED)] if kind.paired else [kind()]


CARDS: dict[str, Card] = {
    card.id: card for kind in (*teams.CARDS, *powers.CARDS, *loners.CARDS) for card in _copies(kind)
}


def office_of(state: State, player: Player) -> str:
    """The card that a player acts as: a backup stands in for a principal buried or gone."""
    principal = CARDS[player.card].backs_up
    if principal in state.deck and all(other.card != principal for other in state.playing()):
        return principal or player.card
    return player.card


def offices(state: State) -> dict[str, Player]:
    return {office_of(state, player): player for player in state.playing()}
