"""Runs Nightcaller from a clone: `python3 scripts/start.py [flags]`. It needs only Python."""

import os
import signal
import subprocess
import sys

from environment import prepare


def main() -> int:
    command = [str(prepare()), "-P", "-m", "app", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    # Windows has no real exec. Ctrl-C reaches the child too, and it is the child's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
