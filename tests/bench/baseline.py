"""The least that a server could do: Flask, one SQLite commit, and the same bytes to each socket."""

from gevent import monkey

monkey.patch_all()

import json  # noqa: E402
import socket  # noqa: E402
import sqlite3  # noqa: E402
import sys  # noqa: E402
from collections import defaultdict  # noqa: E402

from flask import Flask, request  # noqa: E402
from flask_sock import Sock  # noqa: E402
from gevent.pywsgi import WSGIHandler, WSGIServer  # noqa: E402

app = Flask(__name__)
sock = Sock(app)
rooms = defaultdict(list)
database = sqlite3.connect(sys.argv[1])
database.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE steps (state TEXT)"
)


@sock.route("/ws")
def follow(ws):
    room, size = ws.receive().split()
    rooms[room].append((ws, "x" * int(size)))
    ws.send("joined")
    while True:
        tell(rooms[json.loads(ws.receive())["room"]])


@app.post("/vote")
def vote():
    tell(rooms[request.get_json()["room"]])
    return {}


def tell(room):
    with database:
        database.execute("INSERT INTO steps VALUES (?)", (room[0][1],))
    for ws, view in room:
        ws.send(view)


class Handler(WSGIHandler):
    def handle(self):
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle()


server = WSGIServer(("127.0.0.1", 0), app, log=None, handler_class=Handler)
server.start()
print(server.server_port, flush=True)
server.serve_forever()
