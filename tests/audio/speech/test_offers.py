"""The voices of other languages: offered, fetched on request, and reported for one table."""

import errno
import hashlib
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from audio.doctor import check_voices
from audio.files import partial_of
from audio.speech import models, transfer, voices
from narration.catalogue import WORDS
from scripts.voice_table import choose, row
from tests.support.in_process import InProcess
from tests.support.party import Party

WEIGHTS = bytes(range(256)) * 2048
HALF = len(WEIGHTS) // 2
CONFIG = b'{"espeak": {"voice": "fr"}}'
DIGESTS = [hashlib.md5(data).hexdigest() for data in (WEIGHTS, CONFIG)]
FRENCH = models.Model("fr_FR-fake-low", len(WEIGHTS), *DIGESTS, "abc123")
ENGLISH = models.Model("en_US-fake-low", len(WEIGHTS), *DIGESTS)


def answer(site, body=lambda rest: rest):
    def reply(path):
        start = site.starts[-1]
        rest = CONFIG[start:] if path.endswith(".json") else body(WEIGHTS[start:])
        return 206 if start else 200, rest

    site.answer = reply


@pytest.fixture
def hub(offline, site, monkeypatch):
    monkeypatch.setattr(models, "MODELS", (ENGLISH, FRENCH))
    monkeypatch.setattr(models, "SOURCE", site.url + "/{revision}")
    monkeypatch.setattr(voices, "piper_lack", lambda: None)
    answer(site)
    return site


@pytest.fixture
def laptop(hub, tmp_path):
    return voices.Voices(tmp_path, "piper", lambda language, voice: None)


@pytest.fixture
def party(hub, tmp_path):
    server = InProcess(tmp_path / "data", voice="piper")
    yield Party(server, 3, options={"language": "fr"})
    server.directory.close()


def download(laptop):
    laptop.download(FRENCH.id)
    laptop.wait_for_downloads()
    return laptop.status("fr", "")


def left_behind():
    return {path.name for path in models.model_folder().iterdir() if path.suffix != ".lock"}


def test_every_built_in_language_has_a_default_voice_with_a_licence():
    defaults = {model.language: model for model in reversed(models.MODELS)}
    assert [defaults[language].id for language in ("en", "de", "es", "fr", "pl")] == [
        "en_US-john-medium",
        "de_DE-thorsten-medium",
        "es_ES-davefx-medium",
        "fr_FR-siwis-medium",
        "pl_PL-darkman-medium",
    ]
    assert all(defaults[folder.name].id in models.LICENCES for folder in WORDS.glob("*/"))
    assert set(models.LICENCES) <= {model.id for model in models.MODELS}
    for model in models.MODELS:
        assert model.url(model.path).isascii()
        assert model.language == "en" or re.fullmatch("[0-9a-f]{40}", model.revision)


def test_the_table_takes_one_medium_voice_a_country_and_the_home_country_first():
    def entry(key, speakers=1):
        code, name, quality = key.split("-")
        files = {
            f"x/{key}.onnx": {"size_bytes": 9, "md5_digest": "model"},
            f"x/{key}.onnx.json": {"size_bytes": 1, "md5_digest": "config"},
        }
        language = {"code": code, "family": code[:2], "region": code[3:]}
        facts = {"key": key, "name": name, "quality": quality, "num_speakers": speakers}
        return facts | {"language": language, "files": files}

    keys = ["nl_BE-a-medium", "nl_NL-b-high", "nl_NL-c-medium", "en_US-d-medium"]
    index = {key: entry(key) for key in keys} | {"crowd": entry("nl_NL-a-medium", speakers=52)}
    assert [row(voice) for voice in choose(index)] == [
        ["nl_NL-c-medium", 9, "model", "config"],
        ["nl_BE-a-medium", 9, "model", "config"],
    ]


def test_a_french_laptop_is_offered_its_voice_and_fetches_nothing_unasked(hub, open_studio, say):
    studio = open_studio("piper")
    studio.start("fr")
    assert say(studio, "La nuit tombe.", language="fr").seconds > 0.3
    status = studio.status("fr-CA")
    assert (status.engine, status.download, status.problem) == ("espeak", None, None)
    assert [(offer.id, offer.size) for offer in status.offers] == [(FRENCH.id, len(WEIGHTS))]
    assert status.offers[0].licence is None
    assert status.offers[0].card.endswith("/blob/abc123/fr/fr_FR/fake/low/MODEL_CARD")
    assert (status.suggested, studio.status("fr", "espeak").suggested) == (FRENCH.id, None)
    assert hub.requests == []


def test_a_chosen_voice_is_fetched_from_its_revision_and_then_speaks_first(hub, laptop):
    laptop.fetch("fr", FRENCH.id)
    laptop.wait_for_downloads()
    assert hub.requests[-1][0] == "/abc123/fr/fr_FR/fake/low/fr_FR-fake-low.onnx"
    status = laptop.status("fr", "")
    assert (status.engine, status.suggested, status.problem) == ("piper", None, None)


def test_a_broken_off_download_resumes_at_once_and_troubles_no_other_language(hub, laptop):
    answer(hub, lambda rest: rest[: len(rest) - HALF])
    status = download(laptop)
    (offer,) = status.offers
    assert (status.problem, offer.failure, offer.progress) == ("download_failed", "no_network", 0.5)
    assert left_behind() == {partial_of(FRENCH.path).name}
    assert laptop.status("en", "").problem is None

    answer(hub)
    status = download(laptop)
    assert (status.engine, status.problem, status.offers[0].failure) == ("piper", None, None)
    assert hub.starts[-1] == HALF and FRENCH.is_intact()


@pytest.mark.parametrize(
    "failure", ["damaged", "refused", "no_network", "disk_full", "disk_full midway", "unwritable"]
)
def test_a_failure_is_named_and_leaves_nothing(hub, laptop, monkeypatch, failure):
    def open_on_a_full_disk(path, mode="r", plain=Path.open):
        if path == partial_of(FRENCH.path) and mode == "ab":
            raise OSError(errno.ENOSPC, "No space left on device")
        return plain(path, mode)

    match failure:
        case "damaged":
            answer(hub, lambda rest: rest[::-1])
        case "refused":
            hub.answer = lambda path: (404, b"")
        case "no_network":
            hub.answer = hub.hang
            monkeypatch.setattr(transfer, "TIMEOUT", 0.05)
        case "disk_full":
            monkeypatch.setattr(models.shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
        case "disk_full midway":
            monkeypatch.setattr(Path, "open", open_on_a_full_disk)
        case "unwritable":
            FRENCH.path.with_suffix(".lock").mkdir(parents=True)
    status = download(laptop)
    assert (status.engine, status.problem) == ("espeak", "download_failed")
    assert status.offers[0].failure == failure.split()[0]
    assert left_behind() == set()


def test_a_language_that_no_voice_knows_falls_to_captions_alone(hub, open_studio, say, monkeypatch):
    monkeypatch.setenv("https_proxy", hub.url)  # so that nothing of gTTS's gets out
    studio = open_studio("gtts")
    assert say(studio, "Qapla'.", language="tlh") is None
    status = studio.status("tlh")
    assert (status.engine, status.problem, status.offers) == ("none", "no_language", ())
    assert (studio.status("fr").engine, studio.status("fr").problem) == ("gtts", None)
    assert say(studio, "God natt.", language="no", voice="espeak").seconds > 0.3


def test_the_doctor_tries_another_languages_voice_only_once_it_is_here(laptop, tmp_path):
    def listed():
        return [check.voice for check in check_voices(tmp_path) if check.engine == "piper"]

    assert listed() == [ENGLISH.id]
    download(laptop)
    assert listed() == [ENGLISH.id, FRENCH.id]


def test_two_taps_start_one_download_and_neither_waits_for_it(hub, party, until):
    def held_back(rest):
        hub.released.wait(60)
        yield rest

    answer(hub, held_back)
    for _ in range(2):
        voice = party.server.post("/v/voices/download", party.table, voice=FRENCH.id)["voice"]
        assert (voice["download"], voice["offers"][0]["downloading"]) == (0, True)
    hub.released.set()
    until(FRENCH.is_present)
    assert [Path(path).suffix for path, _ in hub.requests] == [".json", ".onnx"]


@pytest.mark.parametrize(
    ("path", "by_host", "voice", "code"),
    [
        ("/v/voices/download", False, FRENCH.id, "not_allowed"),
        ("/v/voices/download", True, ENGLISH.id, "unknown_voice"),
        ("/v/voices/download", True, "espeak", "unknown_voice"),
        ("/v/voices/download", True, 7, "field_wrong"),
        ("/v/preview", False, "espeak", "not_allowed"),
        ("/v/preview", True, FRENCH.id, "unknown_voice"),
    ],
)
def test_a_wrong_request_is_refused_and_fetches_nothing(hub, party, path, by_host, voice, code):
    token = party.table if by_host else party.tokens["s1"]
    _, reply = party.server.request("POST", path, token, {"voice": voice})
    assert reply["error"]["code"] == code
    assert hub.requests == []


def test_a_sample_is_spoken_by_that_voice_or_by_none(party, laptop):
    def status_of_clip(**body):
        address = party.server.post("/v/preview", party.table, **body)["audio"]
        return party.server.client.get(address).status_code

    download(laptop)  # its bytes are no model
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(voices, "RESCAN", 0)
        assert status_of_clip(voice=FRENCH.id) == 204
    assert status_of_clip(voice="espeak") == status_of_clip() == 200
    assert party.view()["host"]["setup"]["options"]["voice"] == ""
