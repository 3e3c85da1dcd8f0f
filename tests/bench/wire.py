"""A load client that does as little as it can, so that it measures the server."""

import json
import selectors
import socket
import struct
import time
from collections import Counter

import websocket

TEXT, PING = 0x1, 0x9
# Linux notes when bytes arrive. Phones read side by side, but this one process reads them in turn.
SO_TIMESTAMPNS, STAMP = 35, struct.Struct("ll")
SETTLING = 0.1  # seconds in which a server takes the connections that a turn begins with
ANSWERED = b'{"type":"answered"'


class Phone:
    """Counts the messages on a socket, without decoding them."""

    def __init__(self, port, hello):
        self._client = websocket.create_connection(
            f"ws://127.0.0.1:{port}/ws", http_no_proxy=["127.0.0.1"], skip_utf8_validation=True
        )
        self._client.send(hello)
        self.size = len(self._client.recv().encode())
        self.socket = self._client.sock
        self.socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMPNS, 1)
        self.sizes, self.arrived = Counter(), 0.0
        self._buffer = b""

    def read(self):
        data, notes, _, _ = self.socket.recvmsg(1 << 16, socket.CMSG_SPACE(STAMP.size))
        # The very first bytes may come before the noting has begun.
        seconds, nanoseconds = STAMP.unpack(notes[0][2]) if notes else (time.time(), 0)
        self._buffer += data
        messages = 0
        while len(self._buffer) >= 2:
            length = self._buffer[1]
            start = {126: 4, 127: 10}.get(length, 2)
            length = int.from_bytes(self._buffer[2:start], "big") if start > 2 else length
            if len(self._buffer) < start + length:
                break
            if self._buffer[0] & 0xF == PING:
                payload = self._buffer[start : start + length]
                self.socket.sendall(bytes([0x8A, 0x80 + length, 0, 0, 0, 0]) + payload)
            elif self._buffer.startswith(ANSWERED, start):
                assert b'"error"' not in self._buffer[start : start + length]
            else:
                messages, self.size = messages + 1, length
                self.sizes[length] += 1
                self.arrived = seconds + nanoseconds / 1e9
            self._buffer = self._buffer[start + length :]
        return messages


class Room:
    """Phones that each get one message for every request: (a phone's index or None, bytes)."""

    def __init__(self, port, hellos, requests):
        self.phones = [Phone(port, hello) for hello in hellos]
        self.port, self.http = port, None
        self.requests = requests
        self.awaited, self.began, self.due = 0, 0.0, 0.0


def post(path, token, body):
    data = json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
    return None, f"{head}\r\n{data}".encode()


def by_socket(phone, message):
    return phone, websocket.ABNF.create_frame(json.dumps(message), TEXT).format()


def measure(rooms, count, pause, waiting=()):
    """Seconds from each request to the last phone's message. A room rests `pause()` between two.

    The phones of the `waiting` rooms go on answering pings, or all would do so as their turn began.
    """
    times = []
    with selectors.DefaultSelector() as selector:
        for room in rooms:
            room.http = socket.create_connection(("127.0.0.1", room.port))
            selector.register(room.http, selectors.EVENT_READ, (room, None))
        for room in (*rooms, *waiting):
            for phone in room.phones:
                selector.register(phone.socket, selectors.EVENT_READ, (room, phone))
        for room in rooms:
            room.due = time.perf_counter() + (SETTLING if waiting else 0) + pause()
        while len(times) < count or any(room.awaited for room in rooms):
            now = time.perf_counter()
            idle = [room for room in rooms if not room.awaited and len(times) < count]
            for room in idle:
                if room.due <= now:
                    sender, request = next(room.requests)
                    line = room.http if sender is None else room.phones[sender].socket
                    room.awaited, room.began = len(room.phones), time.time()
                    line.sendall(request)
            rest = min((room.due - now for room in idle if not room.awaited), default=1)
            for key, _ in selector.select(max(rest, 0)):
                room, phone = key.data
                if phone is None:
                    reply = room.http.recv(4096)
                    assert not reply.startswith((b"HTTP/1.1 4", b"HTTP/1.1 5")), reply
                elif (messages := phone.read()) and room.awaited:
                    room.awaited -= messages
                    if not room.awaited:
                        times.append(max(phone.arrived for phone in room.phones) - room.began)
                        room.due = time.perf_counter() + pause()
    for room in rooms:
        room.http.close()
    return times


def percentile(times, share):
    return sorted(times)[min(len(times) - 1, int(len(times) * share))]
