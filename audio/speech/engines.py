"""Piper, espeak and gTTS behind one call. Runs in the worker only.

Each is imported on first use, so that one which is missing or broken leaves the others working.
"""

import ctypes
import functools
import json
import os
import threading
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

import numpy as np

from audio.messages import Speaker
from audio.sound import Samples, decode, from_pcm, resample, stretch
from audio.speech.installed import piper_folder
from audio.speech.models import config_of
from audio.speech.pronunciation import ACCENT, pronounce

GTTS_TIMEOUT = 4.0
ESPEAK_WORDS_A_MINUTE = 155
ESPEAK_NAMES = {"no": "nb", "zh": "cmn"}  # languages that it knows under another code
SENTENCE_GAP = 0.25
PIPER_LENGTH = 1.12  # at its own pace, Piper slurs more names

# Piper turns text into phonemes with the same espeak, whose state is global.
_espeak_lock = threading.Lock()
_EspeakCallback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


def speak(speaker: Speaker, text: str, rate: float) -> Samples:
    if speaker.engine == "gtts":
        return _gtts(text, speaker.language, rate)
    with _espeak_lock:
        if speaker.model:
            return _piper(speaker.model, text, rate)
        return _espeak(text, speaker.language, rate)


def load(speaker: Speaker) -> None:
    """Pay for loading and for the slow first sentence now. Google is not contacted."""
    if speaker.engine != "gtts":
        speak(speaker, "Ready.", 1.0)


def _piper(model: Path, text: str, rate: float) -> Samples:
    from piper import SynthesisConfig

    voice = _piper_voice(model, model.stat().st_mtime_ns)
    if voice.config.espeak_voice == ACCENT:
        sounds = pronounce(text, voice.phonemize)
    else:
        sounds = voice.phonemize(text)
    # With no noise a sentence is always said the same way, so no unlucky take stays in the cache.
    settings = SynthesisConfig(
        length_scale=voice.config.length_scale * PIPER_LENGTH / rate, noise_scale=0, noise_w_scale=0
    )
    gap = np.zeros(round(SENTENCE_GAP * voice.config.sample_rate), np.float32)
    sentences = []
    for phonemes in filter(None, sounds):
        samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(phonemes)), settings)
        sentences += [samples / max(np.abs(samples).max(), 1e-8), gap]
    return resample(np.concatenate(sentences), voice.config.sample_rate) * 0.9


@functools.lru_cache(maxsize=2)
def _piper_voice(model: Path, _changed: int) -> Any:
    import onnxruntime  # type: ignore[import-untyped, unused-ignore]
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    # Idle threads would otherwise spin on the cores that the server needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(config_of(model).read_bytes())),
        espeak_data_dir=_espeak_data(),
    )


def _espeak(text: str, language: str, rate: float) -> Samples:
    library, sample_rate = _espeak_library()
    chunks = []

    def collect(samples: int | None, count: int, _events: int | None) -> int:
        if samples:
            chunks.append(ctypes.string_at(samples, 2 * count))
        return 0

    callback = _EspeakCallback(collect)
    library.espeak_SetSynthCallback(callback)
    if library.espeak_SetVoiceByName(ESPEAK_NAMES.get(language, language).encode()):
        raise LookupError("espeak does not know this language")
    speed_parameter, by_character, utf8 = 1, 1, 1
    library.espeak_SetParameter(speed_parameter, round(ESPEAK_WORDS_A_MINUTE * rate), 0)
    data = text.encode()
    size = ctypes.c_size_t(len(data) + 1)
    if library.espeak_Synth(data, size, 0, by_character, 0, utf8, None, None):
        raise RuntimeError("espeak failed")
    return resample(from_pcm(b"".join(chunks)), sample_rate)


@functools.cache
def _espeak_library() -> tuple[ctypes.CDLL, int]:
    """The espeak that is linked into Piper's extension module, and its sample rate."""
    bridge = PathFinder.find_spec("espeakbridge", [str(piper_folder())])
    if not (bridge and bridge.origin):
        raise FileNotFoundError("espeak is missing")
    library = ctypes.CDLL(bridge.origin)
    synchronous = 2
    return library, library.espeak_Initialize(synchronous, 0, bytes(_espeak_data()), 0)


@functools.cache
def _espeak_data() -> Path:
    """A relative path: espeak cuts off long ones, and misreads non-ASCII ones on Windows."""
    folder, data = piper_folder(), Path("espeak-ng-data")
    if not (folder and (folder / data / "phontab").is_file()):
        raise FileNotFoundError("espeak's data is missing")  # espeak itself would exit
    os.chdir(folder)
    return data


def _gtts(text: str, language: str, rate: float) -> Samples:
    from gtts import gTTS

    client = gTTS(text, lang=language, timeout=GTTS_TIMEOUT)
    phrases = [resample(*decode(mp3)) for mp3 in client.stream()]
    if not phrases:
        raise ConnectionError("no speech came back, as behind a Wi-Fi login page")
    return stretch(np.concatenate(phrases), rate)
