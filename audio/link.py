"""The server's end of the worker process: starts it on demand, and again when it dies or hangs.

Only threads, locks and `subprocess` are used. gevent's patching makes all three cooperative, and
none of them needs `select`, which Windows lacks for pipes.
"""

import itertools
import os
import queue
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from audio.messages import Failed, Request, receive, send


class WorkerError(Exception):
    """The request was not carried out."""


class _WorkerLostError(WorkerError):
    """The process died or hung, which need not be the request's fault."""


class Link:
    def __init__(self, cache: Path | None) -> None:
        self._cache = cache
        self._lock = threading.Lock()
        self._process: _Process | None = None
        self._closed = False

    def call(self, request: Request, timeout: float) -> Any:
        """The worker's answer. A lost worker is replaced, and the request tried once more."""
        try:
            return self._running().call(request, timeout)
        except _WorkerLostError:
            return self._running().call(request, timeout)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._process:
            self._process.kill()

    def _running(self) -> "_Process":
        with self._lock:
            if self._closed:
                raise WorkerError("closed")
            if self._process is None or self._process.lost:
                try:
                    self._process = _Process(self._cache)
                except OSError as error:
                    raise WorkerError(type(error).__name__) from error
            return self._process


class _Process:
    """One life of the worker. A thread owns each pipe, so a caller only ever waits on a timer."""

    def __init__(self, cache: Path | None) -> None:
        # The worker must import this very package, whatever the current folder holds.
        paths = [str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "audio.worker", *([str(cache)] if cache else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # libraries print the text that they stumble over
            env=os.environ
            | {
                "PYTHONPATH": os.pathsep.join(filter(None, paths)),
                "ORT_DISABLE_TELEMETRY": "1",
                "OPENBLAS_NUM_THREADS": "1",
            },
        )
        self.lost = False
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[Any]] = {}
        self._outbox: queue.Queue[tuple[int, Request] | None] = queue.Queue()
        self._lock = threading.Lock()
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    def call(self, request: Request, timeout: float) -> Any:
        answer: Future[Any] = Future()
        with self._lock:
            if self.lost:
                raise _WorkerLostError("died")
            number = next(self._numbers)
            self._waiting[number] = answer
        self._outbox.put((number, request))
        try:
            result = answer.result(timeout)
        except TimeoutError:
            self.kill()
            raise _WorkerLostError("hung") from None
        if isinstance(result, Failed):
            raise WorkerError(result.kind)
        return result

    def kill(self) -> None:
        with self._lock:
            self.lost = True
            waiting, self._waiting = self._waiting, {}
        with suppress(OSError):
            self._child.kill()
        self._outbox.put(None)
        for answer in waiting.values():
            answer.set_exception(_WorkerLostError("died"))
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(2)

    def _write(self) -> None:
        assert self._child.stdin
        with suppress(OSError), self._child.stdin as pipe:
            while message := self._outbox.get():
                _offer(pipe, *message)

    def _read(self) -> None:
        assert self._child.stdout
        with suppress(OSError, EOFError), self._child.stdout as pipe:
            while True:
                number, result = receive(pipe)
                with self._lock:
                    answer = self._waiting.pop(number, None)
                if answer:
                    answer.set_result(result)
        self.kill()


def _offer(pipe: IO[bytes], number: int, request: Request) -> None:
    """Send if the worker is still there. If not, the reader learns of it."""

    def attempt(file: IO[bytes]) -> None:
        with suppress(OSError):
            send(file, number, request)

    # On Windows gevent wraps the pipe and writes in a pool, which prints any error left uncaught.
    wrapper: Any = pipe
    if hasattr(wrapper, "threadpool"):
        wrapper.threadpool.apply(attempt, (wrapper.io,))
    else:
        attempt(pipe)
