"""The Piper models that we offer, and how they are fetched."""

import errno
import json
import shutil
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote

from audio.files import alone, partial_of, prepare, shared_folder, size_of
from audio.speech.transfer import DownloadError, Report, fetch, matches

REPOSITORY = "https://huggingface.co/rhasspy/piper-voices"
SOURCE = REPOSITORY + "/resolve/{revision}"
PUBLISHED = Path(__file__).with_name("published.json")  # scripts/voice_table.py writes it
SPARE_BYTES = 20_000_000  # a download leaves room for the game to be saved

# Of each voice's recordings, by its model card. For the others, only the card is linked.
LICENCES = {
    "en_US-john-medium": "public_domain",
    "en_US-ljspeech-medium": "public_domain",
    "en_GB-cori-high": "public_domain",
    "de_DE-thorsten-medium": "CC0",
    "es_ES-davefx-medium": "CC0",
    "es_MX-ald-medium": "Unlicense",
    "fr_FR-siwis-medium": "CC BY 4.0",
}


@dataclass(frozen=True)
class Model:
    id: str  # locale-name-quality
    size: int
    digest: str  # SHA-256 or MD5
    config_digest: str
    revision: str = "main"

    @property
    def language(self) -> str:
        return self.id.partition("_")[0]

    @property
    def path(self) -> Path:
        return model_folder() / f"{self.id}.onnx"

    @property
    def remote_folder(self) -> str:
        return quote("/".join([self.language, *self.id.split("-")]))

    @property
    def card(self) -> str:
        return f"{REPOSITORY}/blob/{self.revision}/{self.remote_folder}/MODEL_CARD"

    def url(self, file: Path) -> str:
        return f"{SOURCE.format(revision=self.revision)}/{self.remote_folder}/{quote(file.name)}"

    def is_present(self) -> bool:
        try:
            return self.path.stat().st_size == self.size and config_of(self.path).is_file()
        except OSError:
            return False

    def is_intact(self) -> bool:
        return matches(config_of(self.path), self.config_digest) and matches(self.path, self.digest)

    def share_stored(self) -> float:
        """How much of an unfinished download is kept."""
        try:
            return min(partial_of(self.path).stat().st_size / self.size, 1)
        except OSError:
            return 0


def _published() -> list[Model]:
    table = json.loads(PUBLISHED.read_bytes())
    return [
        Model(voice, size, digest, config_digest, table["revision"])
        for voice, size, digest, config_digest in table["voices"]
    ]


# The first of each language is its default.
MODELS: tuple[Model, ...] = (
    Model(
        "en_US-john-medium",
        63_531_379,
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    Model(
        "en_US-ljspeech-medium",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    Model(
        "en_GB-cori-high",
        114_219_352,
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    ),
    *_published(),
)


def model_folder() -> Path:
    return shared_folder() / "voices"


def stored() -> dict[str, Path]:
    """The models that are present, by id, from one look at the folder."""
    try:
        names = {path.stem for path in model_folder().iterdir()}
    except OSError:
        return {}
    return {model.id: model.path for model in MODELS if model.id in names and model.is_present()}


def config_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


def download(model: Model, report: Callable[[float], None]) -> None:
    """Fetch those of the model's files that are missing or damaged. `report` is told 0..1.

    If another process is at it, this one follows its progress, and takes over if it stops.
    """
    from tqdm import tqdm  # here, since most runs download nothing

    tqdm.set_lock(threading.RLock())  # its own lock would start a process on some platforms
    partial = partial_of(model.path)
    bar: tqdm[NoReturn] | None = None

    def grown(size: int) -> None:
        nonlocal bar
        report(size / model.size)
        if bar is None and size:
            bar = stack.enter_context(
                tqdm(
                    desc=f"Voice {model.id}",
                    initial=size,
                    total=model.size,
                    unit="B",
                    unit_scale=True,
                    disable=None,  # on a terminal only
                )
            )
        if bar is not None:
            bar.update(size - bar.n)

    try:
        prepare(model.path.parent)
        with ExitStack() as stack:
            lock = model.path.with_suffix(".lock")
            stack.enter_context(alone(lock, meanwhile=lambda: grown(size_of(partial))))
            _install(model, grown)
    except OSError as error:
        reason = "disk_full" if error.errno == errno.ENOSPC else "unwritable"
        raise DownloadError(str(error), reason) from error


def _install(model: Model, report: Report) -> None:
    """A failure leaves nothing but the part of the model from which a later try carries on."""
    config = config_of(model.path)
    if not matches(model.path, model.digest):
        model.path.unlink(missing_ok=True)
        needed = model.size - size_of(partial_of(model.path)) + SPARE_BYTES
        if shutil.disk_usage(model.path.parent).free < needed:
            raise DownloadError("there is no room for it", "disk_full")
    try:
        if not matches(config, model.config_digest):
            config.unlink(missing_ok=True)
            fetch(model.url(config), config, model.config_digest, model.size, lambda _: None)
        if not model.path.exists():
            fetch(model.url(model.path), model.path, model.digest, model.size, report)
    finally:
        partial_of(config).unlink(missing_ok=True)
        if not model.path.exists():
            config.unlink(missing_ok=True)
