"""What the doctor looks at: the address, the port, the data folder, languages and sound."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from app.cli.host import DEFAULT_PORT
from app.games.core import ErrorCode, Phrase, Refusal, phrase
from app.village.storage import schema
from app.web.network import EVERYWHERE, Network, listen
from audio.doctor import check_music, check_voices
from audio.music.jukebox import OWN_SUFFIXES
from audio.values import BEDS, SIGNS
from narration import added
from narration.added.review import review
from narration.catalogue import language_name
from narration.themes import load_themes

LOW_SPACE = 100_000_000
KEYS_NAMED = 3  # of those that one file lacks


@dataclass(frozen=True)
class Finding:
    topic: str
    level: str  # ok, note or problem; only a problem stops a game
    text: Phrase


def examine(host: str, port: int | None, folder: Path, voice: str) -> Iterator[Finding]:
    yield from _addresses(host)
    yield from _port(host, port)
    added.load_languages(folder / "languages")  # first, since a theme may be written in one
    yield from _folder(folder)
    yield from _languages(folder / "languages")
    yield from _voices(folder, voice)
    yield from _music(folder)


def _addresses(host: str) -> Iterator[Finding]:
    network = Network(host, DEFAULT_PORT)
    best, *others = network.addresses
    if network.reachable:
        yield Finding("address", "ok", phrase("doctor.address", best=best, others=others))
        if network.kind == "virtual":
            yield Finding("address", "note", phrase("doctor.virtual"))
        yield Finding("address", "note", phrase("doctor.firewall"))
    elif host in EVERYWHERE:
        yield Finding("address", "problem", phrase("doctor.no_address"))
    else:
        yield Finding("address", "note", phrase("terminal.no_network"))


def _port(host: str, port: int | None) -> Iterator[Finding]:
    wanted = DEFAULT_PORT if port is None else port
    try:
        with listen(host, wanted, or_next=port is None) as listener:
            free = listener.getsockname()[1]
    except Refusal as refusal:
        yield Finding("port", "problem", refusal.phrase)
        return
    if wanted in (free, 0):
        yield Finding("port", "ok", phrase("doctor.port", port=free))
    else:
        yield Finding("port", "note", phrase("doctor.next_port", port=wanted, free=free))


def _folder(folder: Path) -> Iterator[Finding]:
    try:
        schema.inspect(folder)
        schema.claim(folder).close()
    except Refusal as refusal:
        level = "note" if refusal.code is ErrorCode.FOLDER_IN_USE else "problem"
        yield Finding("folder", level, refusal.phrase)
        return
    free = shutil.disk_usage(folder).free
    facts = {"folder": str(folder), "megabytes": free // 1_000_000}
    if free < LOW_SPACE:
        yield Finding("folder", "problem", Phrase("doctor.low_space", facts))
    else:
        yield Finding("folder", "ok", Phrase("doctor.folder", facts))
    for problem in load_themes(folder / "themes")[1]:
        yield Finding("folder", "note", Phrase(problem.key, problem.facts))


def _languages(folder: Path) -> Iterator[Finding]:
    def notes(faults: list[added.Fault]) -> Iterator[Finding]:
        for path, mistake in faults:
            facts = {"nearest": "", **mistake.facts, "file": path.relative_to(folder).as_posix()}
            yield Finding("language", "note", Phrase(f"doctor.language.{mistake.code}", facts))

    found, strays = added.find(folder)
    yield from notes(strays)
    for code, paths in found.items():
        seen = review(code, paths)
        wanted = seen.wanted.total()
        done = wanted - sum(map(len, seen.missing.values()))
        counts = {"done": done, "wanted": wanted, "percent": 100 * done // wanted}
        counts["unchanged"] = seen.unchanged
        text = phrase("doctor.coverage.whole", name=language_name(code), code=code, **counts)
        yield Finding("language", "note" if seen.faults else "ok", text)
        yield from notes(seen.faults + seen.doubts)
        begun = {file: keys for file, keys in seen.missing.items() if len(keys) < seen.wanted[file]}
        for file, keys in begun.items():
            lacks = {"wanted": seen.wanted[file], "missing": len(keys), "keys": keys[:KEYS_NAMED]}
            yield Finding("language", "note", phrase("doctor.coverage.begun", file=file, **lacks))
        if untouched := [file for file in seen.missing if file not in begun]:
            yield Finding("language", "note", phrase("doctor.coverage.untouched", files=untouched))


def _voices(folder: Path, engine: str) -> Iterator[Finding]:
    if engine == "none":
        yield Finding("voice", "ok", phrase("doctor.voice.none"))
        return
    for check in check_voices(folder, try_gtts=engine == "gtts"):
        state = "gtts_failed" if (check.engine, check.state) == ("gtts", "failed") else check.state
        text = phrase(
            f"doctor.voice.{state}", voice=check.voice, file=str(check.path), detail=check.detail
        )
        yield Finding("voice", "ok" if state == "ok" else "note", text)


def _music(folder: Path) -> Iterator[Finding]:
    for path, state in check_music(folder).items():
        facts = {"file": path.name, "names": BEDS + SIGNS, "formats": OWN_SUFFIXES}
        level = "ok" if state == "ok" else "note"
        yield Finding("music", level, Phrase(f"doctor.music.{state}", facts))
