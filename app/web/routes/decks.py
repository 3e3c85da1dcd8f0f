"""Reading, exporting and saving decks and custom roles."""

import base64
from typing import Any

import gevent
import orjson
from flask import Blueprint, Response, request

from app.games.core import ErrorCode, Refusal
from app.village.commands.settings import lobby_deck
from app.village.decks.custom import read_roles, write_roles
from app.village.decks.files import DeckFile, deck_name, read_deck, write_deck
from app.village.decks.shelf import file_name
from app.village.snapshot import say
from app.village.views.preview import preview
from app.village.village import Village
from app.web.commands import once
from app.web.context import body, directory, host_caller, reply, server_state
from narration.render import Words

blueprint = Blueprint("decks", __name__, url_prefix="/v/decks")


@blueprint.post("/read")
def read() -> Response:
    snapshot = _host().snapshot
    themes = tuple(snapshot.themes.values())
    data = _uploaded(body())

    def reading() -> DeckFile | Refusal:
        try:
            return read_deck(data, preferred=snapshot.settings.game, themes=themes)
        except Refusal as refusal:
            return refusal  # the pool would print it as a fault

    # In a real thread: a long text that is no deck takes seconds, and other tables play on.
    file = gevent.get_hub().threadpool.apply(reading)
    if isinstance(file, Refusal):
        raise file
    return reply(_told(file, snapshot.words()))


@blueprint.post("/export")
def export() -> Response:
    snapshot = _host().snapshot
    name = body().get("name")
    file = lobby_deck(snapshot, deck_name(name) if name else snapshot.settings.name)
    return reply({"filename": file_name(file.name), "text": write_deck(file)})


@blueprint.post("/save")
def save() -> Response:
    file = lobby_deck(_host().snapshot, deck_name(body().get("name")))
    replace = body().get("replace") is True
    return once(lambda: orjson.dumps({"id": directory().shelf.save_deck(file, replace=replace)}))


@blueprint.get("")
def saved_decks() -> Response:
    words = _host().snapshot.words()
    decks = [
        {"id": name, "name": name, "problem": say(words, file.phrase)}
        if isinstance(file, Refusal)
        else _told(file, words) | {"id": name, "name": file.name or name}
        for name, file in directory().shelf.decks().items()
    ]
    return reply({"decks": decks})


@blueprint.get("/preview")
def shown() -> Response:
    snapshot = _host().snapshot
    players = request.args.get("players", type=int)
    if snapshot.mode.enforces_rules:
        raise Refusal(ErrorCode.NEEDS_CARDS_MODE)
    if players is not None and players not in snapshot.rules.players:
        least, most = snapshot.rules.players[0], snapshot.rules.players[-1]
        raise Refusal(ErrorCode.HEAD_COUNT_KEY, key=str(players)[:9], least=least, most=most)
    return reply(preview(snapshot, snapshot.words(), players))


@blueprint.get("/roles")
def saved_roles() -> Response:
    _host()
    return reply({"roles": write_roles(directory().shelf.roles())})


@blueprint.post("/roles")
def save_roles() -> Response:
    _host()
    for role, custom in read_roles(body().get("roles")).items():
        directory().shelf.save_role(role, custom)
    return reply({})


@blueprint.post("/delete")
def delete() -> Response:
    _host()
    match body():
        case {"deck": str(name)}:
            directory().shelf.delete_deck(name)
        case {"role": str(role)}:
            directory().shelf.delete_role(role)
        case _:
            raise Refusal(ErrorCode.DECK_DELETE)
    return reply({})


def _told(file: DeckFile, words: Words) -> dict[str, Any]:
    return file.fields() | {"warnings": [say(words, warning) for warning in file.warnings]}


def _host() -> Village:
    who = host_caller()
    if not server_state().commands.spend(who.key):
        raise Refusal(ErrorCode.TOO_FAST)
    return who.village


def _uploaded(sent: dict[str, Any]) -> bytes:
    try:
        match sent:
            case {"text": str(text)}:
                return text.encode()
            case {"data": str(data)}:
                return base64.b64decode(data, validate=True)
    except ValueError:
        pass
    raise Refusal(ErrorCode.DECK_UPLOAD)
