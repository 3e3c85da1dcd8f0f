"""Routes for making a village, getting into it, and setting it up."""

import sys
from typing import get_args

import orjson
import qrcode
from flask import Blueprint, Response, request
from qrcode.image.svg import SvgPathFillImage

from app.games.core import ErrorCode, Refusal
from app.games.registry import ALL_GAMES
from app.village.access import names
from app.village.access.tokens import CODE_LENGTH, hashed
from app.village.commands import hosting, seating
from app.village.decks.custom import Emblem
from app.village.draft import Draft
from app.village.views import describe
from app.web import bodies
from app.web.commands import change_once, command, once, receipt
from app.web.context import (
    Reply,
    caller,
    directory,
    door_id,
    host_caller,
    need_host_key,
    note_visitor,
    parsed,
    reply,
    server_state,
)

SYSTEMS = {"darwin": "mac", "win32": "windows"}

blueprint = Blueprint("lobby", __name__, url_prefix="/v")


def narrator_link(token: str | None) -> dict[str, str]:
    if not token:
        return {}
    url = server_state().network.url(f"/v/narrate/{token[:CODE_LENGTH]}#token={token}")
    return {"narrator_url": url, "narrator_token": token}


@blueprint.post("/new")
def new_village() -> Response:
    need_host_key()
    asked = parsed(bodies.Settings).model_dump(exclude_unset=True)

    def create() -> bytes:
        given = receipt()
        village, table, narrator = directory().create(asked, given)
        origin = server_state().network.public_url or request.host_url.rstrip("/")
        links = {
            "code": village.code,
            "join_url": server_state().network.join_url(village.code),
            "table_url": f"{origin}/v/table/{village.code}#token={table}",
            "table_token": table,
        }
        answer = orjson.dumps(links | narrator_link(narrator))
        if given:
            with village.change(given) as draft:
                draft.reply = answer
        return answer

    return once(create)


@blueprint.post("/join/<code>")
def join(code: str) -> Response:
    village = server_state().village(code, request.remote_addr)
    asked = parsed(bodies.Join)

    def take_seat(draft: Draft) -> Reply:
        if not server_state().joins.spend((request.remote_addr, village.code)):
            raise Refusal(ErrorCode.TOO_FAST)
        seat: str | None
        if asked.ticket is None:
            token, seat = seating.join(
                draft, asked.name, shared=asked.shared, phone=asked.phone, avatar=asked.avatar
            )
        else:
            token, seat = seating.take_over(
                draft, asked.ticket, asked.name, shared=asked.shared, phone=asked.phone
            )
        village.presence.heard_from(draft.snapshot.visitors[hashed(token)])
        village.presence.at_door(door_id(), waits=False)
        return {"token": token, "seat": seat}

    try:
        return change_once(village, take_seat)
    except Refusal as refusal:
        if refusal.code is ErrorCode.ROOM_FULL:
            village.presence.turn_away(names.player_name(asked.name))
        raise


@blueprint.post("/join/<code>/waiting")
def wait_at_door(code: str) -> Response:
    village = server_state().village(code, request.remote_addr)
    asked = parsed(bodies.Arrival)
    village.presence.at_door(door_id(), waits=note_visitor() and not asked.gone)
    return reply({})


@blueprint.post("/narrate/<code>")
def narrate(code: str) -> Response:
    village = server_state().village(code, request.remote_addr)
    ticket = parsed(bodies.Ticket).ticket
    return change_once(village, lambda draft: {"token": hosting.admit_narrator(draft, ticket)})


@blueprint.post("/me")
def set_preferences() -> Response:
    who = caller("seat", "watcher")
    asked = parsed(bodies.Preferences)

    def save(draft: Draft) -> None:
        member = draft.snapshot.members[who.visitor.member or ""]
        if asked.name is not None:
            if member.seated:
                draft.need_lobby()  # the others must be able to rely on who is who
            seating.rename(draft, member, asked.name)
        if asked.avatar is not None:
            seating.pick_avatar(draft, member, asked.avatar)
        preferences = asked.model_dump(exclude_none=True, exclude={"name", "avatar"})
        seating.set_preferences(draft, draft.snapshot.members[member.id], **preferences)

    return command(who, save)


@blueprint.post("/leave")
def leave() -> Response:
    who = caller("seat", "watcher")
    member = who.visitor.member or ""
    return command(
        who, lambda draft: seating.remove(draft, draft.snapshot.members[member], ErrorCode.LEFT)
    )


@blueprint.get("/catalog")
def catalog() -> Response:
    who = host_caller()
    games = [{"id": game, "name": who.words.text(f"{game}.name")} for game in ALL_GAMES]
    emblems = get_args(Emblem)
    return reply(
        describe.catalog(who.village.snapshot, who.words) | {"games": games, "emblems": emblems}
    )


@blueprint.get("/status")
def status() -> Response:
    who, network = host_caller(), server_state().network
    words, village = who.words, who.village
    # In a game, whose phone is in use can be a secret.
    in_lobby = village.moment is None
    return reply(
        {
            "addresses": network.addresses,
            "address": network.address,
            "network": network.kind,
            "system": SYSTEMS.get(sys.platform, "other"),
            "reached": network.reached if in_lobby else None,
            "arriving": village.presence.arriving if in_lobby else 0,
            "turned_away": village.presence.turned_away(village.snapshot) if in_lobby else [],
            "voice": directory().services.voice.status(village.snapshot),
            "theme_problems": [words.text(p.key, p.facts) for p in directory().theme_problems],
        }
    )


@blueprint.post("/qr")
def qr() -> Response:
    who = caller("table", "narrator", "screen")
    text = parsed(bodies.Text).text
    if not server_state().commands.spend(who.key):
        raise Refusal(ErrorCode.TOO_FAST)
    image = qrcode.make(text, image_factory=SvgPathFillImage)
    return reply({"svg": image.to_string(encoding="unicode")})
