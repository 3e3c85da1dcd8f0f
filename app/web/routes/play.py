"""Routes for seeing a game and acting in it."""

import threading
import time

from flask import Blueprint, Response, request

from app.games.core import ErrorCode, Refusal
from app.village.commands import answers
from app.village.draft import Draft
from app.village.views import describe, sections
from app.web import bodies
from app.web.commands import ANSWERERS, answer_prompt, command, receipt
from app.web.context import Caller, caller, language, parsed, reply, server_state

LONGEST_POLL = 20.0

blueprint = Blueprint("play", __name__, url_prefix="/g")


@blueprint.get("/view")
def view() -> Response:
    who = caller()
    seen = server_state().views(who.village).view(who.visitor, language())
    return reply(_next_view(who, seen.rev) if seen.rev == request.args.get("after") else seen.json)


def _next_view(who: Caller, known: str) -> bytes:
    village, changed = who.village, threading.Event()
    deadline = time.monotonic() + LONGEST_POLL
    village.listeners.add(changed.set)
    page = request.args.get("page", "")
    village.presence.polling(who.visitor, +1)
    village.presence.page(who.visitor, page, +1)
    try:
        while True:
            seen = server_state().views(village).view(village.visitor(who.key), language())
            if seen.rev != known or server_state().closing or time.monotonic() >= deadline:
                return seen.json
            changed.wait(deadline - time.monotonic())
            changed.clear()
    finally:
        village.listeners.discard(changed.set)
        village.presence.polling(who.visitor, -1)
        village.presence.page(who.visitor, page, -1)


@blueprint.post("/a/<verb>")
def act(verb: str) -> Response:
    who = caller(*ANSWERERS)
    return reply(answer_prompt(server_state(), who, verb, parsed(bodies.Answer), receipt()))


@blueprint.post("/lynchvote")
def lynch_vote() -> Response:
    return act("vote")


@blueprint.post("/wolfkill")
def wolf_kill() -> Response:
    return act("bite")


@blueprint.post("/votecount")
def vote_count() -> Response:
    who = caller("seat", "table", "narrator")

    def announce(draft: Draft) -> None:
        answers.announce_count(draft)
        if not server_state().vote_counts.spend(who.village.code):
            raise Refusal(ErrorCode.COUNT_TOO_SOON)

    return command(who, announce)


@blueprint.get("/rules")
def rules() -> Response:
    who = caller()
    possible = sections.public_view(who.village).possible
    return reply(describe.house_rules(who.village.snapshot, who.words, possible))
