"""The shapes of request bodies."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Ids = Annotated[list[str], Field(max_length=200)]
# Some languages write an empty list as null.
Targets = Annotated[Ids, BeforeValidator(lambda value: [] if value is None else value)]


DeviceId = Annotated[str, Field(max_length=40)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class Settings(Body):
    model_config = ConfigDict(extra="forbid")

    id: str | int | None = None
    name: str | None = None
    game: str | None = None
    mode: str | None = None
    preset: str | None = None
    deck: dict[str, int] | None = None
    roles: dict[str, Any] | None = None
    options: dict[str, Any] | None = None
    # A kit's fields are checked where deck files' are.
    text: Any = None
    secrets: Any = None
    by_players: Any = None
    filler: Any = None
    possible: Any = None
    tracks: Any = None
    timer_seconds: Any = None


class Named(Body):
    name: str


class Join(Named):
    ticket: str | None = None
    shared: bool = False
    phone: DeviceId = ""
    avatar: DeviceId = ""


class Arrival(Body):
    gone: bool = False


class Ticket(Body):
    ticket: str


class Preferences(Body):
    name: str | None = None
    avatar: str | None = None
    say_as: str | None = None
    personal_buzz: bool | None = None
    earphones: bool | None = None


class Answer(Body):
    prompt: str
    targets: Targets = []
    text: str | None = None


class SocketAnswer(Answer):
    id: str | int
    verb: str


class Hands(Body):
    prompts: Annotated[Ids, Field(min_length=1)]
    targets: Targets = []


class Start(Body):
    cards: dict[str, str] = {}


class Cards(Body):
    cards: dict[str, str]


class Next(Body):
    line: str | None = None


class Extend(Body):
    seconds: Annotated[float, Field(gt=0, le=3600)]


class Seat(Body):
    seat: str


class Rename(Seat, Named):
    pass


class Page(Body):
    page: Annotated[DeviceId, Field(min_length=1)]


class AnySeat(Body):
    seat: str | None = None


class Remote(Seat):
    on: bool = True


class Order(Body):
    seats: Ids


class Place(Body):
    place: str | None = None


class Address(Body):
    address: str


class Voice(Body):
    voice: str


class AnyVoice(Body):
    voice: str | None = None


class Ending(Body):
    draw: bool = False


class Text(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]
