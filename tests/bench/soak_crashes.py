"""Kills a live server 100 times: `python -m tests.bench.soak_crashes [TIMES]`."""

import random
import sys
import tempfile

from tests.support.crashes import kill_at_random
from tests.support.live import Live

if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as folder:
        server = Live(folder, speed=30).start()
        try:
            acknowledged = kill_at_random(server, random.Random(1), times)
        finally:
            server.stop()
        assert "Traceback" not in server.output
    print(f"{times} kills, {acknowledged} acknowledged commands, none lost.")
