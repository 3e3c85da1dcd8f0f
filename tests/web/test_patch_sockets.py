"""Patches, heartbeats and pacing, on a real socket."""

import json
import sys
from contextlib import closing
from socket import create_connection

import jsonpatch
import websocket
from websocket import ABNF

from app.web.sockets.outbox import RECEIPT_EVERY, WINDOW
from tests.support.party import Party


def voting(server, seats=6):
    party = Party(server, seats, mode="semi", options={"first_phase": "day"})
    party.host("start")
    party.skip_to_prompt("s1", "vote")
    return party


def patch_socket(server, token):
    socket = websocket.create_connection(
        f"ws://127.0.0.1:{server.port}/ws", timeout=15, http_no_proxy=["127.0.0.1"]
    )
    socket.send(json.dumps({"token": token, "patches": True}))
    return closing(socket)


def heartbeat(socket):
    socket.send('{"type": "ping"}')
    return json.loads(socket.recv())


def test_only_a_socket_that_asks_gets_patches_and_each_pong_names_the_last_view(serve):
    server = serve()
    party = voting(server)
    token = party.tokens["s3"]
    with patch_socket(server, token) as new, closing(server.socket(token)) as old:
        view, same = (json.loads(socket.recv())["view"] for socket in (new, old))
        assert heartbeat(new)["rev"] == heartbeat(old)["rev"] == view["rev"] == same["rev"]
        party.answer("s1", "vote", "s2")
        patch, whole = json.loads(new.recv()), json.loads(old.recv())
        assert (patch["type"], patch["base"], whole["type"]) == ("patch", view["rev"], "view")
        assert jsonpatch.apply_patch(view, patch["ops"]) == whole["view"]
        assert heartbeat(new)["rev"] == patch["rev"] == whole["view"]["rev"] != view["rev"]


def test_a_phone_that_falls_behind_is_sent_a_window_of_old_news_and_then_the_newest(serve):
    server = serve()
    party = voting(server, 12)
    with patch_socket(server, party.tokens["s12"]) as phone:
        view = json.loads(phone.recv())["view"]
        heartbeat(phone)  # reading answers the ping that followed the view
        heartbeat(phone)
        for lap in range(6):
            for voter in range(1, 11):
                party.answer(f"s{voter}", "vote", f"s{11 + lap % 2}")
        newest, old_news = party.view("s12")["rev"], 0
        while view["rev"] != newest:
            opcode, data = phone.recv_data()
            assert opcode == ABNF.OPCODE_TEXT
            view = jsonpatch.apply_patch(view, json.loads(data)["ops"])
            old_news += len(data)
        assert RECEIPT_EVERY < old_news < WINDOW + RECEIPT_EVERY
        assert view["votes"] == party.view()["votes"]


def answered(socket, **fields):
    socket.send(json.dumps({"type": "answer", **fields}))
    while (message := json.loads(socket.recv()))["type"] != "answered":
        pass
    return message


def test_an_answer_by_socket_and_its_post_act_once_between_them(serve):
    server = serve()
    party = voting(server)
    token, prompt = party.tokens["s1"], party.prompt("s1", "vote")["id"]
    first = {"id": "a", "prompt": prompt, "targets": ["s2"]}
    second = first | {"id": "b", "targets": ["s3"]}
    with patch_socket(server, token) as phone:
        phone.recv()
        assert answered(phone, verb="vote", **first) == {"type": "answered", "id": "a"}
        assert party.view()["votes"] == {"s1": ["s2"]}
        server.post("/g/a/vote", token, **second)
        server.post("/g/a/vote", token, **first)
        assert party.view()["votes"] == {"s1": ["s3"]}
        party.answer("s1", "vote", "s4")
        assert "error" not in answered(phone, verb="vote", **second)
        assert party.view()["votes"] == {"s1": ["s4"]}


def test_a_refused_answer_is_explained_and_leaves_the_socket_open(serve):
    server = serve()
    party = voting(server)
    good = {"id": 1, "verb": "vote", "prompt": party.prompt("s1", "vote")["id"], "targets": ["s2"]}
    faults = [
        ("s1", {"targets": ["s99"]}, "illegal_choice"),
        ("s1", {"targets": "s2"}, "field_wrong"),
        ("s1", {"id": [1]}, "field_wrong"),
        ("s1", {"verb": None}, "field_wrong"),
        ("s3", {}, "stale_prompt"),
        ("table", {}, "not_allowed"),
    ]
    for sender, fault, code in faults:
        with patch_socket(server, party.tokens.get(sender, party.table)) as socket:
            socket.recv()
            error = answered(socket, **good | fault)["error"]
            assert (error["code"], bool(error["message"])) == (code, True)
            assert heartbeat(socket)["type"] == "pong"
    assert not party.view()["votes"]


def test_an_idle_connection_is_closed_and_a_quiet_socket_is_not(serve):
    hasty = "import app.cli, gevent.monkey as m; m.patch_all(); import app.web.server as s; "
    server = serve(command=[sys.executable, "-c", hasty + "s.IDLE_LIFE = 0.2; app.cli.main()"])
    party = Party(server, 1)
    with closing(server.socket(party.tokens["s1"])) as phone:
        phone.recv()
        for sent in (b"", b"GET /hea", b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n"):
            with create_connection(("127.0.0.1", server.port), timeout=15) as idle:
                idle.sendall(sent)
                assert (b"200 OK" in idle.makefile("rb").read()) == sent.endswith(b"\n")
        assert heartbeat(phone)["type"] == "pong"
