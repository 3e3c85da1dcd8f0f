"""What a route needs to know about its request: who asks, for what, and in which language."""

from dataclasses import dataclass
from typing import Any, TypeVar

import orjson
from flask import Response, current_app, g, request
from pydantic import BaseModel, ValidationError

from app.games.core import ErrorCode, Refusal
from app.village.directory import Directory
from app.village.snapshot import Visitor
from app.village.village import Village
from app.web.state import ServerState
from narration.catalogue import DEFAULT_LANGUAGE, languages
from narration.render import Words

Model = TypeVar("Model", bound=BaseModel)
Reply = dict[str, Any] | None

LARGEST_REQUEST = 256 * 1024
DOOR_COOKIE = "nightcaller_door"


@dataclass(frozen=True)
class Caller:
    village: Village
    visitor: Visitor
    key: str  # the hash of the token

    @property
    def words(self) -> Words:
        return self.village.snapshot.words(language() if self.visitor.member else None)


def server_state() -> ServerState:
    shared: ServerState = current_app.extensions["nightcaller"]
    return shared


def directory() -> Directory:
    return server_state().directory


def language() -> str:
    asked = request.args.get("lang")
    if asked in languages():
        return asked
    accepted = (tag.split("-")[0].lower() for tag, _ in request.accept_languages)
    return next((tag for tag in accepted if tag in languages()), DEFAULT_LANGUAGE)


def token() -> str:
    scheme, _, credentials = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return str(credentials).strip() if scheme.lower() == "bearer" else ""


def caller(*kinds: str) -> Caller:
    """Whoever holds the request's token, who must be of one of `kinds` if any are given."""
    village, key = server_state().sign_in(token(), request.remote_addr)
    g.caller = who = Caller(village, village.visitor(key), key)
    if kinds and who.visitor.kind not in kinds:
        raise Refusal(ErrorCode.NOT_ALLOWED)
    village.presence.heard_from(who.visitor)
    if village.moment is None:
        village.presence.at_door(door_id(), waits=False)
    return who


def host_caller() -> Caller:
    return caller("table", "narrator")


def need_host_key() -> None:
    if not directory().is_host_key(token()):
        caller("nobody")  # tells a wrong token from one that is not enough


def note_visitor() -> bool:
    """A laptop that calls itself passes every firewall, so only another device counts."""
    called = request.host.rpartition(":")[0].strip("[]") or request.host
    if called in ("localhost", (request.remote_addr or "").removeprefix("::ffff:")):
        return False
    server_state().network.note_visitor()
    return True


def door_id() -> str:
    """Tells one phone from another before it has joined, also where they share an address."""
    return request.cookies.get(DOOR_COOKIE, "")[:40]


def body() -> dict[str, Any]:
    if "body" not in g:
        data = request.get_data()
        if len(data) > LARGEST_REQUEST:
            raise Refusal(ErrorCode.TOO_LARGE)
        try:
            g.body = orjson.loads(data or b"{}")
        except orjson.JSONDecodeError:
            raise Refusal(ErrorCode.BAD_JSON) from None
    if not isinstance(g.body, dict):
        raise Refusal(ErrorCode.BAD_JSON)
    return g.body


def parsed(model: type[Model]) -> Model:
    return validated(model, body())


def validated(model: type[Model], fields: dict[str, Any]) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:60]
        codes = {"missing": ErrorCode.FIELD_MISSING, "extra_forbidden": ErrorCode.FIELD_UNKNOWN}
        raise Refusal(codes.get(first["type"], ErrorCode.FIELD_WRONG), field=field) from None


def reply(value: object, status: int = 200) -> Response:
    data = value if isinstance(value, bytes) else orjson.dumps(value)
    return Response(data, status, content_type="application/json")
