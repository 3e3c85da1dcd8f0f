"""Samples in and out of files, and changes of speed. Runs in the worker only."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from audio.messages import SAMPLE_RATE

Samples = NDArray[np.floating]  # mono, full scale at 1


def to_pcm(samples: Samples) -> bytes:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype(np.int16).tobytes()


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def decode(source: Path | bytes, longest: float = 600) -> tuple[Samples, int]:
    """The first `longest` seconds of a sound file, as mono, and their sample rate."""
    with soundfile.SoundFile(io.BytesIO(source) if isinstance(source, bytes) else source) as file:
        frames = file.read(int(longest * file.samplerate), dtype="float32", always_2d=True)
        return frames.mean(axis=1), file.samplerate


def encode(samples: Samples, suffix: str, rate: int = SAMPLE_RATE) -> bytes:
    out = io.BytesIO()
    with soundfile.SoundFile(out, "w", rate, 1, format=suffix[1:].upper()) as file:
        # In blocks: the encoders keep their work on the stack, which is small in a thread.
        for start in range(0, len(samples), 8192):
            file.write(np.clip(samples[start : start + 8192], -1, 1))
    return out.getvalue()


def resample(samples: Samples, rate: int) -> Samples:
    """From `rate` to SAMPLE_RATE, by way of the spectrum so that nothing aliases."""
    if rate == SAMPLE_RATE:
        return samples
    length = round(len(samples) * SAMPLE_RATE / rate)
    return np.fft.irfft(np.fft.rfft(samples), length) * (length / len(samples))


def stretch(samples: Samples, speed: float) -> Samples:
    """Faster or slower at the same pitch: overlap short frames where their waves agree best."""
    if speed == 1:
        return samples
    hop, slack = 330, 220  # 15 and 10 ms
    frame = 2 * hop
    window = np.hanning(frame + 1)[:-1]
    length = round(len(samples) / speed)
    source = np.pad(samples, (slack, 3 * frame))
    out = np.zeros(length + frame)
    follows = slack  # where the source carries on from the frame laid last
    for at in range(0, length, hop):
        earliest = round(at * speed)
        near = source[earliest : earliest + frame + 2 * slack]
        best = earliest + int(np.correlate(near, source[follows : follows + frame]).argmax())
        out[at : at + frame] += source[best : best + frame] * window
        follows = best + hop
    return out[:length]
