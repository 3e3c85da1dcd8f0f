"""Carries out a command at most once: the same `id` gets the same reply, also after a restart."""

from collections.abc import Callable

import gevent
import orjson
from flask import Response, request

from app.games.core import ErrorCode, Refusal
from app.village.commands import answers
from app.village.draft import Draft
from app.village.storage.receipts import Receipt
from app.village.village import Village
from app.web import bodies
from app.web.context import Caller, Reply, body, directory, reply, server_state, token
from app.web.state import ServerState

Act = Callable[[Draft], Reply]
ANSWERERS = ("seat", "narrator")


def receipt() -> Receipt | None:
    """None if the sender gave the command no id."""
    fields = body()
    if fields.get("id") is None:
        return None
    if not isinstance(fields["id"], str | int):
        raise Refusal(ErrorCode.FIELD_WRONG, field="id")
    sender = token() or [request.remote_addr, fields.get("name"), fields.get("ticket")]
    return receipt_for(sender, request.path, fields["id"])


def receipt_for(sender: object, path: str, command_id: str | int) -> Receipt:
    return Receipt(repr([sender, path, command_id]))


def earlier_reply(code: str | None) -> bytes | None:
    given = receipt()
    return directory().receipts.earlier_reply(given, code) if given else None


def once(act: Callable[[], bytes], code: str | None = None) -> Response:
    """`code`: the village whose stored receipts hold this one, if that is known."""
    return reply(_once(server_state(), act, code, receipt()))


def _once(
    shared: ServerState, act: Callable[[], bytes], code: str | None, given: Receipt | None
) -> bytes:
    if given is None:
        return act()
    receipts = shared.directory.receipts
    answer = receipts.earlier_reply(given, code) or act()
    receipts.remember(given, answer)
    return answer


def change_once(village: Village, act: Act) -> Response:
    return reply(_change(server_state(), village, act, receipt()))


def _change(shared: ServerState, village: Village, act: Act, given: Receipt | None) -> bytes:
    """The receipt is stored with the change itself."""

    def carry_out() -> bytes:
        with village.change(given) as draft:
            draft.reply = answer = orjson.dumps(act(draft) or {})
        return answer

    with village.lock:
        answer = _once(shared, carry_out, village.code, given)
    gevent.sleep(0)  # the table's views go out before the sender's reply
    return answer


def command(who: Caller, act: Act) -> Response:
    """One change to the caller's village."""
    return reply(_command(server_state(), who, act, receipt()))


def _command(shared: ServerState, who: Caller, act: Act, given: Receipt | None) -> bytes:
    def checked(draft: Draft) -> Reply:
        if not shared.commands.spend(who.key):
            raise Refusal(ErrorCode.TOO_FAST)
        who.village.visitor(who.key)  # it may have been signed out while it waited
        return act(draft)

    return _change(shared, who.village, checked, given)


def answer_prompt(
    shared: ServerState, who: Caller, verb: str, asked: bodies.Answer, given: Receipt | None
) -> bytes:
    """It needs no request, since an answer may also come by socket."""

    def act(draft: Draft) -> None:
        if asked.text and not shared.messages.allows(who.key):
            raise Refusal(ErrorCode.TOO_FAST)
        answers.answer(draft, who.visitor, verb, asked.prompt, asked.targets, asked.text or "")
        if asked.text:
            shared.messages.spend(who.key)

    return _command(shared, who, act, given)
