"""A host fetches a language's voice from a server on loopback."""

import hashlib
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from audio.speech.models import Model
from audio.speech.transfer import CHUNK
from tests.browser.hosting import dialog, open_table
from tests.support.party import Party
from tests.support.phones import button

WEIGHTS = bytes(range(256)) * (CHUNK // 16)
HALF = len(WEIGHTS) // 2
CONFIG = b'{"espeak": {"voice": "fr"}}'
DIGESTS = [hashlib.md5(data).hexdigest() for data in (WEIGHTS, CONFIG)]
SIWIS = Model("fr_FR-siwis-medium", len(WEIGHTS), *DIGESTS)
HOST = """
from gevent import monkey; monkey.patch_all()
from audio.speech import models
models.SOURCE, models.MODELS = {!r}, (models.{!r},)
from app.cli import main; main()
"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "0").strip("bytes=-"))
        self.send_response(206 if start else 200)
        self.end_headers()
        for chunk in [CONFIG] if self.path.endswith(".json") else self.server.send_from(start):
            self.wfile.write(chunk)

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("NIGHTCALLER_CACHE", str(tmp_path))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_voice_is_offered_and_outlasts_a_damaged_and_a_broken_download(hub, serve, open_page):
    host = HOST.format(f"http://127.0.0.1:{hub.server_port}", SIWIS)
    table = open_table(open_page, Party(serve(voice="piper", command=[sys.executable, "-c", host])))
    button(table, "Set up the game").click()
    button(table, "Story and voice").click()
    table.get_by_label("Language").select_option("fr")
    siwis = dialog(table).get_by_role("listitem").filter(has_text="Siwis")
    expect(siwis.get_by_role("link")).to_contain_text("CC BY 4.0")
    for _ in range(2):  # each is fetched anew
        with table.expect_response("**/a/*.mp3*") as sample:
            dialog(table).get_by_role("button", name="Écouter eSpeak").click()
        assert sample.value.headers["content-type"] == "audio/mpeg"

    hub.send_from = lambda start: [WEIGHTS[::-1]]
    siwis.get_by_role("button", name=re.compile(r"Télécharger Siwis \(2\sMo\)")).click()
    expect(siwis.get_by_role("alert")).to_contain_text("endommagée")

    cut = threading.Event()

    def half(start):
        yield WEIGHTS[start:HALF]
        cut.wait(60)

    hub.send_from = half
    button(siwis, "Réessayer").click()
    expect(siwis.get_by_role("progressbar")).to_have_accessible_name(re.compile(r"50\s%"))
    cut.set()
    expect(siwis.get_by_role("alert")).to_contain_text("La connexion a échoué")

    table.reload()
    hub.send_from = lambda start: [WEIGHTS[start:] if start else b""]
    table.get_by_role("button", name="Reprendre à 50").click()
    expect(table.get_by_role("button", name="Reprendre à 50")).to_be_hidden()
    expect(table.get_by_role("progressbar")).to_be_hidden()
    assert SIWIS.is_intact()
