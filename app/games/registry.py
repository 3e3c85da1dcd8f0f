"""The one place that names the games."""

from typing import Any

from app.games.cards.game import Cards
from app.games.core import Game
from app.games.two_rooms.game import TwoRooms
from app.games.werewolf.game import Werewolf

GAMES: dict[str, Game[Any]] = {"werewolf": Werewolf(), "two_rooms": TwoRooms()}
MODES = ("full", "semi", "cards")

_CARDS: dict[str, Game[Any]] = {name: Cards(game) for name, game in GAMES.items()}


def rules_for(game: str, mode: str = "full") -> Game[Any]:
    return (_CARDS if mode == "cards" else GAMES)[game]
