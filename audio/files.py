"""Files that several processes share, and that must be whole or absent."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

ABANDONED_AFTER = 3600


def shared_folder() -> Path:
    """Holds what is the same for every data folder: Piper's models and our music."""
    chosen = os.environ.get("NIGHTCALLER_CACHE")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_cache_path("nightcaller", appauthor=False)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path` under a name of our own, and rename only if the block ends well."""
    part = path.with_name(f"{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with part.open("wb") as file:
            yield file
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()


def prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sweep(folder)


def sweep(folder: Path) -> None:
    """Clear one of our own folders of what killed writers left behind."""
    with suppress(OSError):
        for part in folder.glob("*.part"):
            if time.time() - part.stat().st_mtime > ABANDONED_AFTER:
                part.unlink()
