"""All that a game remembers.

Every value in `State` is immutable, or a dict that is replaced and never changed. So a copy of
the state is a copy of its fields, and a command cannot alter the state that it was given.
"""

from dataclasses import dataclass, field
from typing import Any

from app.games.core import Beat, CustomRole, Learned, Options, Phrase, Result
from app.games.core.turns.asks import Ask as Ask
from app.games.werewolf.terms import DEAL

Seats = tuple[str, ...]
Picks = dict[str, tuple[str, ...]]  # by seat

# How a game that was stored without these options was being played.
UNSTATED: Options = {
    "talk_seconds": 0,
    "ballots": "live",
    "tie": "nobody",
    "last_words_seconds": 0,
}


@dataclass(frozen=True)  # orjson writes it three times faster without slots
class Player:
    role: str
    team: str
    damage: int = 0
    memory: dict[str, Any] = field(default_factory=dict)  # the role's, so it passes on with it
    shown: str | None = None  # the role that the table has seen


@dataclass(frozen=True, slots=True)
class Mark:
    kind: str
    seat: str
    by: str | None = None
    value: int = 0
    until: str = ""  # DAWN, DUSK, or for good


@dataclass(frozen=True, slots=True)
class Shield:
    seat: str
    by: str
    source: str  # the role that made it
    rank: int  # the lowest is tried first
    points: int = 1  # 0 is no limit
    covers: str = ""  # BITE or NIGHT, else every attack
    charm: bool = False  # outlasts the night, and stops one whole attempt, even a lynch


@dataclass(frozen=True, slots=True)
class Detour:
    source: str
    destination: str
    strength: int = 1
    step: int = 1


@dataclass(frozen=True, slots=True)
class Hit:
    """An attack that has not been resolved."""

    cause: str
    target: str
    by: str | None
    side: str
    source: str  # the role that made it
    damage: int = 1
    aimed: str = ""  # a bite's target before anything moved it
    after: str | None = None  # it is dropped if the bite aimed at this seat is moved
    weighed: bool = False  # whoever may move bites has had the chance


@dataclass(frozen=True, slots=True)
class Death:
    seat: str
    cause: str
    by: str | None = None
    side: str = ""  # who is to blame: a team, or the seat of a player who has none
    voted: bool = False
    nights: int = 0  # how many had begun


@dataclass(frozen=True, slots=True)
class Action:
    power: str
    seat: str
    chosen: tuple[str, ...]
    targets: tuple[str, ...] = ()  # after redirection
    blocked: bool = False

    @property
    def target(self) -> str:
        return self.targets[0]

    @property
    def role(self) -> str:
        """The role whose power it is."""
        return self.power.partition(".")[0]


@dataclass(frozen=True, slots=True)
class Recognition:
    """Something that one player knows about another."""

    seat: str
    badge: str
    role: str | None = None


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    powers: tuple[str, ...] = ()
    seats: Seats = ()
    role: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    """A beat, with what is asked in it."""

    beat: Beat
    opened: int = 0  # the beat in which it began, before any interruption
    close: Step | None = None  # run when it ends
    asks: tuple[Ask, ...] = ()
    again: tuple[Phrase, ...] = ()  # said when it is taken up after an interruption
    awake: Seats = ()
    open_floor: bool = False  # daytime powers may be used
    deaths: int = 0  # how many had died when it began
    locked: bool = False  # a majority has closed it
    # A prediction gives way to other prompts. Off only in scenes that the first release stored.
    exclusive: bool = False


@dataclass
class State:
    seed: str
    seats: Seats
    deck: dict[str, int]
    options: Options
    customs: dict[str, CustomRole]
    possible: tuple[str, ...]  # roles that anyone may hold
    cast: tuple[str, ...]  # roles whose rules apply
    players: dict[str, Player]
    living: Seats
    dealt: tuple[str, ...]  # the cards that the seats began with
    wolf_cards: int  # in the deck
    narrated: bool = False
    phoneless: Seats = ()
    practice: bool = False

    phase: str = DEAL
    round: int = 0
    nights: int = 0
    agenda: tuple[Step, ...] = ()
    scene: Scene = field(default_factory=lambda: Scene(Beat(0)))
    suspended: tuple[Scene, ...] = ()
    answers: Picks = field(default_factory=dict)  # by prompt id
    result: Result | None = None

    ring: Seats = ()  # who lived at nightfall, until the night's dead are buried
    woke: Seats = ()
    night_elapsed: float = 0.0
    marks: tuple[Mark, ...] = ()
    shields: tuple[Shield, ...] = ()
    detours: tuple[Detour, ...] = ()
    hits: tuple[Hit, ...] = ()
    deferred: tuple[Action, ...] = ()  # act when the phase ends
    turnings: tuple[Mark, ...] = ()  # `kind` is the new role or team
    rulings: tuple[Phrase, ...] = ()  # left to the narrator

    dying: tuple[Death, ...] = ()
    deaths: tuple[Death, ...] = ()
    fallen: Seats = ()  # dead, and not yet offered a last act
    excused: Seats = ()  # removed when already dead, so nothing more is asked of them
    inherited: int = 0  # how many of `deaths` have had their inheritance

    subject: str | None = None  # on trial, or about to die
    votes: Picks = field(default_factory=dict)
    verdicts: dict[str, str] = field(default_factory=dict)
    lynched: int = 0  # deaths by vote today
    polled: bool = False  # a vote has closed today
    runoff: Seats = ()  # between whom the latest vote was held again

    ties: dict[str, tuple[Recognition, ...]] = field(default_factory=dict)
    notes: dict[str, tuple[Learned, ...]] = field(default_factory=dict)
    read: dict[str, int] = field(default_factory=dict)  # how many notes each was shown
    predictions: Picks = field(default_factory=dict)
    forecasts: dict[str, str] = field(default_factory=dict)  # of the coming vote, by the dead
    points: dict[str, int] = field(default_factory=dict)  # for their earlier ones

    interludes: int = 0  # beats that only draw a telling out
    calm_since: int = 0  # the round of the last death, or of the last draw declined
    quiet_nights: int = 0
    last_lynch: str | None = None  # of the latest day

    def __post_init__(self) -> None:
        self.options = UNSTATED | self.options

    @property
    def closing(self) -> str:
        """The step that ends the scene, which tells what kind of scene it is."""
        return self.scene.close.name if self.scene.close else ""

    def is_open(self, closing: str) -> bool:
        """Whether such a scene is running, or is interrupted."""
        return any(s.close and s.close.name == closing for s in (self.scene, *self.suspended))

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        return twin
