"""Writes to a socket without ever waiting for it, and knows how far behind its reader is."""

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import gevent
from wsproto.events import Event, Pong
from wsproto.frame_protocol import FrameProtocol

SEND_PATIENCE = 5.0
# Buffers along the way would hold many seconds of old news. So each RECEIPT_EVERY bytes end in a
# ping, which browsers answer by themselves, and no more than WINDOW bytes go unanswered.
RECEIPT_EVERY = 2048
WINDOW = 2 * RECEIPT_EVERY

FRAMES = FrameProtocol(client=False, extensions=[])


@lru_cache(maxsize=1024)
def _text_header(size: int) -> bytes:
    return bytes(FRAMES.send_data(" " * size)[:-size])


@lru_cache(maxsize=16)
def _ping_header(size: int) -> bytes:
    return bytes(FRAMES.ping(b" " * size)[:-size])


class Outbox:
    """Stands in for the library's socket, so that its pings never land inside a message."""

    def __init__(self, ws: Any, on_free: Callable[[], None]) -> None:
        self._raw = ws.sock
        self._raw.settimeout(SEND_PATIENCE)
        self._on_free = on_free
        self._backlog: list[bytes] = []
        self._flusher: gevent.Greenlet[..., None] | None = None
        self._written = self._asked = 0
        self._read: int | None = None  # until the first receipt, nothing is held back
        events = ws.ws.events
        ws.ws.events = lambda: self._noting_receipts(events())
        ws.sock = self

    def __getattr__(self, name: str) -> Any:
        return getattr(self._raw, name)

    @property
    def busy(self) -> bool:
        behind = self._read is not None and self._written - self._read > WINDOW
        return behind or bool(self._backlog)

    def send_json(self, data: bytes, *, paced: bool = False) -> None:
        """The library's `send` takes text, so it would decode and encode each view again."""
        frames = _text_header(len(data)) + data
        if paced:
            self._written += len(frames)
            if self._written - self._asked >= RECEIPT_EVERY:
                self._asked = self._written
                count = b"%d" % self._written
                frames += _ping_header(len(count)) + count
        self.sendall(frames)

    def sendall(self, data: bytes) -> None:
        if self._backlog:
            self._backlog.append(data)
            return
        try:
            sent = self._raw.send(data, 0, 0.0)
        except BlockingIOError:
            sent = 0
        if sent < len(data):
            self._backlog.append(data[sent:])
            self._flusher = gevent.spawn(self._flush)

    def hang_up(self) -> None:
        with suppress(OSError):
            self._raw.shutdown(socket.SHUT_RDWR)

    def drain(self) -> None:
        if self._flusher:
            self._flusher.join(SEND_PATIENCE)

    def _flush(self) -> None:
        try:
            while self._backlog:
                self._raw.sendall(self._backlog[0])
                del self._backlog[0]
        except OSError:
            self.hang_up()  # half a frame may have gone, so nothing more can follow
        else:
            self._on_free()

    def _noting_receipts(self, events: Iterator[Event]) -> Iterator[Event]:
        for event in events:
            if isinstance(event, Pong) and event.payload.isdigit():
                was_busy, self._read = self.busy, int(event.payload)
                if was_busy:
                    self._on_free()
            yield event
