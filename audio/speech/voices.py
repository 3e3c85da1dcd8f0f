"""Which voices there are, which of them work, and the order in which they are tried."""

import json
import re
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from audio.messages import Speaker
from audio.speech import models
from audio.speech.installed import piper_folder, piper_lack
from audio.speech.transfer import DownloadError
from audio.values import Offer, Status, Voice

REST = 60.0  # seconds before a failed voice or download is tried again
RESCAN = 3.0  # seconds for which a look at the folders holds
UNASKED = "en"  # the one language whose default voice is fetched without being asked for

GTTS = Voice("gtts", "gtts", "")
ESPEAK = Voice("espeak", "espeak", "")


@dataclass(frozen=True)
class _Entry:
    voice: Voice
    path: Path | None = None
    model: models.Model | None = None  # set for those that we can download


class _Failure(NamedTuple):
    reason: str
    when: float


def _is_recent(failure: _Failure | None) -> bool:
    return failure is not None and time.monotonic() - failure.when < REST


class Voices:
    def __init__(self, folder: Path, engine: str, on_download: Callable[[str, str], None]) -> None:
        """`on_download` is told the language and the id of each voice that arrives."""
        self._folder = folder
        self._engine = engine
        self._on_download = on_download
        self._has_espeak = piper_folder() is not None
        self._lack = None if self._has_espeak else "not_installed"
        self._probed = False
        self._entries: dict[str, _Entry] = {}
        self._scanned = -RESCAN
        self._lock = threading.Lock()
        self._failed: dict[tuple[str, str], _Failure] = {}  # by voice id and language
        self._failed_downloads: dict[str, _Failure] = {}
        self._downloads: dict[str, threading.Thread] = {}
        self._progress: dict[str, float] = {}
        self._closed = False

    def choices(
        self, language: str, wanted: str, *, fallback: bool = True
    ) -> list[tuple[str, Speaker]]:
        """The voices to try now, best first, by id. The last resort is never left out."""
        language = base_language(language)
        return [
            (entry.voice.id, Speaker(entry.voice.engine, language, entry.path))
            for entry in self._ranked(language, wanted)
            if entry.voice.ready
            and (self._is_usable(entry, language) if fallback else entry.voice.id == wanted)
        ]

    def fetch(self, language: str, wanted: str) -> None:
        """Start to download the best voice for this request, if it is missing and called for."""
        for entry in self._ranked(base_language(language), wanted)[:1]:
            called_for = entry.voice.id == wanted or entry.voice.language == UNASKED
            if entry.model and called_for and not entry.voice.ready:
                self._start_download(entry.model)

    def download(self, voice: str) -> None:
        """Start at once, also just after a failure. Does nothing if it is here or on its way."""
        entry = self._scan().get(voice)
        if entry and entry.model and not entry.voice.ready:
            self._failed_downloads.pop(voice, None)
            self._start_download(entry.model)

    def wait_for_downloads(self) -> None:
        for thread in list(self._downloads.values()):
            thread.join()

    def spoke(self, voice: str, language: str) -> None:
        self._failed.pop((voice, language), None)

    def failed(self, voice: str, language: str, kind: str) -> None:
        self._failed[voice, language] = _Failure(kind, time.monotonic())
        entry = self._scan().get(voice)
        if entry and entry.model:  # its file may have been damaged
            self._start_download(entry.model, mending=True)

    def status(self, language: str, wanted: str) -> Status:
        """Of these settings alone: a public view must not hint at what was last rendered."""
        language, entries = base_language(language), self._scan().values()
        offers = {
            entry.voice.id: self._offer(entry.model)
            for entry in entries
            if entry.model and entry.voice.language == language
        }
        tried = self._tried(language, wanted)
        missing = [offers[voice.id] for voice in tried if not voice.ready and voice.id in offers]
        if tried and tried[-1].engine == "piper" and tried[-1].ready:  # a natural one will do
            missing = [offer for offer in missing if offer.id == wanted]
        suggested = max(missing, key=lambda o: (o.downloading, bool(o.failure)), default=None)
        problem = self._problem(language, wanted, tried, suggested)
        usual = self.choices(language, "")
        silent = not usual or problem in ("no_voice", "no_language")
        return Status(
            engine="none" if silent else usual[0][1].engine,
            download=min((o.progress for o in offers.values() if o.downloading), default=None),
            problem=problem,
            voices=tuple(entry.voice for entry in entries),
            offers=tuple(offers.values()),
            suggested=suggested.id if suggested else None,
        )

    def close(self) -> None:
        self._closed = True

    def _offer(self, model: models.Model) -> Offer:
        progress, failure = self._progress.get(model.id), self._failed_downloads.get(model.id)
        return Offer(
            id=model.id,
            size=model.size,
            licence=models.LICENCES.get(model.id),
            card=model.card,
            downloading=progress is not None,
            progress=round(model.share_stored(), 2) if progress is None else progress,
            failure=failure.reason if failure else None,
        )

    def _problem(
        self, language: str, wanted: str, tried: list[Voice], suggested: Offer | None
    ) -> str | None:
        failing = {
            voice.engine: failure.reason
            for voice in tried
            if (failure := self._failed.get((voice.id, language)))
        }
        choices = self.choices(language, wanted)
        if failing.get("espeak") == "LookupError":
            return "no_language"
        if "espeak" in failing or (failing and not choices):
            return "no_voice"
        if suggested and suggested.failure:
            return "download_failed"
        if "gtts" in failing:
            return "gtts_failed"
        if self._lack and (self._engine == "piper" or (self._engine == "espeak" and not choices)):
            return self._lack
        return "piper_failed" if "piper" in failing else None

    def _tried(self, language: str, wanted: str) -> list[Voice]:
        """The voices that are passed over, and then the one that speaks."""
        tried = []
        for entry in self._ranked(language, wanted):
            tried.append(entry.voice)
            if self._is_usable(entry, language):
                break
        return tried

    def _ranked(self, language: str, wanted: str) -> list[_Entry]:
        entries = self._scan()
        if not entries:
            return []
        pipers = [name for name, e in entries.items() if e.voice.language == language]
        if wanted not in (*pipers, GTTS.id, ESPEAK.id):
            wanted = self._engine
        # Text goes to Google by choice only, never as a fallback.
        order = [ESPEAK.id] if wanted == ESPEAK.id else [wanted, *pipers, ESPEAK.id]
        return [entries[name] for name in dict.fromkeys(order) if name in entries]

    def _is_usable(self, entry: _Entry, language: str) -> bool:
        resting = _is_recent(self._failed.get((entry.voice.id, language)))
        return entry.voice == ESPEAK or (entry.voice.ready and not resting)

    def _scan(self) -> dict[str, _Entry]:
        if self._engine != "none" and time.monotonic() - self._scanned >= RESCAN:
            with self._lock:
                self._rescan()
        return self._entries

    def _rescan(self) -> None:
        entries = {}
        if not self._lack:
            # A voice that the host took the trouble to add comes before ours.
            for voice, path in own_voices(self._folder):
                entries[voice.id] = _Entry(voice, path)
            stored = models.stored()
            for model in models.MODELS:
                voice = Voice(model.id, "piper", model.language, ready=model.id in stored)
                entries.setdefault(model.id, _Entry(voice, stored.get(model.id), model))
        others = (GTTS, ESPEAK) if self._has_espeak else (GTTS,)
        self._entries = entries | {voice.id: _Entry(voice) for voice in others}
        self._scanned = time.monotonic()

    def _start_download(self, model: models.Model, *, mending: bool = False) -> None:
        with self._lock:
            resting = _is_recent(self._failed_downloads.get(model.id))
            if resting or self._closed or model.id in self._downloads:
                return
            if not mending:
                self._progress[model.id] = round(model.share_stored(), 2)
            thread = threading.Thread(target=self._download, args=(model, mending), daemon=True)
            self._downloads[model.id] = thread
            thread.start()

    def _download(self, model: models.Model, mending: bool) -> None:
        def report(share: float) -> None:
            if self._closed:
                raise DownloadError("closed")
            self._progress[model.id] = round(share, 2)

        fetched = False
        try:
            if not self._probed:  # a model is fetched only where it can be used
                self._lack, self._probed = piper_lack(), True
            if not (self._lack or self._closed or (mending and model.is_intact())):
                models.download(model, report)
                self._failed_downloads.pop(model.id, None)
                self._failed.pop((model.id, model.language), None)
                fetched = True
        except DownloadError as error:
            self._failed_downloads[model.id] = _Failure(error.reason, time.monotonic())
        finally:
            with self._lock:
                self._rescan()
                self._progress.pop(model.id, None)
                del self._downloads[model.id]
        if fetched:
            self._on_download(model.language, model.id)


def base_language(tag: str) -> str:
    return re.split("[-_]", tag)[0].lower()


def own_voices(folder: Path) -> list[tuple[Voice, Path]]:
    """Each model in the folder whose configuration beside it names a language."""
    found = []
    try:
        paths = sorted(folder.glob("*.onnx"))
    except OSError:
        return []
    for path in paths:
        try:
            config = json.loads(models.config_of(path).read_bytes())
            language = base_language(config["espeak"]["voice"])
        except (OSError, ValueError, LookupError, TypeError):
            continue
        found.append((Voice(path.stem, "piper", language), path))
    return found
