"""One table. Every change takes its lock, is stored, and only then is seen by anyone."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from app.games.core import ErrorCode, Refusal
from app.village.clock import Clock
from app.village.dealing import follow_practice
from app.village.draft import Draft
from app.village.history.epilogue import add_epilogue
from app.village.presence import Presence
from app.village.records import FinishedGame, Match, Pace, Player, Record, Settings
from app.village.snapshot import Moment, Snapshot, Visitor
from app.village.storage.receipts import Receipt
from app.village.storage.store import Store
from app.village.voice import Voice
from narration.themes import Theme

# In real seconds without a look at the clock.
STALL = 5.0  # costs the players no time
LONG_STALL = 30.0  # people have looked up from the game


@dataclass(frozen=True)
class Services:
    """What all villages share."""

    store: Store
    clock: Clock
    voice: Voice
    themes: Mapping[str, Theme]
    new_seed: Callable[[], str]


class Village:
    def __init__(self, services: Services, record: Record, pace: Pace, touched: float) -> None:
        self.services = services
        self.snapshot = Snapshot(record, services.themes)
        self.moment: Moment | None = None
        if record.match:
            rules = self.snapshot.rules
            self.moment = Moment(
                rules, services.store.checkpoint(record.match.id, rules.state_type)
            )
        self.pace = pace
        self.touched = touched
        self.deleted = False
        self.lock = threading.RLock()
        self.presence = Presence(services.clock)
        self.away: frozenset[str] = frozenset()
        self.cued_at = -float("inf")  # a cue from before a restart is never replayed
        self.listeners: set[Callable[[], None]] = set()  # called on every change; must not wait
        self._looked = services.clock.now(), services.clock.wall()

    @property
    def code(self) -> str:
        return self.snapshot.record.code

    @property
    def settings(self) -> Settings:
        return self.snapshot.settings

    @property
    def running(self) -> bool:
        return self.moment is not None and not self.moment.over

    @property
    def ticking(self) -> bool:
        return self.running and not self.pace.paused

    @property
    def eyes_closed(self) -> bool:
        return self.moment is not None and self.moment.beat.eyes_closed

    @property
    def needs_table_page(self) -> bool:
        """People with their eyes shut follow the laptop's voice."""
        return self.eyes_closed and self.settings.mode.clocks_bind

    def finished_game(self) -> str:
        """The id of the game that has ended here, or a refusal."""
        if not (match := self.snapshot.record.match):
            raise Refusal(ErrorCode.NOT_STARTED)
        if self.running:
            raise Refusal(ErrorCode.RECAP_TOO_SOON)
        return match.id

    def visitor(self, key: str) -> Visitor:
        """Whom the hash of a token stands for now."""
        if self.deleted:
            raise Refusal(ErrorCode.VILLAGE_DELETED)
        if visitor := self.snapshot.visitors.get(key):
            return visitor
        raise Refusal(self.snapshot.record.keys.revoked.get(key, ErrorCode.BAD_TOKEN))

    def catch_up(self) -> None:
        """Brings the pace up to now, but for time in which the laptop slept or stood still."""
        clock = self.services.clock
        now, wall = clock.now(), clock.wall()
        passed, passed_on_wall = now - self._looked[0], wall - self._looked[1]
        self._looked = now, wall
        if not self.ticking:
            return
        if max(passed, passed_on_wall) > STALL and self.settings.mode.enforces_rules:
            # Some systems stop the monotonic clock in sleep. On others, sleep looks like a stall.
            if passed_on_wall - passed > STALL:
                self.pause("sleep")
            elif passed > LONG_STALL:
                self.pause("stall")
            return
        if self.presence.table_page_closed and self.needs_table_page:
            return
        self.pace.elapsed += passed * clock.speed
        self.pace.played += passed * clock.speed

    @contextmanager
    def change(self, receipt: Receipt | None = None) -> Iterator[Draft]:
        """A refusal in the block, or from the store, leaves everything as it was."""
        with self.lock:
            if self.deleted:
                raise Refusal(ErrorCode.VILLAGE_DELETED)
            self.catch_up()
            draft = Draft(self.snapshot, self.moment, self.pace, receipt)
            yield draft
            draft.equip()
            if draft.snapshot.practising and not draft.running:
                follow_practice(draft, self.services.new_seed(), self.services.clock.wall())
            add_epilogue(draft, self.services.store)
            self._store(draft)
            cued = self.snapshot.record.beats, self.pace.rang, self.pace.hurried
            if (draft.record.beats, draft.pace.rang, draft.pace.hurried) > cued:
                self.cued_at = self.services.clock.now()
            self.snapshot, self.moment, self.pace = draft.snapshot, draft.moment, draft.pace
            self.tell_listeners()

    def pause(self, why: str) -> None:
        """Needs no store: a game that was running always comes back paused."""
        self.pace.paused = why
        self.tell_listeners()

    def save_pace(self) -> None:
        self.catch_up()
        now = self.services.clock.wall()
        if self.ticking:
            with self.services.store.transaction():
                self.services.store.put_pace(self.code, self.pace, now)
            self.touched = now

    def tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def delete(self) -> None:
        store = self.services.store
        with self.lock, store.transaction():
            if match := self.snapshot.record.match:
                store.shelve(match.id)
            store.drop_village(self.code)
        self.deleted = True
        self.tell_listeners()

    def _store(self, draft: Draft) -> None:
        store, now = self.services.store, self.services.clock.wall()
        before, match = self.snapshot.record.match, draft.record.match
        with store.transaction():
            if played := match or before:
                self._store_game(draft, played, now)
            if before and not match:
                store.shelve(before.id)
                store.drop_receipts(self.code)
            if draft.snapshot is not self.snapshot:
                store.put_record(draft.record)
            store.put_pace(self.code, draft.pace, now)
            if (receipt := draft.receipt) and draft.reply:
                store.add_receipt(self.code, receipt.name, receipt.without_tokens(draft.reply))
        self.touched = now

    def _store_game(self, draft: Draft, match: Match, now: float) -> None:
        store = self.services.store
        if draft.rewound_to is not None:
            store.rewind(match.id, draft.rewound_to)
        for played in draft.played:
            store.add_checkpoint(match.id, played.checkpoint, played.command, played.events, now)
        if draft.ending:
            snapshot, result = draft.ending
            game = FinishedGame(
                id=match.id,
                code=self.code,
                name=snapshot.settings.name,
                game=snapshot.settings.game,
                mode=snapshot.mode,
                theme=snapshot.option("theme"),
                language=snapshot.option("language"),
                started=match.started,
                finished=now,
                players=tuple(Player(m.id, m.name, m.bot) for m in snapshot.seated),
                deck=match.deck,
                roles=snapshot.settings.roles,
                options=match.options,
                result=result.code,
                winners=result.winners,
            )
            store.past.put(game)
