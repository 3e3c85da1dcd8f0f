"""A real `nightcaller` process on loopback, and clients for it."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import websocket

ROOT = Path(__file__).parents[2]
HOST_KEY = "key-for-tests"
SERVER_ENVIRONMENT = {"NIGHTCALLER_HOST_KEY": HOST_KEY, "PYTHONUTF8": "1", "LANGUAGE": "en"}


def until(condition, seconds=30, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return value


class Live:
    nursery = None  # while there is one, plain servers are forked from it

    def __init__(
        self, folder, *, speed=1, voice="none", advertise="party.test", public=None, command=None
    ):
        """`public` is the --public-url."""
        self.data_dir = Path(folder) / "data"
        self.log = Path(folder) / "terminal.txt"
        self.port = 0
        self.process = None
        self._command = command
        self._flags = [
            *("--host", "127.0.0.1", "--no-browser", "--data-dir", str(self.data_dir)),
            *("--speed", str(speed), "--voice", voice),
            *(("--public-url", public) if public else ("--advertise", advertise)),
        ]
        self._advertise, self._public = advertise, public

    def start(self, cwd=ROOT):
        """Starts it, or starts it again on the same port and data."""
        before = len(self.output)
        self.process = self._spawn(cwd)

        def announced():
            assert self.process.poll() is None, self.output
            said = self.output[before:]
            port = re.search(r"http://127\.0\.0\.1:(\d+)(/v/table/|\s)", said)
            table = re.search(r"(/v/table/\S+)\s", said)
            return port and table and (int(port[1]), table[1])

        self.port, self.front_table = until(announced, 60, "the server")
        return self

    def _spawn(self, cwd):
        flags = [*self._flags, "--port", str(self.port)]
        environment = os.environ | SERVER_ENVIRONMENT
        if self.nursery and not self._command:
            return self.nursery.fork(flags, self.log, cwd, environment)
        with self.log.open("ab") as log:
            command = [*(self._command or [sys.executable, "-m", "app"]), *flags]
            return subprocess.Popen(
                command, stdout=log, stderr=subprocess.STDOUT, cwd=cwd, env=environment
            )

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.process.wait(15)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace") if self.log.exists() else ""

    @property
    def origin(self):
        """As phones see it: in the tests' browser this is an insecure origin."""
        return self._public or f"http://{self._advertise}:{self.port}"

    def request(self, method, path, token=None, body=None, headers=None):
        """The status, and the JSON or else the bytes of the reply."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        try:
            connection.request(method, path, data, headers)
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = response.getheader("Content-Type") == "application/json"
        return response.status, json.loads(content) if is_json else content

    def get(self, path, token=None):
        status, content = self.request("GET", path, token)
        assert status == 200, (path, status, content)
        return content

    def post(self, path, token=None, /, **body):
        """Waits out the rate limit, which a test that presses Next in a loop soon meets."""
        while (reply := self.request("POST", path, token, body))[0] == 429:
            assert reply[1]["error"]["code"] == "too_fast", reply
            time.sleep(0.05)
        status, content = reply
        assert status == 200, (path, status, content)
        return content

    def socket(self, token, **options):
        connection = websocket.create_connection(
            f"ws://127.0.0.1:{self.port}/ws", timeout=15, http_no_proxy=["127.0.0.1"], **options
        )
        connection.send(json.dumps({"token": token}))
        return connection
