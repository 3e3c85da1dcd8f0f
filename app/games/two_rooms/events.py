"""The events of Two Rooms, from which a recap is built with no replay. They are file format.

`room` is where it happened, and None for the first and last. `what` is "card" or "colour".

kind          actor      targets      data
------------  ---------  -----------  ------------------------------------------------------------
game_start                            roles, teams, places: by seat; buried: a card or None
round_start                           minutes, hostages (no room)
share         offerer    partner      what; cards: by seat, before any swap; forced
declined      offerer    receiver     what
reveal        shower     viewers      what; card; scope: private, public or permanent
power         user       its targets  card
swap          one        the other    cards: by seat, afterwards
condition     bearer     its partner  condition; gained: false when it is lost
leader        new one    the old one  how: nominated, claimed, abdicated, usurped, appointed, drawn
crossing      leader     who crossed  to: the room entered. An Ambassador is both actor and target.
announcement  caller     a named one  card; call: a seat, or red, blue or neither
removed                  the player   card; left
game_ended                            code, winners, dead; roles, teams, places: by seat; buried;
                                      cause: bomb, dr_boom, tuesday_knight, abandoned or host;
                                      reasons: by seat, a phrase as {key, facts}
"""

from dataclasses import dataclass, field
from typing import Any

from app.games.core import Event, Learned, Phrase
from app.games.two_rooms.state import News, Player, Sight, State, seats_of

LOG_LENGTH = 12


@dataclass(slots=True)
class Play:
    """One command being carried out: the new state, and what has happened to it so far."""

    state: State
    events: list[Event] = field(default_factory=list)
    told: set[str] = field(default_factory=set)

    def record(
        self,
        kind: str,
        audience: tuple[str, ...],
        actor: str | None = None,
        targets: tuple[str, ...] = (),
        room: str | None = None,
        **data: Any,
    ) -> None:
        self.events.append(Event(kind, self.state.round, audience, actor, targets, data, room))

    def witnesses(self, place: str) -> tuple[str, ...]:
        return seats_of(self.state.inside(place))

    def remember(self, player: Player, text: Phrase) -> None:
        """A repeat moves to the end, so that no amount of tapping makes a record grow."""
        entry = Learned(self.state.round, text)
        player.learned = (*(old for old in player.learned if old != entry), entry)

    def tell(self, player: Player, text: Phrase, sight: Sight | None = None) -> None:
        """All that one command tells a player is one piece of news."""
        self.remember(player, text)
        last = player.news or News(0, ())
        if player.seat in self.told:
            player.news = News(last.number, (*last.texts, text), sight or last.sight)
        else:
            player.news = News(last.number + 1, (text,), sight)
            self.told.add(player.seat)

    def proclaim(self, place: str, text: Phrase) -> None:
        room = self.state.rooms[place]
        room.log = (*room.log, text)[-LOG_LENGTH:]
