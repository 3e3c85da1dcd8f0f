"""Trims, levels and joins speech, and lays it over music. Runs in the worker only."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np

from audio.messages import SAMPLE_RATE, Piece
from audio.sound import Samples, from_pcm, to_pcm

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # pydub misses ffmpeg, which we never ask it to use
    from pydub import AudioSegment
    from pydub.silence import detect_leading_silence

# RMS levels in dBFS. The table page relies on them when it ducks the music.
SPEECH_LEVEL = -20.0
SIGN_LEVEL = -25.0
BED_LEVEL = -28.0
PEAK = -1.5
DUCK = -9.0

BREATH = 0.3  # seconds between sentences that have no pause between them
MARGIN = 0.08  # around a clip, since some speakers swallow the first moment
LONGEST_PAUSE = 600.0
MUSIC_ALONE = 2.0  # before and after the speech in an export


def level(samples: Samples, target: float) -> Samples:
    """As near to the target as the peaks allow."""
    sound = _segment(to_pcm(samples / max(1.0, np.abs(samples).max(initial=0))))
    if not sound.rms:
        return samples
    return from_pcm(sound.apply_gain(min(target - sound.dBFS, PEAK - sound.max_dBFS)).raw_data)


def polish(samples: Samples) -> bytes:
    """One sentence, as loud as any other and without silence at its ends."""
    sound = _segment(to_pcm(samples))
    if sound.dBFS < -60:
        raise ValueError("the voice gave no sound")
    floor = sound.dBFS - 32
    start = detect_leading_silence(sound, floor)
    end = len(sound) - detect_leading_silence(sound.reverse(), floor)
    sound = sound[max(0, start - 20) : end + 40].fade_in(5).fade_out(10)
    return to_pcm(level(from_pcm(sound.raw_data), SPEECH_LEVEL))


def join(pieces: Sequence[Piece]) -> Samples:
    sounds = [_silence(MARGIN)]
    speaking = False
    for piece in pieces:
        if not isinstance(piece, bytes):
            sounds.append(_silence(min(max(0.0, piece), LONGEST_PAUSE)))
            speaking = False
        elif piece:
            sounds.append((_silence(BREATH) if speaking else _silence(0)) + _segment(piece))
            speaking = True
    return from_pcm(sum(sounds[1:], sounds[0]).append(_silence(MARGIN), crossfade=0).raw_data)


def over_bed(speech: Samples, bed: Samples) -> Samples:
    """The bed loops beneath, and dips just before the voice and until just after it."""
    speech = np.pad(speech, round(MUSIC_ALONE * SAMPLE_RATE))
    step = SAMPLE_RATE // 50
    starts = np.arange(0, len(speech), step)
    heard = np.maximum.reduceat(np.abs(speech), starts) > 0.01
    near = np.convolve(heard, np.ones(41), "same") > 0
    ramp = np.hanning(21)
    gain = 10 ** (DUCK * np.convolve(near, ramp / ramp.sum(), "same") / 20)
    gain *= np.minimum(1, np.minimum(starts, starts[::-1]) / SAMPLE_RATE)  # fade in and out
    music = np.resize(bed, len(speech)) * np.interp(np.arange(len(speech)), starts, gain)
    return from_pcm(_segment(to_pcm(speech)).overlay(_segment(to_pcm(music))).raw_data)


def _segment(pcm: bytes) -> Any:
    return AudioSegment(pcm, sample_width=2, frame_rate=SAMPLE_RATE, channels=1)


def _silence(seconds: float) -> Any:
    return AudioSegment.silent(seconds * 1000, frame_rate=SAMPLE_RATE)
