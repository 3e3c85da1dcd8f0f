"""Runs the application on gevent. The standard library must be patched before this is imported."""

import socket
import sys
from contextlib import suppress
from typing import Any

import gevent
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from app.games.core import Refusal
from app.village.faults import log_fault
from app.village.pacing.conductor import LONGEST_REST, Conductor
from app.village.village import Village
from app.web.application import create_app
from app.web.state import ServerState

OPEN_FILES = 10_240  # a socket takes two, and macOS allows 256 unless asked
HOUSEKEEPING = 5.0
IDLE_LIFE = 60.0  # of a connection that neither sends nor reads; a socket has its own heartbeat


class Handler(WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            self.socket.settimeout(IDLE_LIFE)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Such as a phone that tries https first, and hangs up on the answer.
        with suppress(OSError):
            super().handle()

    def handle_error(self, kind: Any, error: Any, traceback: Any) -> None:
        """gevent would print the request and the message, and either may hold a secret."""
        if isinstance(error, Exception) and not isinstance(error, OSError):
            log_fault(error)
        self.close_connection = True

    def get_environ(self) -> dict[str, Any]:
        environ = dict(super().get_environ())
        if environ.get("HTTP_UPGRADE"):
            self.close_connection = True
            # Compression costs five times the memory, inflates before the size check, and has
            # broken Safari.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return environ

    def log_request(self) -> None:
        """Not even formatted: an address such as an emblem's can name a role."""

    def log_error(self, msg: str, *args: object) -> None:
        """Only malformed requests come here, and they are their sender's trouble."""


class Server:
    def __init__(self, server_state: ServerState, listener: socket.socket) -> None:
        self._state = server_state
        # Given no name, gevent asks DNS for one. With the internet down that can take a minute.
        name = {"SERVER_NAME": "localhost"}
        self._http = WSGIServer(
            listener, create_app(server_state), log=None, handler_class=Handler, environ=name
        )

    def start(self) -> None:
        _allow_many_sockets()
        directory = self._state.directory
        directory.on_open = self._open
        for village in directory.villages.values():
            self._open(village)
        gevent.spawn(self._keep_house)
        self._http.start()

    def stop(self) -> None:
        self._state.closing = True
        self._tell_everyone()
        gevent.sleep(0.1)  # lets sockets say goodbye and conductors save their clocks
        self._http.stop(timeout=0.5)

    def _open(self, village: Village) -> None:
        gevent.spawn(self._conduct, village)

    def _conduct(self, village: Village) -> None:
        conductor, changed = Conductor(village), Event()
        village.listeners.add(changed.set)
        while not (village.deleted or self._state.closing):
            changed.clear()
            try:
                rest = conductor.tick()
            except Exception as error:
                # The last good state is stored, so the host can undo, skip or end.
                if village.pace.paused != "fault":
                    log_fault(error)
                    village.pause("fault")
                rest = LONGEST_REST
            gevent.sleep(0)  # however fast the game runs, views go out between its beats
            snapshot = village.snapshot
            changed.wait(rest)
            if village.snapshot is snapshot:
                gevent.sleep(0)  # no new line needs its voice, so the phones come first
        if not village.deleted:
            with suppress(Refusal):
                village.save_pace()

    def _keep_house(self) -> None:
        directory = self._state.directory
        while not self._state.closing:
            directory.store.expect_games(sum(v.ticking for v in directory.villages.values()))
            gevent.sleep(HOUSEKEEPING)
            # In a real thread: listing the adapters is slow on Windows.
            if gevent.get_hub().threadpool.apply(self._state.network.refresh):
                self._tell_everyone()

    def _tell_everyone(self) -> None:
        for village in self._state.directory.villages.values():
            village.tell_listeners()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
