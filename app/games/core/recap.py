"""What really happened in a finished game, told from its stored events and never by its rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from app.games.core.phrases import Phrase, phrase

MOST_AWARDS = 6
MOST_SHARING = 3  # an award that more people tie for says nothing


@dataclass(frozen=True, slots=True)
class Part:
    """The part that one seat played."""

    seat: str
    role: str
    team: str
    dealt: str  # the role that it began with
    won: bool
    alive: bool
    fate: Phrase


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that happened."""

    text: Phrase
    emblem: str = "candle"  # a file of static/emblems/common
    role: str | None = None  # whose emblem is shown instead
    tone: str = ""  # harm or help
    notes: tuple[Phrase, ...] = ()  # further sentences, on how it turned out


@dataclass(frozen=True, slots=True)
class Group:
    """People who have something in common, such as a ballot or a room."""

    label: Phrase
    seats: tuple[str, ...]
    marked: bool = False  # the one that mattered


@dataclass(frozen=True, slots=True)
class Picture:
    """People in a ring, joined by lines. Groups and entries say the same in words."""

    title: Phrase
    ring: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    groups: tuple[Group, ...]
    arrows: bool = False  # a link points from its first seat at its second
    marked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Chapter:
    title: Phrase
    emblem: str  # a file of static/emblems/common
    round: int
    entries: tuple[Entry, ...]
    pictures: tuple[Picture, ...] = ()
    roles: dict[str, str] = field(default_factory=dict)  # by seat, at the time
    teams: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Score:
    seat: str
    right: int
    total: int
    named: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Hunches:
    """One kind of guess, scored. Its words are at `<key>.title` and `.text`."""

    key: str
    scores: tuple[Score, ...]  # the best first


@dataclass(frozen=True, slots=True)
class Award:
    title: Phrase
    reason: Phrase
    emblem: str  # a file of static/emblems/common
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recap:
    """A phrase whose key has no words is told by the nearest key or `other` above it."""

    cast: tuple[Part, ...] = ()
    victors: tuple[str, ...] = ()  # the teams that won
    chapters: tuple[Chapter, ...] = ()
    hunches: tuple[Hunches, ...] = ()
    awards: tuple[Award, ...] = ()
    epilogue: tuple[Phrase, ...] = ()  # spoken after the game's last line


def award(key: str, emblem: str, counts: Mapping[str, int], least: int = 1) -> Iterator[Award]:
    """For those with the highest count, if they stand out. Words at `<key>.title` and `.reason`."""
    best = max(counts.values(), default=0)
    seats = tuple(seat for seat, count in counts.items() if count == best)
    if best >= least and len(seats) <= MOST_SHARING:
        yield Award(phrase(f"{key}.title"), phrase(f"{key}.reason", count=best), emblem, seats)
