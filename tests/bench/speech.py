"""A whole game at real speed with Piper and an empty clip cache.

    python -m tests.bench.speech [called|together]

It plays the table's page: it fetches each line's clip as soon as the line appears.
"""

import json
import sys
import tempfile
import threading
import time

from tests.bench.wire import percentile
from tests.support.live import Live, until
from tests.support.party import Party, names


def timed(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def probe(live, times, stop):
    while not stop.wait(0.02):
        times.append(timed(live.get, "/health"))


def probing(live, action):
    """How long the server takes to answer while `action` goes on."""
    times, stop = [], threading.Event()
    thread = threading.Thread(target=probe, args=(live, times, stop))
    thread.start()
    try:
        action()
    finally:
        stop.set()
        thread.join()
    return f"p99 {1000 * percentile(times, 0.99):.1f} ms, worst {1000 * max(times):.1f} ms"


def play(live, party, waits):
    table, unheard, last = live.socket(party.table), set(names(10)), None
    table.settimeout(120)
    party.host("start")
    while True:
        view = json.loads(table.recv())["view"]
        line = view["line"]
        if line and line["audio"] and line["id"] != last:
            last, new = line["id"], {name for name in unheard if name in line["text"]}
            unheard -= new
            waits.append((timed(live.get, line["audio"]), bool(new), line["text"]))
        if view["result"]:
            return


def main(live, night="called"):
    party, waits = Party(live, 10, options={"day_seconds": 40, "night": night}), []
    for seat in party.tokens:
        party.host("addbot", seat=seat)
    until(lambda: live.get("/v/status", party.table)["voice"]["engine"] == "piper", 600, "Piper")
    time.sleep(10)  # people take longer than this to join
    print("Server at rest:", probing(live, lambda: time.sleep(10)))
    print("Server during the game:", probing(live, lambda: play(live, party, waits)))
    usual = [wait for wait, new, _ in waits if not new]
    named = [wait for wait, new, _ in waits if new]
    print(f"{len(usual)} lines: p99 of the wait for the clip {percentile(usual, 0.99):.3f} s")
    print(f"{len(named)} lines with a new name: worst {max(named):.3f} s")
    for wait, _, text in sorted(waits, reverse=True)[:5]:
        print(f"  {wait:.3f} s  {text}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Live(folder, voice="piper").start()
        try:
            main(server, *sys.argv[1:])
        finally:
            server.stop()
