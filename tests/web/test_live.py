"""The real process: sockets, polls, signals, crashes and the terminal."""

import http.client
import json
import random
import signal
import socket
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from select import select

import psutil
import pytest
import websocket

from app.games.registry import GAMES
from tests.support.crashes import kill_at_random
from tests.support.live import HOST_KEY, ROOT, Live, until
from tests.support.party import Party


def receive(connection):
    return json.loads(connection.recv())


def close_code(connection):
    while True:
        kind, data = connection.recv_data(control_frame=True)
        if kind == websocket.ABNF.OPCODE_CLOSE:
            return int.from_bytes(data[:2], "big")


def run(*arguments):
    command = [sys.executable, "-m", "app", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


def test_sockets_and_polls_carry_each_change_and_a_kick_ends_both(serve):
    server = serve()
    party = Party(server, 3)
    phone, token = server.socket(party.tokens["s1"]), party.tokens["s1"]
    first = receive(phone)["view"]
    assert first == party.view("s1")
    phone.send('{"type": "ping"}')
    assert receive(phone) == {"type": "pong", "clock": None, "line_ends_in": 0, "rev": first["rev"]}
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(server.get, f"/g/view?after={first['rev']}", token)
        party.join("Zed")
        second = receive(phone)["view"]
        assert (len(second["seats"]), poll.result()) == (4, second)
        poll = pool.submit(server.request, "GET", f"/g/view?after={second['rev']}", token)
        party.host("forcekick", seat="s1")
        assert poll.result()[0] == 401
    assert receive(phone)["error"]["code"] == "kicked"
    assert close_code(phone) == 1008


def test_bad_sockets_are_refused_and_harm_nobody(serve):
    server = serve()
    party = Party(server, 3)
    token = party.tokens["s1"]
    neighbour = server.socket(party.tokens["s2"])
    receive(neighbour)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        server.socket(token, origin="http://elsewhere.test")
    for wrong in ("guess", None, 7, [token], {"a": 1}, "\x00" * 50, HOST_KEY):
        assert receive(server.socket(wrong))["type"] == "error"
    large = server.socket(token)
    large.send("x" * 4097)
    assert close_code(large) == 1009
    flood, dice = server.socket(token), random.Random(1)
    with pytest.raises((OSError, websocket.WebSocketException)):
        for _ in range(2000):
            flood.send_binary(dice.randbytes(dice.randint(0, 60)))
        while True:
            flood.recv()
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade"}
    assert server.request("GET", "/ws", headers=upgrade)[0] == 400
    party.join("Zed")
    assert len(receive(neighbour)["view"]["seats"]) == 4


def test_a_chunked_body_has_the_same_limit_and_a_hang_up_prints_nothing(serve):
    server = serve()
    greeting, party = server.output, Party(server)
    for size, status in ((256 * 1024 + 1, 413), (256 * 1024, 200)):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        chunks = iter([b'{"name": "Ana"}'.ljust(size)])
        connection.request("POST", f"/v/join/{party.code}", chunks)
        assert connection.getresponse().status == status
        connection.close()
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port)) as phone:
            phone.sendall(b"\x16\x03\x01\x02\x00\x01\r\n")  # how https begins
            if sys.platform != "win32":
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert len(party.view()["seats"]) == 1
    server.stop()
    assert server.output == greeting


def test_starting_does_not_wait_for_dns(tmp_path):
    program = "import gevent.socket as s; s.getfqdn = None; from app.cli import main; main()"
    server = Live(tmp_path, command=[sys.executable, "-c", program])
    try:
        assert server.start().get("/health")["version"]
    finally:
        server.stop()


def test_a_phone_that_stops_reading_holds_nobody_up_and_is_dropped(serve):
    server = serve(speed=50)
    party = Party(server, 75, mode="semi", options={"first_phase": "day"})
    party.host("start")
    prompt = party.skip_to_prompt("s1", "vote")["id"]
    # The narrator's view is the largest, so it fills the buffers soonest.
    stuck = server.socket(party.narrator, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)])
    reading = server.socket(party.tokens["s2"])
    for turn in range(60):
        target = [f"s{3 + turn}"]
        server.post("/g/lynchvote", party.tokens["s1"], prompt=prompt, targets=target)
        until(lambda target=target: receive(reading)["view"]["votes"] == {"s1": target})
    port = stuck.sock.getsockname()[1]
    held = psutil.Process(server.process.pid).net_connections
    until(lambda: all(not c.raddr or c.raddr.port != port for c in held()), what="the drop")


def test_every_acknowledged_command_survives_kill_9(serve):
    assert kill_at_random(serve(speed=30), random.Random(1), times=3) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for one process")
def test_a_game_leaves_no_secret_in_the_terminal_and_ctrl_c_ends_quietly(serve):
    server = serve(speed=300)
    greeting = server.output
    party = Party(server)
    for _ in range(8):
        party.host("addbot")
    table = server.socket(party.table)
    party.host("start")
    until(lambda: receive(table)["view"]["result"], 120)
    server.process.send_signal(signal.SIGINT)
    assert close_code(table) == 1001
    assert server.process.wait(15) == 0
    assert server.output == greeting
    assert HOST_KEY not in greeting
    assert not any(role in greeting.lower().split() for role in GAMES["werewolf"].roles)


def test_play_goes_on_when_the_voice_worker_is_killed(serve):
    server = serve(speed=20, voice="espeak")
    party = Party(server, 5)
    party.host("start")
    for _ in range(2):
        clip = server.get(until(lambda: (party.view()["line"] or {}).get("audio")))
        assert len(clip) > 2000
        (worker,) = psutil.Process(server.process.pid).children()
        worker.kill()
        party.host("next")
    until(lambda: party.view()["call"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--speed", "0"], "--speed"),
        (["--speed", "nan"], "--speed"),
        (["--port", "70000"], "--port"),
        (["--voice", "opera"], "--voice"),
        (["--advertise", "http://x"], "--advertise"),
        (["rolse"], "rolse"),
        (["doctor", "--host", "http://x"], "--host"),
        pytest.param(
            ["--data-dir", "~nobody-at-all/games"],
            "--data-dir",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses the folder"),
        ),
    ],
)
def test_a_bad_flag_gets_one_sentence(arguments, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


def test_a_busy_port_or_folder_gets_one_sentence_and_the_doctor_names_both(serve, tmp_path):
    server = serve()
    flags = ["--host", "127.0.0.1", "--voice", "none"]
    port = run(*flags, "--no-browser", "--port", server.port, "--data-dir", tmp_path)
    folder = run(*flags, "--no-browser", "--port", 0, "--data-dir", server.data_dir)
    assert (port.returncode, folder.returncode) == (2, 2)
    assert port.stderr == f"Port {server.port} is already in use: choose another with --port.\n"
    assert folder.stderr.startswith("Nightcaller is already running")
    doctor = run("doctor", *flags, "--port", server.port, "--data-dir", server.data_dir)
    assert doctor.returncode == 1
    assert "Only this computer can join" in doctor.stdout
    assert port.stderr in doctor.stdout
    assert folder.stderr in doctor.stdout


def test_reading_a_long_text_as_a_deck_holds_up_nobody(serve):
    server = serve()
    party = Party(server, 1)
    prose = "\n".join(f"line {n} of a letter, which names nothing to play with" for n in range(900))
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as host:
        headers = {"Authorization": f"Bearer {party.table}", "Content-Type": "application/json"}
        host.request("POST", "/v/decks/read", json.dumps({"text": prose}), headers)
        for _ in range(5):
            party.view("s1")
        assert select([host.sock], [], [], 0)[0] == []
        assert host.getresponse().status == 400
