"""The socket: views go down, answers and heartbeats come up. A bad connection harms only itself."""

from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import gevent
import orjson
from flask import request
from flask_sock import Sock
from gevent.event import Event
from simple_websocket import ConnectionClosed
from wsproto.utilities import LocalProtocolError

from app.games.core import ErrorCode, Refusal
from app.village.access.limits import RateLimit
from app.village.clock import Clock
from app.village.faults import log_fault
from app.village.views import pictures
from app.village.village import Village
from app.web.bodies import SocketAnswer
from app.web.commands import ANSWERERS, answer_prompt, receipt_for
from app.web.context import Caller, door_id, language, server_state, validated
from app.web.errors import described
from app.web.sockets.audience import Audience, Scenes
from app.web.sockets.outbox import Outbox
from app.web.state import ServerState
from narration.catalogue import languages
from narration.render import Words

OPTIONS = {"max_message_size": 4096, "ping_interval": 15, "event_class": Event}
HELLO_PATIENCE = 10.0
NORMAL, GOING_AWAY, POLICY, FAULT = 1000, 1001, 1008, 1011
GONE = (ConnectionClosed, LocalProtocolError, OSError)

sock = Sock()
_audiences: WeakValueDictionary[Village, Audience] = WeakValueDictionary()


def _fields(message: str | bytes) -> dict[str, Any]:
    """Empty unless it is a JSON object."""
    try:
        fields = orjson.loads(message)
    except orjson.JSONDecodeError:
        return {}
    return fields if isinstance(fields, dict) else {}


class _Connection:
    _village: Village
    _token: str
    _key: str

    def __init__(self, ws: Any, shared: ServerState) -> None:
        self._ws = ws
        self._state = shared
        self._language = language()
        self._page = request.args.get("page", "")
        self._outbox = Outbox(ws, self._catch_up)
        self._patches = False
        self._sent: pictures.Picture | None = None
        self._following = False

    def serve(self, address: str | None) -> None:
        try:
            self._follow(address)
        except Exception as error:
            self._fail(error)
        finally:
            self._close(NORMAL)
            self._ws.thread.join(1)

    def _follow(self, address: str | None) -> None:
        self._token = self._hello()
        village, self._key = self._state.sign_in(self._token, address)
        self._village, self._views = village, self._state.views(village)
        visitor = village.visitor(self._key)
        if visitor.kind == "narrator" and not village.snapshot.record.narrator_seen:
            with village.change() as draft:
                draft.edit(narrator_seen=True)
        village.presence.at_door(door_id(), waits=False)
        audience = _audiences.setdefault(village, Audience(village, self._views))
        audience.add(self._update)
        village.presence.socket(visitor, +1)
        village.presence.page(visitor, self._page, +1)
        try:
            self._following = True
            self._catch_up()
            self._read()
        finally:
            self._following = False
            village.presence.socket(visitor, -1)
            village.presence.page(visitor, self._page, -1)
            audience.remove(self._update)

    def _hello(self) -> str:
        hello = _fields(self._ws.receive(HELLO_PATIENCE) or "")
        if not isinstance(hello.get("token"), str):
            raise Refusal(ErrorCode.NO_TOKEN)
        if hello.get("lang") in languages():
            self._language = hello["lang"]
        self._patches = hello.get("patches") is True
        return str(hello["token"])

    def _read(self) -> None:
        flood = RateLimit(Clock(), burst=40, per_second=20)
        while True:
            message = self._ws.receive()
            if not flood.spend(self._key):
                raise Refusal(ErrorCode.TOO_FAST)
            visitor = self._village.visitor(self._key)
            self._village.presence.heard_from(visitor)
            if not (isinstance(message, str) and self._following and self._sent):
                continue
            if (fields := _fields(message)).get("type") == "answer":
                self._answer(Caller(self._village, visitor, self._key), fields)
            elif "ping" in message:
                pong = {"type": "pong", "rev": self._sent.rev, **self._views.countdowns()}
                self._outbox.send_json(orjson.dumps(pong))

    def _answer(self, who: Caller, fields: dict[str, Any]) -> None:
        """It shares its receipt with the same answer's POST, to which a phone can fall back."""
        command_id = fields.get("id")
        answered = {
            "type": "answered",
            "id": command_id if type(command_id) in (str, int) else None,
        }
        try:
            if who.visitor.kind not in ANSWERERS:
                raise Refusal(ErrorCode.NOT_ALLOWED)
            asked = validated(SocketAnswer, fields)
            given = receipt_for(self._token, f"/g/a/{asked.verb}", asked.id)
            answer_prompt(self._state, who, asked.verb, asked, given)
        except Refusal as refusal:
            words = who.village.snapshot.words(self._language if who.visitor.member else None)
            answered |= described(refusal, words)
        self._outbox.send_json(orjson.dumps(answered))

    def _catch_up(self) -> None:
        if self._following:
            self._update(self._views.scene)

    def _update(self, scenes: Scenes) -> None:
        """Sends the newest view only, so a slow phone skips what it missed."""
        if not self._following:
            return
        try:
            if self._state.closing:
                raise ConnectionClosed
            visitor = self._village.visitor(self._key)
            if self._outbox.busy:
                return
            scene = scenes(self._language if visitor.member else None)
            picture, before = self._views.picture(scene, visitor), self._sent
            if before is None or picture.rev != before.rev:
                self._sent = picture
                message = pictures.message(before if self._patches else None, picture)
                self._outbox.send_json(message, paced=self._patches)
        except Exception as error:
            self._following = False
            gevent.spawn(self._fail, error)  # it may wait, and the other phones must not

    def _fail(self, error: Exception) -> None:
        if isinstance(error, GONE):
            self._close(GOING_AWAY if self._state.closing else NORMAL)
        elif isinstance(error, Refusal):
            with suppress(*GONE):
                refused = {"type": "error"} | described(error, Words(self._language))
                if self._ws.connected:
                    self._outbox.send_json(orjson.dumps(refused))
            self._close(POLICY)
        else:
            log_fault(error)
            self._close(FAULT)

    def _close(self, reason: int) -> None:
        with suppress(*GONE):
            self._ws.close(reason)
        self._ws.connected = False
        self._ws.event.set()
        self._outbox.drain()
        self._outbox.hang_up()


@sock.route("/ws")  # type: ignore[untyped-decorator]
def follow(ws: Any) -> None:
    _Connection(ws, server_state()).serve(request.remote_addr)
