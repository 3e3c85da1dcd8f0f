"""Speed and memory beside a bare baseline, on loopback: `python -m tests.bench.speed [PART...]`."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import count, product, repeat
from pathlib import Path

import psutil

from app.games.core import Recipe
from app.games.registry import GAMES
from app.games.simulation import simulate
from tests.bench.wire import Room, by_socket, measure, percentile, post
from tests.support.live import ROOT, Live, until
from tests.support.party import Party

RELEASE = "d1f94d1"
ROUNDS = 10  # the two servers take turns, so that both meet the same weather


@contextmanager
def servers(**options):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        live = Live(folder, **options).start()
        stack.callback(live.stop)
        command = [
            sys.executable,
            str(Path(__file__).with_name("baseline.py")),
            f"{folder}/bare.db",
        ]
        bare = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(bare.kill)
        yield live, int(bare.stdout.readline())


def megabytes(live):
    return psutil.Process(live.process.pid).memory_info().rss / 1e6


def voting_room(live, seats, sockets=False, **options):
    """A village at its vote. One player never votes, so that the vote stays open."""
    party = Party(live, seats, options={"first_phase": "day", "day_seconds": 3600} | options)
    party.host("start")
    party.skip_to_prompt("s1", "vote")
    voters = list(party.tokens)[:-1]
    prompts = {voter: party.prompt(voter, "vote")["id"] for voter in voters}

    def ballots():
        for turn in count():
            lap, place = divmod(turn, len(voters))
            voter, target = voters[place], f"s{(place + 1 + lap % 3) % seats + 1}"
            body = {"id": f"b{turn}", "prompt": prompts[voter], "targets": [target]}
            if sockets:
                yield by_socket(place, {"type": "answer", "verb": "vote", **body})
            else:
                yield post("/g/lynchvote", party.tokens[voter], body)

    hellos = [json.dumps({"token": token, "patches": True}) for token in party.tokens.values()]
    room = Room(live.port, hellos, ballots())
    measure([room], seats, lambda: 0.002)
    return room


def bare_room(port, name, like, sockets):
    hellos = [f"{name} {phone.size}" for phone in like.phones]
    vote = {"room": str(name)}
    return Room(
        port, hellos, repeat(by_socket(0, vote) if sockets else post("/vote", "none", vote))
    )


def compare(villages, seats, ballots, pause):
    for sockets in (True, False):
        print("Both by socket:" if sockets else "Both by POST:", end=" ")
        with servers() as (live, port):
            ours = [voting_room(live, seats, sockets) for _ in range(villages)]
            bare = [bare_room(port, name, room, sockets) for name, room in enumerate(ours)]
            take_turns(ours, bare, ballots, pause)
            print(f"  memory {megabytes(live):.0f} MB")


def take_turns(ours, baseline, ballots, pause):
    times = [], []
    for _ in range(ROUNDS):
        times[0].extend(measure(ours, ballots // ROUNDS, pause, waiting=baseline))
        times[1].extend(measure(baseline, ballots // ROUNDS, pause, waiting=ours))
    phones = ours[0].phones
    sizes = [
        sorted(n for p in rooms[0].phones for n in p.sizes.elements()) for rooms in (ours, baseline)
    ]
    print(f"{len(ours)} x {len(phones)} seats:")
    print("  bytes a message, median and most:", *(f"{s[len(s) // 2]} {s[-1]};" for s in sizes))
    for name, share in (("median", 0.5), ("p99", 0.99)):
        mine, theirs = (1000 * percentile(each, share) for each in times)
        print(f"  {name} {mine:.2f} ms, baseline {theirs:.2f} ms, ratio {mine / theirs:.2f}")


@contextmanager
def today_and_released(**options):
    """It needs a clone with its history."""
    with ExitStack() as stack:
        today, then = (stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(2))
        subprocess.run(["git", "archive", "-o", f"{then}/tree.zip", RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(f"{then}/tree.zip", then)
        lives = []
        for folder, tree in ((today, ROOT), (then, then)):
            lives.append(Live(folder, **options).start(cwd=tree))
            stack.callback(lives[-1].stop)
        yield lives


def released():
    """Today's pages answer by socket, and the released ones by POST."""
    for sockets, seats in product((True, False), (15, 75)):
        print("Today by socket:" if sockets else "Today by POST:", end=" ")
        with today_and_released() as (today, then):
            rooms = [voting_room(today, seats, sockets)], [voting_room(then, seats)]
            take_turns(*rooms, 1000, lambda: 0.01)


def deal():
    """Cards only, from Start until 75 phones have fetched their card, beside the release."""
    roles = {"mole": {"name": "Mole", "knows": ["mole"]}, "miner": {"name": "Miner"}}
    typed = {"mode": "cards", "deck": {"mole": 15, "miner": 60}, "roles": roles}
    sight = {"name": "Mole", "sees": [{"cards": ["mole"], "as": "Friend"}], "knows_secret": False}
    secrets = [{"name": f"Place {n}", "parts": [*"abcdefg"]} for n in range(100)]
    rich = typed | {"game": "deck", "roles": roles | {"mole": sight}, "secrets": secrets}
    with today_and_released(speed=100) as (today, then):
        parties = Party(today, 75, **typed), Party(today, 75, **rich), Party(then, 75, **typed)
        times = [[], [], []]
        for _ in range(60):
            for party, taken in zip(parties, times, strict=True):
                began = time.perf_counter()
                party.host("start")
                for seat in party.tokens:
                    party.view(seat)
                taken.append(time.perf_counter() - began)
                party.host("rematch")
    *ours, baseline = (1000 * percentile(taken, 0.5) for taken in times)
    for name, median in zip(("typed cards", "labels and secrets"), ours, strict=True):
        print(f"{name}: {median:.0f} ms, released {baseline:.0f} ms, ratio {median / baseline:.2f}")


def ballots():
    for seats in (15, 75):
        compare(1, seats, 1000, lambda: 0.01)


def hall():
    dice = random.Random(1)
    compare(100, 15, 3000, lambda: dice.expovariate(1 / 2.0))


def memory():
    with servers(speed=2000) as (live, _):
        party = Party(live)
        for _ in range(12):
            party.host("addbot")
        for game in range(1, 51):
            party.host("start")
            until(lambda: party.view()["result"], 300)
            live.get("/g/recap", party.table)
            party.host("rematch")
            if game in (1, 10, 30, 50):
                print(f"After {game} games of 12: {megabytes(live):.1f} MB")


def simulation():
    command = [sys.executable, "-m", "app", "simulate", "--players", "12", "--games", "1000"]
    began = time.perf_counter()
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    print(f"1,000 Classic games of 12: {time.perf_counter() - began:.1f} s")


def one_night():
    """In this process, so that starting workers is no part of either time."""
    times = Counter()
    for number in range(1000):
        for game, players in (("one_night", 5), ("werewolf", 12)):
            began = time.process_time()
            simulate(GAMES[game], players, Recipe(), "bench", number)
            times[game] += time.process_time() - began
    ours, baseline = times.values()
    print(f"1,000 One Night games of 5: {ours:.1f} s, Classic of 12: {baseline:.1f} s")
    print(f"  ratio {ours / baseline:.2f}")


if __name__ == "__main__":
    every = (ballots, released, deal, hall, memory, simulation, one_night)
    parts = {part.__name__: part for part in every}
    for name in sys.argv[1:] or parts:
        parts[name]()
