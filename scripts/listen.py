"""Let speech-to-text judge the narrator: how many words get through over the music?

    python scripts/listen.py LINES.txt [--python PYTHON]

LINES.txt holds one spoken line on each line. Words that must be recognised may follow a bar:

    Tough Guy, open your eyes. | tough guy, open

openai/whisper-base listens, and needs `pip install torch transformers`, here or in the
environment whose interpreter --python names. Exits with 1 if one of those words is missed, or if
more words are wrong than --limit allows.
"""

import argparse
import importlib
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path

LISTENER = "openai/whisper-base"
LISTENER_RATE = 16000
LONGEST_RUN = 3  # words that may be heard as one, or the other way round: "were wolves"


@dataclass(frozen=True)
class Line:
    text: str
    needed: tuple[str, ...] = ()  # words or phrases that must be recognised


@dataclass(frozen=True)
class Hearing:
    said: str
    heard: str
    words: int
    errors: int
    missed: tuple[str, ...]


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'"))


def holds(words: list[str], phrase: list[str]) -> bool:
    """Whether some run of whole words is the phrase, however either is split."""
    runs = itertools.combinations(range(len(words) + 1), 2)
    return any("".join(words[start:end]) == "".join(phrase) for start, end in runs)


def read_lines(text: str) -> list[Line]:
    lines = []
    for number, row in enumerate(text.splitlines(), 1):
        said, _, listed = row.partition("|")
        needed = tuple(phrase.strip() for phrase in listed.split(",") if words_of(phrase))
        for phrase in needed:
            if not holds(words_of(said), words_of(phrase)):
                raise ValueError(f"line {number} does not say {phrase!r}")
        if words_of(said):
            lines.append(Line(said.strip(), needed))
    if not lines:
        raise ValueError("it holds no words")
    return lines


def word_errors(said: list[str], heard: list[str]) -> int:
    """Edit distance in words, where splitting or joining words costs nothing."""
    cost = [[i + j for j in range(len(heard) + 1)] for i in range(len(said) + 1)]
    for i in range(1, len(said) + 1):
        for j in range(1, len(heard) + 1):
            ways = [1 + min(cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1])]
            ways += [
                cost[i - a][j - b]
                for a in range(1, min(i, LONGEST_RUN) + 1)
                for b in range(1, min(j, LONGEST_RUN) + 1)
                if "".join(said[i - a : i]) == "".join(heard[j - b : j])
            ]
            cost[i][j] = min(ways)
    return cost[-1][-1]


def sounds_of(text: str, language: str) -> list[str]:
    """Each word as espeak pronounces it, so that "knight" is "night" and "3" is "three"."""
    from piper.phonemize_espeak import EspeakPhonemizer

    phonemizer = EspeakPhonemizer()
    voice = "en-us" if language == "en" else language
    spoken = " ".join("".join(s) for w in words_of(text) for s in phonemizer.phonemize(voice, w))
    return re.sub("[ˈˌː]", "", spoken).split()


def judge(line: Line, heard: str, language: str) -> Hearing:
    expected, sounds, words = (
        sounds_of(line.text, language),
        sounds_of(heard, language),
        words_of(heard),
    )
    errors = min(word_errors(expected, sounds), word_errors(words_of(line.text), words))
    missed = tuple(
        phrase
        for phrase in line.needed
        if not (holds(words, words_of(phrase)) or holds(sounds, sounds_of(phrase, language)))
    )
    return Hearing(line.text, heard.strip(), len(expected), errors, missed)


def report(hearings: list[Hearing], limit: float, worst: int) -> bool:
    """Print every line with a missed word, the worst others and the totals. True if all is well."""
    failed = [h for h in hearings if h.missed]
    others = [h for h in hearings if h.errors and not h.missed]
    for hearing in failed + sorted(others, key=lambda h: h.words / h.errors)[:worst]:
        missed = f", MISSED: {', '.join(hearing.missed)}" if hearing.missed else ""
        print(f"{hearing.errors} of {hearing.words} wrong{missed}")
        print(f"  said:  {hearing.said}\n  heard: {hearing.heard}")
    errors, words = sum(h.errors for h in hearings), sum(h.words for h in hearings)
    print(f"{errors / words:.1%} word errors: {errors} in {words} words of {len(hearings)} lines")
    print(f"Lines in which a needed word was missed: {len(failed)}")
    return not failed and 100 * errors / words <= limit


def record(lines: list[Line], options: argparse.Namespace, folder: Path) -> list[Path]:
    from audio.speech.text import split_sentences
    from audio.studio import Speech, Studio

    studio = Studio(folder, "piper")
    paths = [folder / f"{number}.wav" for number in range(len(lines))]
    try:
        known = [voice.id for voice in studio.status().voices]
        if options.voice not in ("", *known):
            sys.exit(f"There is no voice {options.voice}. Choose from: {', '.join(known)}.")
        for line, path in zip(lines, paths, strict=True):
            sentences = tuple(split_sentences(line.text))
            speech = Speech(sentences, options.language, options.voice, options.rate)
            studio.export([speech], options.music, path)
            status = studio.status(options.language, options.voice)
            if status.problem:
                sys.exit(f"The voice did not speak ({status.problem}): there is nothing to judge.")
        print(f"Spoken by {options.voice or status.engine}")
    finally:
        studio.close()
    return paths


def transcribe(listener: str, language: str, paths: list[str]) -> None:
    """Print what is heard, as JSON. May run in an environment that lacks Nightcaller."""
    import numpy as np

    transformers = importlib.import_module("transformers")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    processor = transformers.WhisperProcessor.from_pretrained(listener)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(listener)
    heard: list[str] = []
    for path in paths:
        with wave.open(path) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
            length = len(samples) * LISTENER_RATE // file.getframerate()
        if length > 30 * LISTENER_RATE:
            sys.exit(f"Line {len(heard) + 1} is too long: the listener hears 30 seconds at most.")
        samples = np.fft.irfft(np.fft.rfft(samples), length) * length / len(samples)
        features = processor(samples, sampling_rate=LISTENER_RATE, return_tensors="pt")
        tokens = model.generate(features.input_features, language=language, max_new_tokens=160)
        heard.append(processor.batch_decode(tokens, skip_special_tokens=True)[0])
    print(json.dumps(heard))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lines", type=Path)
    parser.add_argument("--python", default=sys.executable, help="has torch and transformers")
    parser.add_argument("--listener", default=LISTENER, help="a Whisper model")
    parser.add_argument("--music", default="night", choices=("night", "day", "vote"))
    parser.add_argument("--voice", default="")
    parser.add_argument("--language", default="en")
    parser.add_argument("--rate", type=float, default=1.0)
    parser.add_argument("--sample", type=int, help="only this many lines, the same on each run")
    parser.add_argument("--limit", type=float, default=8.0, help="word errors in percent")
    parser.add_argument("--worst", type=int, default=15, help="how many lines to show")
    options = parser.parse_args()
    try:
        lines = read_lines(options.lines.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        parser.error(f"cannot read {options.lines} as UTF-8 text: {error}")
    except ValueError as error:
        parser.error(f"{options.lines}: {error}")
    if options.sample is not None:
        if options.sample < 1:
            parser.error("--sample must be 1 or more")
        lines = random.Random(0).sample(lines, min(options.sample, len(lines)))

    with tempfile.TemporaryDirectory() as folder:
        paths = map(os.fspath, record(lines, options, Path(folder)))
        task = ["--transcribe", options.listener, options.language, *paths]
        try:
            listener = subprocess.run(
                [options.python, __file__, *task], stdout=subprocess.PIPE, check=False
            )
        except OSError as error:
            sys.exit(f"Cannot run {options.python}: {error.strerror}.")
    if listener.returncode:
        sys.exit(f"The listener failed. Does {options.python} have torch and transformers?")
    pairs = zip(lines, json.loads(listener.stdout), strict=True)
    hearings = [judge(line, heard, options.language) for line, heard in pairs]
    return 0 if report(hearings, options.limit, options.worst) else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--transcribe"]:
        transcribe(sys.argv[2], sys.argv[3], sys.argv[4:])
    else:
        sys.exit(main())
