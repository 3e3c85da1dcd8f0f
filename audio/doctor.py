"""Tries each voice and music file for `nightcaller doctor`. Nothing is downloaded or changed."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from audio.link import Link, WorkerError
from audio.messages import Compose, Say, Speaker
from audio.music.jukebox import OWN_SUFFIXES
from audio.speech import models
from audio.speech.installed import piper_lack
from audio.speech.voices import UNASKED, own_voices
from audio.values import BEDS, SIGNS

TIMEOUT = 60.0


@dataclass(frozen=True)
class Check:
    """`state` is one of these codes.

    ok              it spoke a test sentence
    failed          it did not; `detail` is the kind of error
    not_installed   piper-tts, which also holds espeak, is missing
    no_runtime, broken_runtime, no_visual_cpp   no Piper voice can speak: see `Status`
    not_downloaded  it will be fetched to `path` when first chosen
    damaged         the model at `path` has the wrong checksum, and is fetched again if it fails
    bad_config      the host's model at `path` has no usable .onnx.json beside it
    not_tried       gTTS, since trying it sends a sentence to Google
    """

    engine: str
    voice: str
    state: str
    path: Path | None = None
    detail: str = ""


def check_voices(data_dir: Path, *, try_gtts: bool = False) -> list[Check]:
    """One check for each voice, in a worker of its own. Blocks for a few seconds."""
    link = Link(None)

    def attempt(voice: str, speaker: Speaker) -> Check:
        try:
            link.call(Say(speaker, "1, 2, 3.", 1.0), TIMEOUT)
        except WorkerError as error:
            return Check(speaker.engine, voice, "failed", speaker.model, str(error))
        return Check(speaker.engine, voice, "ok", speaker.model)

    def ours(model: models.Model) -> Check:
        if not model.path.exists():
            return Check("piper", model.id, "not_downloaded", model.path)
        if not model.is_intact():
            return Check("piper", model.id, "damaged", model.path)
        return attempt(model.id, Speaker("piper", model.language, model.path))

    def own(folder: Path) -> list[Check]:
        languages = {path: voice.language for voice, path in own_voices(folder)}
        return [
            attempt(path.stem, Speaker("piper", languages[path], path))
            if path in languages
            else Check("piper", path.stem, "bad_config", path)
            for path in sorted(folder.glob("*.onnx"))
        ]

    try:
        if lack := piper_lack():
            checks = [Check("piper", "piper", lack)]
        else:
            listed = [m for m in models.MODELS if m.language == UNASKED or m.path.exists()]
            checks = [*map(ours, listed), *own(data_dir.absolute() / "voices")]
        if lack != "not_installed":
            checks.append(attempt("espeak", Speaker("espeak", "en")))
        if try_gtts:
            return [*checks, attempt("gtts", Speaker("gtts", "en"))]
        return [*checks, Check("gtts", "gtts", "not_tried")]
    finally:
        link.close()


def check_music(data_dir: Path) -> dict[Path, str]:
    """Each of the host's music files: ok, wrong_name, wrong_format or unreadable."""
    link = Link(None)

    def attempt(path: Path, scratch: Path) -> str:
        name = path.stem.lower()
        if name not in BEDS + SIGNS:
            return "wrong_name"
        if path.suffix.lower() not in OWN_SUFFIXES:
            return "wrong_format"
        try:
            link.call(Compose(name, path, scratch / f"{name}.wav"), TIMEOUT)
        except WorkerError:
            return "unreadable"
        return "ok"

    try:
        with tempfile.TemporaryDirectory() as scratch:
            paths = sorted((data_dir.absolute() / "music").glob("[!.]*"))
            return {path: attempt(path, Path(scratch)) for path in paths if path.is_file()}
    finally:
        link.close()
