"""What the studio is asked for, and what it gives back."""

from dataclasses import dataclass

ENGINES = ("piper", "gtts", "espeak", "none")
BEDS = ("night", "day", "vote")
SIGNS = ("nightfall", "dawn", "death", "hurry")


@dataclass(frozen=True)
class Speech:
    parts: tuple[str | float, ...]  # sentences, and pauses in seconds
    language: str = "en"
    voice: str = ""  # a Voice.id, or "" for the studio's default
    rate: float = 1.0  # held between 0.5 and 2
    fallback: bool = True  # False for a sample, which no other voice may speak


@dataclass(frozen=True)
class Clip:
    mp3: bytes
    seconds: float


@dataclass(frozen=True)
class Voice:
    id: str
    engine: str
    language: str  # "" for any
    ready: bool = True  # False until downloaded; asking for it starts the download


@dataclass(frozen=True)
class Offer:
    """A Piper voice that we can download, or have. `failure` is None or one of these codes.

    no_network  the server was not reached, or the line broke off
    refused     the server answered with an error
    damaged     what came had the wrong size or checksum, and was deleted
    disk_full   there is no room for it
    unwritable  the folder of voices cannot be written
    """

    id: str
    size: int  # in bytes
    licence: str | None  # of its recordings: "public_domain" or a name. None: only `card` says
    card: str  # the address of its model card
    downloading: bool
    progress: float  # 0..1, also of a download that has stopped
    failure: str | None


@dataclass(frozen=True)
class Status:
    """How one language is spoken. `problem` is None or one of these codes.

    download_failed  a Piper model could not be fetched, or was not what was expected
    not_installed    piper-tts, which also holds espeak, is missing
    no_runtime       onnxruntime is missing, so espeak speaks
    broken_runtime   onnxruntime does not load, so espeak speaks
    no_visual_cpp    the same on Windows, where the usual cause is known
    piper_failed     Piper could not use a model
    gtts_failed      Google did not answer with speech
    no_language      no voice here knows the language, so only captions are left
    no_voice         the last resort failed too, so only captions are left
    """

    engine: str  # what the default voice is now: one of ENGINES
    download: float | None  # 0..1 while one of the language's models downloads
    problem: str | None
    voices: tuple[Voice, ...]  # of every language
    offers: tuple[Offer, ...]  # of this language
    suggested: str | None  # the one of them that is missing, and would speak if it were here


class ExportError(Exception):
    """The sound file was not written; the message says why."""


class NoVoiceError(ExportError):
    """No voice could speak."""
