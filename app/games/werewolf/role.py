"""A role: its facts, its powers, and the hooks through which it bends the rules."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from app.games.core import Option, Options
from app.games.werewolf.state import Action, Death, Hit, Picks
from app.games.werewolf.terms import OWN, VILLAGE

if TYPE_CHECKING:
    from app.games.werewolf.power import Power
    from app.games.werewolf.table import Table


class Goal(IntEnum):
    """When a role's own win is checked. The first that is met ends the game."""

    SUDDEN = auto()
    COUPLE = auto()
    AMBITION = auto()
    SURVIVAL = auto()
    # These two take a win away from a team.
    BETRAYAL = auto()
    PROPHECY = auto()


def role_option(role: str, *values: str) -> Option:
    """A role's own option is named after it. The first value is the default."""
    return Option(role, values[0], values, group="role", role=role)


class Role:
    """Stateless. A subclass's docstring and `rulings` are its entry in the role reference."""

    weight = 0
    house_weight = False  # the weight is our own estimate
    team = VILLAGE
    health = 1
    wolf = False
    vampire = False
    threat = False  # the village cannot win while it lives
    crew: str = ""  # the group with which it wakes
    leads: str | None = None  # the crew that shares its powers
    looks_wolfish: bool | None = None  # if it reads as what it is not
    passes_as: str | None = None  # the role that it shows to those who see roles
    votes = True
    sleeps = False  # may be alive and yet not wake with its crew
    spoils_hunts = False  # may cost the pack a night's feeding
    hunts_alone = True  # feeds even as the only living wolf
    turns_unaided = True  # else only the crew that it would join can turn it
    imitates = False  # may become any role in play
    tells_at_dawn = False  # may leave someone a secret notice at the end of the night
    tells_at_dusk = False  # or at the end of the day
    toll = 0  # deaths that it may add to a night
    options: tuple[Option, ...] = ()
    power_types: tuple[type[Power], ...] = ()
    goal: Goal | None = None
    ending = "alone"  # words at `werewolf.ending.<ending>`
    rulings: tuple[str, ...] = ()

    def __init__(self, role_id: str) -> None:
        self.id = role_id
        self.powers = tuple(kind(self) for kind in self.power_types)

    @property
    def bystander(self) -> bool:
        """Neither of the village nor against it, like the Tanner."""
        return self.team == OWN and not self.threat and self.goal is not Goal.AMBITION

    # Facts that follow from the options.

    def team_under(self, options: Options) -> str:
        return self.team

    def becomes(self, options: Options) -> tuple[str, ...]:
        """The roles into which it may turn."""
        return ()

    def shown_as(self, options: Options) -> str:
        """To those who see roles."""
        return self.passes_as or self.id

    def keeps_spare(self, options: Options) -> bool:
        """Whether the deck holds one more card for it."""
        return False

    def applies(self, possible: Collection[Role], options: Options) -> bool:
        """Whether its powers and table-wide hooks are in the game."""
        return self in possible

    # Asked about one holder.

    def on_deal(self, t: Table, seat: str, spare: list[str]) -> None:
        pass

    def with_crew(self, t: Table, seat: str) -> bool:
        return True

    def busy_every_night(self, t: Table, seat: str) -> bool:
        return (bool(self.crew) and self.with_crew(t, seat)) or any(
            power.every_night(t) for power in self.powers
        )

    def threatens(self, t: Table, seat: str) -> bool:
        return self.threat

    def evades(self, t: Table, hit: Hit) -> bool:
        """Absence or immunity, which comes before any shield."""
        return False

    def absorbs(self, t: Table, hit: Hit) -> bool:
        """A hit has landed. True if it does something else than harm."""
        return False

    def pardoned(self, t: Table, seat: str) -> bool:
        return False

    def on_death(self, t: Table, death: Death) -> None:
        pass

    def joins(self, t: Table, seat: str, sides: Collection[str]) -> bool:
        """Whether this holder is added to the winners, when these sides have won."""
        return False

    # Asked about what the role has made.

    def lands(self, t: Table, hit: Hit) -> bool:
        """Its hit has landed. True if it does something else than harm."""
        return False

    def on_save(self, t: Table, hit: Hit) -> None:
        """Its shield has stopped a hit."""

    # Table-wide: run once, whoever holds the role, in the order of the game.

    def introduce(self, t: Table) -> None:
        """Lets players know each other. Run at the deal and whenever roles may have changed."""

    def at_nightfall(self, t: Table) -> None:
        pass

    def after_action(self, t: Table, action: Action) -> None:
        pass

    def after_attacks(self, t: Table) -> None:
        pass

    def at_night_end(self, t: Table) -> None:
        """The time for fated deaths."""

    def after_death(self, t: Table, death: Death) -> None:
        """Automatic consequences of anyone's death."""

    def inherit(self, t: Table, death: Death) -> None:
        """Run once every consequence has been played out."""

    def at_daybreak(self, t: Table) -> None:
        pass

    def after_ballot(self, t: Table) -> None:
        pass

    def after_vote(self, t: Table, ballots: Picks) -> None:
        """A vote or a verdict has closed. One who let a vote run out has an empty ballot."""

    def tie_takers(self, t: Table) -> Sequence[str]:
        """Who dies when the top of a vote is tied."""
        return ()

    def votes_again(self, t: Table) -> bool:
        return False

    def at_dusk(self, t: Table) -> None:
        pass

    def claims(self, t: Table, team: str) -> Sequence[str]:
        """Who has met its `goal`. `team` is the one that would otherwise win, if any."""
        return ()

    def outsiders(self, t: Table) -> Sequence[str]:
        """Who has no part in their team's win."""
        return ()
