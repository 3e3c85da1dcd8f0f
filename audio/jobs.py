"""The queue of speeches: who goes first, who shares work, and which clips are kept at hand."""

import threading
from collections import OrderedDict
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TypeVar

from audio.messages import Piece
from audio.values import Clip, Speech

KEPT_BYTES = 8_000_000

T = TypeVar("T")


def promise() -> Future[T | None]:
    """A future that is shared, so no single caller may cancel it."""
    future: Future[T | None] = Future()
    future.set_running_or_notify_cancel()
    return future


def resolved(value: T | None) -> Future[T | None]:
    future: Future[T | None] = Future()
    future.set_result(value)
    return future


@dataclass
class Job:
    speech: Speech
    urgent: bool
    future: Future[Clip | None] = field(default_factory=promise)
    pieces: list[Piece] = field(default_factory=list)  # one for each part that is done
    voices: set[str] = field(default_factory=set)  # who has spoken in it
    taken: bool = False


class Jobs:
    """Two lanes take a job for one step at a time. Work ahead waits while any job is urgent."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._open: dict[Speech, Job] = {}
        self._clips: OrderedDict[tuple[Speech, str], Clip] = OrderedDict()
        self._kept = 0
        self._closed = False

    def add(self, speech: Speech, voice: str, urgent: bool) -> Future[Clip | None]:
        with self._changed:
            if clip := self._clips.get((speech, voice)):
                self._clips.move_to_end((speech, voice))
                return resolved(clip)
            if self._closed:
                return resolved(None)
            job = self._open.setdefault(speech, Job(speech, urgent))
            job.urgent |= urgent
            self._changed.notify_all()
            return job.future

    def take(self, urgent: bool) -> Job | None:
        """Wait for this lane's next job. None once closed."""
        with self._changed:
            while not self._closed:
                if urgent or not any(job.urgent for job in self._open.values()):
                    for job in self._open.values():
                        if job.urgent == urgent and not job.taken:
                            job.taken = True
                            return job
                self._changed.wait()
            return None

    def put_back(self, job: Job) -> None:
        with self._changed:
            job.taken = False
            self._changed.notify_all()

    def finish(self, job: Job, clip: Clip | None) -> None:
        with self._changed:
            if self._open.pop(job.speech, None) is None:
                return
            # Kept under the voice that spoke, so that a better one redoes it when it arrives.
            if clip and len(job.voices) == 1:
                self._keep((job.speech, job.voices.pop()), clip)
            self._changed.notify_all()
        job.future.set_result(clip)  # outside the lock: callbacks may ask for more

    def close(self) -> None:
        with self._changed:
            self._closed = True
            abandoned = list(self._open.values())
            self._changed.notify_all()
        for job in abandoned:
            self.finish(job, None)

    def _keep(self, key: tuple[Speech, str], clip: Clip) -> None:
        if key not in self._clips:
            self._clips[key] = clip
            self._kept += len(clip.mp3)
        while self._kept > KEPT_BYTES:
            self._kept -= len(self._clips.popitem(last=False)[1].mp3)
