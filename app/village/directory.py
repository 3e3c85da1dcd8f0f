"""All the villages of one data folder."""

import hmac
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from app.games.core import ErrorCode, Refusal
from app.village.access import tokens
from app.village.clock import Clock
from app.village.commands import hosting, regulars
from app.village.commands.settings import revised
from app.village.decks.odds import Odds
from app.village.decks.shelf import Shelf
from app.village.history.archive import SAME_EVENING, Archive
from app.village.records import FinishedGame, Keys, Pace, Record, Settings
from app.village.storage.receipts import Receipt, Receipts
from app.village.storage.store import Store
from app.village.village import Services, Village
from app.village.voice import Voice
from audio.studio import Studio
from narration.added import load_languages
from narration.catalogue import DEFAULT_LANGUAGE
from narration.themes import load_themes

MOST_VILLAGES = 200
IDLE_LIFE = 30 * 24 * 3600  # of a village with no game to lose


class Directory:
    def __init__(
        self,
        data_dir: Path,
        engine: str,
        clock: Clock,
        new_seed: Callable[[], str] = secrets.token_hex,
    ) -> None:
        self.store = Store(data_dir)
        self.host_key = tokens.host_key(data_dir)
        load_languages(data_dir / "languages")
        themes, self.theme_problems = load_themes(data_dir / "themes")
        voice = Voice(Studio(data_dir, engine), engine)
        self.services = Services(self.store, clock, voice, themes, new_seed)
        self.archive = Archive(self.store, themes)
        self.receipts = Receipts(self.store)
        self.shelf = Shelf(data_dir)
        self.odds = Odds()
        self.villages: dict[str, Village] = {}
        self.unreadable: list[str] = []  # codes of stored villages, which are left as they are
        self.on_open: Callable[[Village], None] = lambda _: None
        for code in self.store.codes():
            self._load(code)
        self._drop_idle()

    def close(self) -> None:
        self.odds.close()
        self.services.voice.studio.close()
        self.store.close()

    def is_host_key(self, token: str) -> bool:
        return hmac.compare_digest(tokens.hashed(token), tokens.hashed(self.host_key))

    def find(self, code: str) -> Village:
        if village := self.villages.get(code.strip().upper()):
            return village
        raise Refusal(ErrorCode.UNKNOWN_CODE)

    def create(
        self, asked: Mapping[str, Any], receipt: Receipt | None = None
    ) -> tuple[Village, str, str | None]:
        """The village, its table's token, and its narrator's if it has one."""
        return self._open(
            self._new_record(revised(Settings(), asked, self.services.themes)), receipt
        )

    def _new_record(self, settings: Settings) -> Record:
        self._drop_idle()
        if len(self.villages) >= MOST_VILLAGES:
            raise Refusal(ErrorCode.TOO_MANY_VILLAGES, most=MOST_VILLAGES)
        code = tokens.new_code()
        while code in self.villages or code in self.unreadable:
            code = tokens.new_code()
        return Record(code, self.services.new_seed(), Keys(()), settings)

    def _open(
        self, record: Record, receipt: Receipt | None = None
    ) -> tuple[Village, str, str | None]:
        village = Village(self.services, record, Pace(), self.services.clock.wall())
        with village.change(receipt) as draft:
            table = draft.new_token()
            draft.edit(keys=Keys((tokens.hashed(table),)))
            has_narrator = record.settings.mode.has_narrator
            narrator = hosting.appoint_narrator(draft) if has_narrator else None
        self.villages[record.code] = village
        self.on_open(village)
        return village, table, narrator

    def delete(self, village: Village) -> None:
        village.delete()
        self.villages.pop(village.code, None)

    def forget_game(self, game: FinishedGame) -> None:
        village = self.villages.get(game.code)
        match = village.snapshot.record.match if village else None
        self.archive.forget(game.id, still_shown=match is not None and match.id == game.id)

    def front_table(self, language: str = DEFAULT_LANGUAGE) -> tuple[Village, str]:
        """The unfinished game, tonight's lobby or else a new one, with a table token.

        `language` is for the very first lobby. A later one has that of the last.
        """
        tonight = self.services.clock.wall() - SAME_EVENING
        candidates = [
            village
            for village in self.villages.values()
            if village.touched > tonight
            or (village.running and village.settings.mode.enforces_rules)
            or len(self.villages) >= MOST_VILLAGES
        ]
        village = max(candidates, key=lambda v: (v.running, v.touched), default=None)
        village = village or self._open(self._tonights_record(language))[0]
        # Derived, so that each start gives the same one and none has to be stored.
        token = village.code + tokens.derived(self.host_key, village.snapshot.record.secret)
        tables = village.snapshot.record.keys.tables
        if tokens.hashed(token) not in tables:
            with village.change() as draft:
                draft.edit_keys(tables=(*tables, tokens.hashed(token)))
        return village, token

    def _tonights_record(self, language: str) -> Record:
        themes = self.services.themes
        local = Settings(options={} if language == DEFAULT_LANGUAGE else {"language": language})
        record = self._new_record(regulars.first_settings(themes, local))
        if last := self._last_used():
            with suppress(Refusal):  # a set-up that no longer plays must not stop the start
                return regulars.next_evening(record, last.snapshot.record, themes)
        return record

    def _last_used(self) -> Village | None:
        return max(self.villages.values(), key=lambda village: village.touched, default=None)

    def _drop_idle(self) -> None:
        """The last one stays, however old: the next lobby takes over its set-up."""
        since, last = self.services.clock.wall() - IDLE_LIFE, self._last_used()
        for village in list(self.villages.values()):
            at_stake = village.running and village.settings.mode.enforces_rules
            if village.touched < since and not at_stake and village is not last:
                self.delete(village)

    def _load(self, code: str) -> None:
        try:
            village = Village(self.services, *self.store.village(code))
            running = village.running
        except (ValueError, TypeError, LookupError, AttributeError):
            self.unreadable.append(code)
            return
        # A deck with no timer running has nothing to pause.
        idle = not (
            village.settings.mode.enforces_rules or (village.moment and village.moment.beat.limit)
        )
        if running and not idle:
            village.pace.paused = village.pace.paused or "restart"
        self.villages[code] = village
