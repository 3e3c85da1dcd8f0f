"""Kills a server in the middle of live play, and checks what comes back."""

import http.client
import threading
import time
from itertools import count

from tests.support.party import Party


def kill_at_random(server, dice, times):
    """Returns how many acknowledged commands were looked for after the kills."""
    long_day = {"day_seconds": 3600, "first_phase": "day"}
    voting, bots = Party(server, 9, options=long_day), Party(server)
    voting.host("start")
    prompts = {seat: voting.skip_to_prompt(seat, "vote")["id"] for seat in ["s1", "s2", "s3"]}
    for _ in range(8):
        bots.host("addbot")
    bots.host("start")
    ballots, acknowledged, ids = {}, 0, count()
    for _ in range(times):
        killer = threading.Timer(dice.uniform(0.05, 0.6), server.kill)
        killer.start()
        try:
            while True:
                voter, target = dice.choice(list(prompts)), f"s{dice.randint(4, 9)}"
                ballot = {"id": next(ids), "prompt": prompts[voter], "targets": [target]}
                if server.request("POST", "/g/lynchvote", voting.tokens[voter], ballot)[0] == 200:
                    ballots[voter] = [target]
                    acknowledged += 1
                    time.sleep(0.002)
        except (OSError, http.client.HTTPException):
            killer.join()
        server.start()
        view = voting.view("s4")
        assert view["paused"]
        assert 0 < view["clock"]["remaining"] < view["clock"]["total"]
        # The ballot that was on its way may or may not have been stored.
        assert view["votes"] in (ballots, ballots | {voter: [target]})
        ballots = view["votes"]
        voting.host("resume")
        voting.host("extend", seconds=60)
        if bots.view()["result"]:
            bots.host("rematch")
            bots.host("start")
        else:
            assert bots.view()["paused"]
            bots.host("resume")
    return acknowledged
