"""Opens the database in the data folder, and brings an older one up to date."""

import math
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from app.games.core import ErrorCode, Refusal
from app.village.storage.migrations import MIGRATIONS, Migration

DATABASE = "nightcaller.db"
COPY = "nightcaller-format-{version}.db"
LOG_PAGES = 400  # 1.6 MB of write-ahead log, which then moves into the database
MOST_LOG_PAGES = 8000
SHRINKS = 1  # as `auto_vacuum`: each commit gives back the pages that it freed


def claim(folder: Path) -> sqlite3.Connection:
    """Holds the folder until the connection is closed or the process dies, on every platform."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "lock", timeout=0.5, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise _unusable(folder, error) from error
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(ErrorCode.FOLDER_IN_USE, folder=str(folder)) from error
        raise _unusable(folder, error) from error
    return lock


def inspect(folder: Path, newest: int = len(MIGRATIONS)) -> int:
    """The database's version. Refuses a damaged or newer one, without writing to it."""
    path = (folder / DATABASE).absolute()
    if not path.exists():
        return 0
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
            version: int = database.execute("PRAGMA user_version").fetchone()[0]
            sound = database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    except sqlite3.OperationalError as error:
        raise _unusable(folder, error) from error
    except sqlite3.DatabaseError as error:
        raise Refusal(ErrorCode.STORE_DAMAGED, file=str(path)) from error
    if version > newest:
        raise Refusal(ErrorCode.STORE_NEWER, file=str(path))
    if not sound:
        raise Refusal(ErrorCode.STORE_DAMAGED, file=str(path))
    return version


def connect(folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> sqlite3.Connection:
    version = inspect(folder, len(migrations))
    with ExitStack() as on_failure:
        try:
            database = sqlite3.connect(folder / DATABASE, timeout=1, check_same_thread=False)
            on_failure.callback(database.close)
            if version == 0:
                database.execute(f"PRAGMA auto_vacuum = {SHRINKS}")
            database.execute("PRAGMA journal_mode = WAL")
            # A commit outlives a crash of the process without waiting for the disk.
            database.execute("PRAGMA synchronous = NORMAL")
            size_log(database, 1)
            if version == 0:
                _migrate(database, migrations, version)
            elif version < len(migrations):
                _upgrade(database, folder, migrations, version)
            database.execute("BEGIN IMMEDIATE")  # fails now, not mid-game, if it cannot be written
            database.rollback()
        except sqlite3.Error as error:
            raise _unusable(folder, error) from error
        on_failure.pop_all()
    _let_it_shrink(database)
    return database


def size_log(database: sqlite3.Connection, games: int) -> None:
    """Every table waits for the disk while the log moves, so more games get a longer log."""
    database.execute(
        f"PRAGMA wal_autocheckpoint = {min(max(games, 1) * LOG_PAGES, MOST_LOG_PAGES)}"
    )


def give_space_back(database: sqlite3.Connection) -> None:
    """The file shrinks only when the log moves into it. All is safe in the log if that fails."""
    with suppress(sqlite3.OperationalError):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _upgrade(
    database: sqlite3.Connection, folder: Path, migrations: Sequence[Migration], version: int
) -> None:
    try:
        _copy(database, folder / COPY.format(version=version))
        (wipes,) = database.execute("PRAGMA secure_delete").fetchone()
        # Some builds overwrite a dropped table, which takes its size again in the log.
        database.execute("PRAGMA secure_delete = OFF")
        _migrate(database, migrations, version)
        database.execute(f"PRAGMA secure_delete = {wipes}")
    except (OSError, sqlite3.Error) as error:
        file = folder / DATABASE
        megabytes = math.ceil(1.2 * file.stat().st_size / 1e6) + 5
        raise Refusal(
            ErrorCode.STORE_NOT_UPGRADED, file=str(file), reason=_reason(error), megabytes=megabytes
        ) from error


def _copy(database: sqlite3.Connection, copy: Path) -> None:
    """A file of that name is always whole."""
    partial = copy.with_suffix(".partial")
    try:
        partial.unlink(missing_ok=True)
        database.execute("VACUUM INTO ?", (str(partial.absolute()),))
        partial.replace(copy)
    finally:
        for leftover in copy.parent.glob(f"{partial.name}*"):  # and SQLite's journal for it
            leftover.unlink()


def _migrate(database: sqlite3.Connection, migrations: Sequence[Migration], version: int) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for migration in migrations[version:]:
            migration(database)
        database.execute(f"PRAGMA user_version = {len(migrations)}")


def _let_it_shrink(database: sqlite3.Connection) -> None:
    """A file from format 1 must be rebuilt for that. Without room, the next start tries again."""
    if database.execute("PRAGMA auto_vacuum").fetchone() != (SHRINKS,):
        with suppress(sqlite3.OperationalError):
            database.execute(f"PRAGMA auto_vacuum = {SHRINKS}")
            database.execute("VACUUM")
        give_space_back(database)


def _reason(error: Exception) -> str | None:
    return error.strerror if isinstance(error, OSError) else str(error)


def _unusable(folder: Path, error: Exception) -> Refusal:
    return Refusal(ErrorCode.FOLDER_UNUSABLE, folder=str(folder), reason=_reason(error))
