"""The JSON that pages are sent, each part declared once. docs/api.md says what the fields mean.

After a change here, run `python scripts/view_types.py`, which writes the browser's types.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from app.games.core import ErrorCode, Options, OptionValue
from app.games.modes import Mode

Json = TypeAliasType("Json", dict[str, Any])
ViewerKind = TypeAliasType("ViewerKind", Literal["seat", "watcher", "table", "screen", "narrator"])
OptionKind = TypeAliasType("OptionKind", Literal["flag", "number", "numbers", "choice", "text"])
Difficulty = TypeAliasType("Difficulty", Literal["easy", "normal", "hard"])
Undo = TypeAliasType("Undo", Literal["plain", "reveals"])


class Named(TypedDict):
    id: str
    name: str


class Note(TypedDict):
    """A badge on a seat, or a notice about the table."""

    id: str
    text: str


class Card(TypedDict):
    id: str
    name: str
    text: str
    tip: str
    team: str
    team_name: str
    weight: int
    colour: str | None
    emblem: str
    verbs: tuple[str, ...]
    difficulty: Difficulty | None


class Choice(TypedDict):
    id: str
    label: str


class Prompt(TypedDict):
    id: str
    seat: str
    verb: str
    text: str
    min: int
    max: int
    picks_needed: int
    may_pass: bool
    optional: bool
    final: bool
    covered: bool
    public: bool
    typed: int
    choices: list[Choice]
    answer: tuple[str, ...] | None
    picks: dict[str, tuple[str, ...]]


# What everyone sees


class Clock(TypedDict):
    """In real seconds."""

    remaining: float
    total: float


class Countdowns(TypedDict):
    """These tick, so `rev` leaves them out."""

    clock: Clock | None
    line_ends_in: float | None


class TableFacts(TypedDict):
    code: str
    name: str
    game: str
    mode: Mode
    language: str
    theme: str
    number: int
    practice: bool
    quiet_night: bool
    paused: bool
    pause_text: str | None
    watchers: list[str]
    notices: list[Note]


class Result(TypedDict):
    code: str
    winners: tuple[str, ...]
    text: str
    reasons: dict[str, str]


class Figure(TypedDict):
    label: str
    role: str | None
    emblem: str


class Lesson(TypedDict):
    title: str
    figures: list[Figure]


class GameFacts(TypedDict):
    phase: str
    round: int
    title: str
    status: str | None
    call: str | None
    mood: str | None
    sign: Named | None
    votes: dict[str, tuple[str, ...]]
    verdicts: dict[str, str]
    tally: dict[str, int]
    lesson: Lesson | None
    result: Result | None
    places: list[Named]
    extra: Json


# What depends on the viewer


class RoleFacts(TypedDict):
    """All null, unless this viewer knows the role."""

    role: str | None
    role_name: str | None
    emblem: str | None


class Seat(RoleFacts):
    id: str
    name: str
    avatar: str
    alive: bool
    place: str | None
    badges: list[Note]
    bot: bool
    phone: bool
    remote: bool
    away: bool


class Line(TypedDict):
    id: str
    text: str
    audio: str | None


class CueFacts(TypedDict):
    id: str
    kind: str
    mine: bool
    buzz: Literal["alike", "personal", "off"]


class Cue(CueFacts):
    expires_in: float


class Learned(TypedDict):
    round: int
    text: str


class Known(TypedDict):
    """What only this player knows about a seat. It belongs under the cover."""

    role_name: str | None
    secret: bool
    badges: list[Note]


class Me(TypedDict):
    seat: str
    name: str
    role: str | None
    card: Card | None
    learned: list[Learned]
    known: dict[str, Known]
    remote: bool
    say_as: str
    spoken_name: str
    personal_buzz: bool
    extra: Json
    tools: list[Prompt]


class Narrator(TypedDict):
    directions: list[str]
    next: str | None
    settled: bool
    learned: dict[str, list[Learned]]
    extra: Json


class Length(TypedDict):
    """An estimate for a whole game."""

    rounds: int
    minutes: int
    text: str


class Suggestion(TypedDict):
    """`fields` are for `configure`."""

    text: str
    button: str
    fields: Json


class Setup(TypedDict):
    """`roles` holds the host's own cards, with the fields that they have in a deck file."""

    preset: str
    custom_deck: bool
    deck: dict[str, int]
    roles: dict[str, Json]
    options: Options
    set_options: Options
    seats: int
    balance: int
    warnings: list[str]
    problem: str | None
    night_seconds: dict[str, int]
    suggestion: Suggestion | None
    drawn: bool
    length: Length | None
    own_counts: dict[str, int] | None
    kit: Json


class Host(TypedDict):
    join_url: str
    prompts: list[Prompt]
    undo: Undo | None
    setup: Setup
    inherited: bool
    narrator_seen: bool
    voice_page: str | None


class OwnFacts(TypedDict):
    """The optional fields are sent to some kinds of viewer only."""

    viewer: ViewerKind
    place: str | None
    me: Me | None
    line: Line | None
    prompts: list[Prompt]
    narrator: NotRequired[Narrator]
    screen_extra: NotRequired[Json]
    watcher_name: NotRequired[str]
    join_url: NotRequired[str]
    host: NotRequired[Host]


class View(Countdowns, TableFacts, GameFacts, OwnFacts):
    """The reply of /g/view. The server encodes each part apart, and splices them."""

    rev: str
    cue: Cue | None
    seats: list[Seat]


# Cards and rules


class Preset(Named):
    text: str


class Option(Named):
    help: str
    kind: OptionKind
    default: OptionValue
    values: list[Named]
    low: float
    high: float
    group: str
    role: str | None
    preset: str | None
    live: bool


class ReadyDeck(Preset):
    game: str


class GameCatalog(TypedDict):
    """`players` is the fewest and the most."""

    cards: list[Card]
    presets: list[Preset]
    options: list[Option]
    players: tuple[int, int]
    custom_roles: bool
    modes: list[str]
    ready_decks: list[ReadyDeck]


class Catalog(GameCatalog):
    """The reply of /v/catalog."""

    games: list[Named]
    emblems: tuple[str, ...]


class CountedCard(Card):
    count: int


class HouseRule(Named):
    value: str


class HouseRules(TypedDict):
    """The reply of /g/rules."""

    cards: list[CountedCard]
    options: list[HouseRule]
    hidden: bool
    text: str
    secrets: list[str]


class Sighting(TypedDict):
    """With no `label`, the cards themselves are shown."""

    label: str | None
    cards: list[str]


class CardPreview(Named):
    count: int
    shown_as: str
    told_secret: bool | None
    sees: list[Sighting]


class DeckPreview(TypedDict):
    """The reply of /v/decks/preview."""

    players: int
    cards: list[CardPreview]


# Refusals and the socket


class Reason(TypedDict):
    code: ErrorCode
    message: str


class Refused(TypedDict):
    """The reply of any route that says no."""

    error: Reason


class Hello(TypedDict):
    """A page's first message on the socket."""

    token: str
    lang: NotRequired[str]
    patches: NotRequired[bool]


class Ping(TypedDict):
    type: Literal["ping"]


class ViewMessage(TypedDict):
    type: Literal["view"]
    view: View


class PatchOp(TypedDict):
    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


class PatchMessage(TypedDict):
    type: Literal["patch"]
    base: str
    rev: str
    ops: list[PatchOp]


class PongMessage(Countdowns):
    type: Literal["pong"]
    rev: str


class AnsweredMessage(TypedDict):
    type: Literal["answered"]
    id: str | int | None
    error: NotRequired[Reason]


class ErrorMessage(Refused):
    type: Literal["error"]


ServerMessage = TypeAliasType(
    "ServerMessage", ViewMessage | PatchMessage | PongMessage | AnsweredMessage | ErrorMessage
)
