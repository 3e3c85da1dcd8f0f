"""Reads and writes villages, checkpoints, events and receipts. `past` has the finished games."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import orjson

from app.games.core import Command, ErrorCode, Event, Refusal, decode
from app.village.records import Checkpoint, FinishedGame, Pace, Record
from app.village.storage import schema
from app.village.storage.checkpoints import Checkpoints
from app.village.storage.past import Past


class Store:
    """Writes belong inside `transaction()`, which must not wait for anything."""

    def __init__(self, folder: Path) -> None:
        self._claim = schema.claim(folder)
        try:
            self._database = schema.connect(folder)
        except Refusal:
            self._claim.close()
            raise
        self._run = self._database.execute
        self._checkpoints = Checkpoints(self._database)
        self._freed = False  # the transaction has cleared a game away
        self.past = Past(self._database)

    def close(self) -> None:
        self._database.close()
        self._claim.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self._database:
                yield
        except BaseException as error:
            self._checkpoints.forget_recent()
            if isinstance(error, sqlite3.Error):
                raise Refusal(ErrorCode.STORE_FAILED, reason=str(error)) from error
            raise
        if self._freed:
            self._freed = False
            schema.give_space_back(self._database)

    def expect_games(self, games: int) -> None:
        schema.size_log(self._database, games)

    def codes(self) -> list[str]:
        return [code for (code,) in self._run("SELECT code FROM villages")]

    def village(self, code: str) -> tuple[Record, Pace, float]:
        record, pace, touched = self._run(
            "SELECT record, pace, touched FROM villages JOIN paces USING (code) WHERE code = ?",
            (code,),
        ).fetchone()
        return decode(Record, orjson.loads(record)), decode(Pace, orjson.loads(pace)), touched

    def put_record(self, record: Record) -> None:
        self._run("REPLACE INTO villages VALUES (?, ?)", (record.code, orjson.dumps(record)))

    def put_pace(self, code: str, pace: Pace, now: float) -> None:
        self._run(
            "INSERT INTO paces VALUES (?1, ?2, ?3)"
            " ON CONFLICT (code) DO UPDATE SET pace = ?2, touched = ?3",
            (code, orjson.dumps(pace), now),
        )

    def drop_village(self, code: str) -> None:
        self._run("DELETE FROM villages WHERE code = ?", (code,))
        self._run("DELETE FROM paces WHERE code = ?", (code,))
        self.drop_receipts(code)

    def checkpoint(
        self, game: str, state_type: type[object], number: int | None = None
    ) -> Checkpoint:
        """The checkpoint with that number, or else the last."""
        return self._checkpoints.load(game, state_type, number)

    def add_checkpoint(
        self,
        game: str,
        checkpoint: Checkpoint,
        command: Command | None,
        events: Iterable[Event],
        now: float,
    ) -> None:
        described = orjson.dumps({type(command).__name__: command} if command else {})
        self._checkpoints.add(game, checkpoint, described)
        for event in events:
            self._run(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?)",
                (game, checkpoint.number, now, orjson.dumps(event)),
            )

    def rewind(self, game: str, number: int) -> None:
        self._checkpoints.drop_after(game, number)
        self._run("DELETE FROM events WHERE game = ? AND step > ?", (game, number))
        self.past.drop(game)

    def shelve(self, game: str) -> None:
        """Its village has moved on. A finished game keeps its events and last state only."""
        if self.past.serial(game) is None:
            self.rewind(game, -1)
        else:
            self._checkpoints.keep_only_last(game)
        self._freed = True

    def finished(self) -> list[FinishedGame]:
        """Newest first."""
        return self.past.games()

    def events(self, game: str) -> list[tuple[float, Event]]:
        rows = self._run("SELECT time, event FROM events WHERE game = ? ORDER BY id", (game,))
        return [(time, decode(Event, orjson.loads(event))) for time, event in rows]

    def reply_to(self, code: str | None, receipt: str) -> bytes | None:
        """In that village, or else in any."""
        query = "SELECT reply FROM receipts WHERE receipt = ?"
        if code is None:
            rows = self._run(query, (receipt,))
        else:
            rows = self._run(f"{query} AND code = ?", (receipt, code))
        return next((reply for (reply,) in rows), None)

    def add_receipt(self, code: str, receipt: str, reply: bytes) -> None:
        self._run("REPLACE INTO receipts VALUES (?, ?, ?)", (code, receipt, reply))

    def drop_receipts(self, code: str) -> None:
        self._run("DELETE FROM receipts WHERE code = ?", (code,))
