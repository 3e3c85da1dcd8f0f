"""Turns lines into speech, and gives each clip an address that tells nothing about it."""

from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace

from app.village.access.tokens import derived
from app.village.records import Member
from app.village.snapshot import Snapshot
from audio.speech.text import speakable, split_sentences
from audio.studio import Clip, Speech, Status, Studio
from narration.teller import Told, sentences

PAUSE = 0.3  # between sentences
READING_SPEED = 17.0  # characters a second, for captions with no voice
ADDRESSES_KEPT = 2000


def spoken_name(snapshot: Snapshot, member: Member) -> str:
    """No voice can say a name such as "!!!", and a line must still tell who is meant."""
    for name in (member.say_as, member.name):
        if name and speakable(name, snapshot.option("language")):
            return name
    number = snapshot.record.members.index(member) + 1
    return snapshot.words().text("player.number", {"number": number})


def speech_of(snapshot: Snapshot, line: Iterable[Told]) -> Speech:
    language, voice, rate = (snapshot.option(name) for name in ("language", "voice", "rate"))
    # Each by itself: within a word, as before "'s", an emoji would be left out.
    spoken_names = {
        m.id: speakable(spoken_name(snapshot, m), language) for m in snapshot.record.members
    }
    parts: list[str | float] = []
    for text in sentences(replace(snapshot.words(), names=spoken_names), line):
        # Each sentence is cached by itself, so only one with a new name needs rendering.
        for sentence in split_sentences(text):
            parts += [PAUSE, sentence]
    return Speech(tuple(parts[1:]), language, voice, rate)


def reading_time(speech: Speech) -> float:
    return sum(len(p) / READING_SPEED if isinstance(p, str) else p for p in speech.parts)


class Voice:
    def __init__(self, studio: Studio, engine: str) -> None:
        self.studio = studio
        self.silent = engine == "none"
        self._speeches: OrderedDict[str, Speech] = OrderedDict()

    def status(self, snapshot: Snapshot) -> Status:
        return self.studio.status(snapshot.option("language"), snapshot.option("voice"))

    def can_speak(self, snapshot: Snapshot, voice: str) -> bool:
        languages = ("", snapshot.option("language"))
        voices = self.status(snapshot).voices
        return any(one.id == voice and one.ready and one.language in languages for one in voices)

    def address(self, snapshot: Snapshot, label: object) -> str:
        return f"/a/{derived(snapshot.record.secret, 'clip', label)}.mp3"

    def offer(self, address: str, speech: Speech) -> Future[Clip | None]:
        self._speeches[address] = speech
        while len(self._speeches) > ADDRESSES_KEPT:
            self._speeches.popitem(last=False)
        return self.studio.render(speech)

    def clip(self, address: str) -> Future[Clip | None] | None:
        speech = self._speeches.get(address)
        return self.studio.render(speech) if speech else None
