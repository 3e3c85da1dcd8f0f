"""Hosts until it is told to stop."""

import gc
import io
import signal
import sys
import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import quote

import click
import gevent
import qrcode
from babel import default_locale

from app.cli.refusals import plain_refusals
from app.village.clock import Clock
from app.village.directory import Directory
from app.web.network import Network, is_loopback, listen
from app.web.server import Server
from app.web.state import ServerState
from narration.catalogue import DEFAULT_LANGUAGE, languages
from narration.render import Words

COLLECT_AFTER = 50_000  # new objects; Python's own 700 stop a full hall for 4 ms every second


def serve(
    *,
    host: str,
    port: int,
    or_next_port: bool,
    advertise: str | None,
    public_url: str | None,
    data_dir: Path,
    browser: bool,
    voice: str,
    speed: float,
) -> None:
    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: stops.append(received))
    with ExitStack() as stack:
        with plain_refusals():
            listener = stack.enter_context(listen(host, port, or_next=or_next_port))
            directory = stack.enter_context(closing(Directory(data_dir, voice, Clock(speed))))
            very_first = not directory.villages
            village, token = directory.front_table(_terminal_language())
        network = Network(host, listener.getsockname()[1], advertise, public_url)
        server = Server(ServerState(directory, network), listener)
        server.start()
        stack.callback(server.stop)
        link = network.url if public_url else network.local_url
        table_url = link(f"/v/table/{village.code}#token={token}")
        _welcome(directory, network, village.code, table_url)
        if browser:
            # Only this link carries the host key: a terminal may be read by anyone.
            own_url = f"{table_url}&key={quote(directory.host_key, safe='')}"
            if very_first:  # Windows tells a terminal no language, so the browser picks too
                own_url += f"&languages={','.join(languages())}"
            gevent.spawn(webbrowser.open, own_url)
        directory.services.voice.studio.start(*map(village.snapshot.option, ("language", "voice")))
        _stay_awake(stack)
        gc.freeze()  # what is loaded by now stays, so collections need not walk it mid-game
        gc.set_threshold(COLLECT_AFTER)
        while not stops:
            gevent.sleep(0.2)


def _terminal_language() -> str:
    language = (default_locale("LC_MESSAGES") or "").partition("_")[0]
    return language if language in languages() else DEFAULT_LANGUAGE


def _welcome(directory: Directory, network: Network, code: str, table_url: str) -> None:
    words, join_url = Words(), network.join_url(code)
    _draw_qr(join_url)
    click.echo(words.text("terminal.welcome", {"join": join_url, "code": code, "table": table_url}))
    notes = [words.text(problem.key, problem.facts) for problem in directory.theme_problems]
    notes += [words.text("terminal.unreadable", {"code": code}) for code in directory.unreadable]
    if network.public_url:
        notes.append(words.text("terminal.proxy", {"local": network.local_url("")}))
        if not is_loopback(network.bind):
            notes.append(words.text("terminal.open_port"))
    elif not network.reachable:
        notes.append(words.text("terminal.no_network"))
    for note in notes:
        click.echo(note)


def _draw_qr(text: str) -> None:
    """Left out in a code page with no block characters, where it would be question marks."""
    picture, qr = io.StringIO(), qrcode.QRCode(border=2)
    qr.add_data(text)
    qr.print_ascii(picture, invert=True)
    with suppress(UnicodeEncodeError):
        picture.getvalue().encode(sys.stdout.encoding)
        click.echo(picture.getvalue())


def _stay_awake(stack: ExitStack) -> None:
    """A laptop that cannot be kept awake can still host."""
    with suppress(Exception):
        from wakepy import keep

        stack.enter_context(keep.presenting(on_fail="pass"))
