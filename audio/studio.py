"""The way in to all sound. It only queues and chooses: the worker process does the heavy work."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from audio.files import sweep, writing
from audio.jobs import Job, Jobs, resolved
from audio.link import Link, WorkerError
from audio.messages import Join, Load, Mix, Piece, Say, Speaker
from audio.music.jukebox import Jukebox
from audio.speech.models import model_folder
from audio.speech.voices import Voices
from audio.values import ENGINES, Clip, ExportError, NoVoiceError, Speech, Status, Voice

__all__ = ["Clip", "ExportError", "NoVoiceError", "Speech", "Status", "Studio", "Voice"]

# A worker that takes longer than this is taken to have hung.
PATIENCE = 20.0
PATIENCE_PER_CHARACTER = 0.1
EXPORT_PATIENCE = 300.0


class Studio:
    def __init__(self, data_dir: Path, engine: str) -> None:
        if engine not in ENGINES:
            raise ValueError(f"Unknown voice engine {engine!r}: choose from {', '.join(ENGINES)}.")
        data_dir = data_dir.absolute()
        self._link = Link(data_dir / "cache" / "speech")
        self._voices = Voices(data_dir / "voices", engine, on_download=self._warm_up)
        self._jukebox = Jukebox(data_dir, self._link)
        self._jobs = Jobs()
        self._lanes_started = threading.Lock()  # taken once, never released

    def start(self, language: str = "en", voice: str = "") -> None:
        """Begin to download or load the voice that will speak first. Returns at once."""
        sweep(model_folder())
        self._voices.fetch(language, voice)
        threading.Thread(target=self._warm_up, args=(language, voice), daemon=True).start()

    def render(self, speech: Speech, *, urgent: bool = True) -> Future[Clip | None]:
        """The speech as one clip, or None if no voice could speak. The future always resolves.

        Urgent work goes before all other. Equal requests share their work, and a clip that was
        made lately is ready at once. Callbacks run on the studio's threads and should be brief.
        """
        self._voices.fetch(speech.language, speech.voice)
        choices = self._choices(speech)
        if not choices:
            return resolved(None)
        if self._lanes_started.acquire(blocking=False):
            for lane in (True, False):
                threading.Thread(target=self._run_lane, args=(lane,), daemon=True).start()
        return self._jobs.add(speech, choices[0][0], urgent)

    def music(self, name: str) -> Future[Path | None]:
        """The WAV file of one of `values.BEDS` or `values.SIGNS`; None for any other name."""
        return self._jukebox.get(name)

    def status(self, language: str = "en", voice: str = "") -> Status:
        return self._voices.status(language, voice)

    def download(self, voice: str) -> None:
        """Begin to fetch one of `Status.offers`. Returns at once."""
        self._voices.download(voice)

    def close(self) -> None:
        self._voices.close()
        self._jobs.close()
        self._link.close()

    def export(self, speeches: Sequence[Speech | float], music: str | None, out: Path) -> None:
        """Write speeches and pauses over a ducked bed as .mp3 or .wav, or raise ExportError.

        Blocks until done, and waits for a voice that is still to be downloaded.
        """
        suffix = out.suffix.lower()
        if suffix not in (".mp3", ".wav"):
            raise ExportError(f"Cannot write sound to {out.name}: use .mp3 or .wav.")
        bed = self.music(music).result() if music else None
        if music and not bed:
            raise ExportError(f"There is no music called {music!r}.")
        pieces: list[Piece] = []
        for speech in speeches:
            if not isinstance(speech, Speech):
                pieces.append(speech)
                continue
            self._voices.fetch(speech.language, speech.voice)
            self._voices.wait_for_downloads()
            job = Job(speech, urgent=True)
            for _ in speech.parts:
                self._do_next_part(job)
            pieces += job.pieces
        try:
            sound = self._link.call(Mix(tuple(pieces), bed, suffix), EXPORT_PATIENCE)
            with writing(out) as file:
                file.write(sound)
        except WorkerError as error:
            raise ExportError(f"The sound could not be mixed ({error}).") from error
        except OSError as error:
            raise ExportError(f"Cannot write {out}: {error.strerror}.") from error

    def _choices(self, speech: Speech) -> list[tuple[str, Speaker]]:
        return self._voices.choices(speech.language, speech.voice, fallback=speech.fallback)

    def _warm_up(self, language: str, wanted: str) -> None:
        for voice, speaker in self._voices.choices(language, wanted):
            try:
                self._link.call(Load(speaker), 3 * PATIENCE)
            except WorkerError as error:
                self._voices.failed(voice, speaker.language, str(error))
            else:
                return

    def _run_lane(self, urgent: bool) -> None:
        while job := self._jobs.take(urgent):
            clip = None
            with suppress(NoVoiceError, WorkerError):
                if len(job.pieces) < len(job.speech.parts):
                    self._do_next_part(job)
                    self._jobs.put_back(job)
                    continue
                clip = self._link.call(Join(tuple(job.pieces)), PATIENCE)
            self._jobs.finish(job, clip)

    def _do_next_part(self, job: Job) -> None:
        speech = job.speech
        part = speech.parts[len(job.pieces)]
        if not isinstance(part, str):
            job.pieces.append(part)
            return
        timeout = PATIENCE + PATIENCE_PER_CHARACTER * len(part)
        for voice, speaker in self._choices(speech):
            try:
                job.pieces.append(self._link.call(Say(speaker, part, speech.rate), timeout))
            except WorkerError as error:
                self._voices.failed(voice, speaker.language, str(error))
            else:
                self._voices.spoke(voice, speaker.language)
                job.voices.add(voice)
                return
        raise NoVoiceError("No voice could speak. Run `nightcaller doctor` to learn why.")
