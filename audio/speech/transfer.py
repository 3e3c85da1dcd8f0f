"""Fetches one file whose checksum is known, and carries on where an earlier try stopped."""

import errno
import functools
import hashlib
import ssl
import time
import urllib.request
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from typing import BinaryIO
from urllib.error import HTTPError

from audio.files import partial_of, size_of

TIMEOUT = 20.0  # seconds of silence from the server
CHUNK = 128 * 1024
ALGORITHMS = {32: "md5", 64: "sha256"}  # by the length of a digest

Report = Callable[[int], None]  # is told how many bytes are stored


class DownloadError(Exception):
    """`reason` is one of the codes of `Offer.failure`."""

    def __init__(self, message: str, reason: str = "no_network") -> None:
        super().__init__(message)
        self.reason = reason


class _WrongBytesError(DownloadError):
    """What is stored cannot become the file."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "damaged")


def fetch(url: str, path: Path, digest: str, most: int, report: Report) -> None:
    """Only one process at a time may fetch to `path`. Raises OSError or DownloadError."""
    partial = partial_of(path)
    for may_be_damaged in (partial.exists(), False):
        try:
            while not matches(partial, digest):
                _extend(url, partial, most, report)
        except _WrongBytesError:
            partial.unlink(missing_ok=True)
            if not may_be_damaged:
                raise
        else:
            partial.replace(path)
            return


def _extend(url: str, partial: Path, most: int, report: Report) -> None:
    """One request, which adds to the file or raises. A line that drops later is no error yet."""
    before = size_of(partial)
    if before >= most:
        raise _WrongBytesError("the checksum is wrong")
    report(before)
    request = urllib.request.Request(url, headers={"Range": f"bytes={before}-"} if before else {})
    try:
        with (
            urllib.request.urlopen(request, timeout=TIMEOUT, context=_trust()) as reply,
            partial.open("ab") as file,
        ):
            # A server may ignore the range, and send again what we have.
            known = 0 if reply.status == HTTPStatus.PARTIAL_CONTENT else before
            for chunk in _chunks(reply):
                new, known = chunk[known:], max(0, known - len(chunk))
                if file.tell() + len(new) > most:
                    raise _WrongBytesError("the file is too long")
                file.write(new)
                file.flush()
                report(file.tell())
    except (OSError, HTTPException) as error:
        if (
            isinstance(error, HTTPError)
            and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
        ):
            raise _WrongBytesError("the file is shorter than its stored part") from error
        if isinstance(error, OSError) and (
            error.errno == errno.ENOSPC or error.filename == str(partial)
        ):
            raise
        if size_of(partial) == before:
            reason = "refused" if isinstance(error, HTTPError) else "no_network"
            raise DownloadError(str(error), reason) from error
    if size_of(partial) == before:
        raise DownloadError("the file is too short")


@functools.cache  # slow to make, and a host without a network tries again every minute
def _trust() -> ssl.SSLContext:
    import certifi

    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())  # python.org's macOS build has no roots
    return trust


def matches(path: Path, digest: str) -> bool:
    try:
        with path.open("rb") as file:
            found = hashlib.new(ALGORITHMS[len(digest)], usedforsecurity=False)
            for chunk in _chunks(file):
                found.update(chunk)
    except OSError:
        return False
    return found.hexdigest() == digest


def _chunks(source: BinaryIO) -> Iterator[bytes]:
    while chunk := source.read(CHUNK):
        yield chunk
        time.sleep(0.001)  # under gevent, a source that never runs dry would starve the server
