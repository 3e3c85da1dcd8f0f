"""Reading, exporting and saving decks and custom roles. docs/decks.md lists the routes."""

import base64
from typing import Any

from flask import Blueprint, Response

from app.games.core import Recipe, Refusal, defaults
from app.village.decks.custom import read_roles, write_roles
from app.village.decks.files import DeckFile, deck_name, read_deck, write_deck
from app.village.decks.shelf import Shelf, file_name
from app.village.scene import Scene, say
from app.web.context import body, hall, host_caller, reply

blueprint = Blueprint("decks", __name__, url_prefix="/v/decks")

# They suit one laptop, and would be wrong on the next.
LOCAL_OPTIONS = ("language", "voice", "rate")


@blueprint.post("/read")
def read() -> Response:
    game = host_caller().village.settings.game
    return reply(read_deck(_uploaded(body()), preferred=game).fields())


@blueprint.post("/export")
def export() -> Response:
    scene = host_caller().village.scene
    name = body().get("name")
    file = _lobby_deck(scene, deck_name(name) if name else scene.settings.name)
    return reply({"filename": file_name(file.name), "text": write_deck(file)})


@blueprint.post("/save")
def save() -> Response:
    file = _lobby_deck(host_caller().village.scene, deck_name(body().get("name")))
    return reply({"id": _shelf().save_deck(file, replace=body().get("replace") is True)})


@blueprint.get("")
def saved_decks() -> Response:
    words = host_caller().village.scene.words()
    decks = [
        {"id": name, "name": name, "problem": say(words, file.phrase)}
        if isinstance(file, Refusal)
        else file.fields() | {"id": name, "name": file.name or name}
        for name, file in _shelf().decks().items()
    ]
    return reply({"decks": decks})


@blueprint.get("/roles")
def saved_roles() -> Response:
    host_caller()
    return reply({"roles": write_roles(_shelf().roles())})


@blueprint.post("/roles")
def save_roles() -> Response:
    host_caller()
    for role, custom in read_roles(body().get("roles")).items():
        _shelf().save_role(role, custom)
    return reply({})


@blueprint.post("/delete")
def delete() -> Response:
    host_caller()
    match body():
        case {"deck": str(name)}:
            _shelf().delete_deck(name)
        case {"role": str(role)}:
            _shelf().delete_role(role)
        case _:
            raise Refusal("deck_delete")
    return reply({})


def _shelf() -> Shelf:
    return Shelf(hall().data_dir)


def _uploaded(sent: dict[str, Any]) -> bytes:
    try:
        match sent:
            case {"text": str(text)}:
                return text.encode()
            case {"data": str(data)}:
                return base64.b64decode(data, validate=True)
    except ValueError:
        pass
    raise Refusal("deck_upload")


def _lobby_deck(scene: Scene, name: str) -> DeckFile:
    """A preset is written out as the cards and options that it comes to."""
    settings, usual = scene.settings, defaults(scene.declared)
    options = {
        option: value
        for option, value in scene.options.items()
        if value != usual[option] and option not in LOCAL_OPTIONS
    }
    recipe = Recipe(deck=scene.plan.deck, options=options, roles=settings.roles)
    file = DeckFile(settings.game, recipe, name, "cards" if settings.mode == "cards" else None)
    return read_deck(write_deck(file).encode())  # nothing is kept that could not be read back
