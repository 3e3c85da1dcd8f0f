"""Renew audio/speech/published.json, the Piper voices on offer beyond English.

    python -m scripts.voice_table

It takes one voice for each country and language from Piper's published index. Published voices
are retrained under the same name, so the table names the revision that its checksums belong to.
Afterwards, compare LICENCES in audio/speech/models.py with the model cards of that revision.
"""

import json
import sys
import urllib.request
from typing import Any

from audio.speech.models import PUBLISHED, SOURCE
from audio.speech.transfer import TIMEOUT

PREFERRED = ("thorsten", "davefx", "ald", "siwis", "huayan")
# English has its own list. For the other two, Piper's phonemizers need more packages.
LEFT_OUT = ("en", "ja", "th")


def choose(index: dict[str, Any]) -> list[dict[str, Any]]:
    """Medium quality keeps ahead of a game on any laptop. A language's first is its default."""

    def rank(voice: dict[str, Any]) -> tuple[object, ...]:
        family, region = voice["language"]["family"], voice["language"]["region"]
        abroad, plain = region != family.upper(), voice["name"] not in PREFERRED
        return family, abroad, region, plain, voice["num_speakers"], voice["key"]

    chosen: dict[str, dict[str, Any]] = {}
    for voice in sorted(index.values(), key=rank):
        if voice["quality"] == "medium" and voice["language"]["family"] not in LEFT_OUT:
            chosen.setdefault(voice["language"]["code"], voice)
    return list(chosen.values())


def row(voice: dict[str, Any]) -> list[object]:
    files = {path.rpartition("/")[2]: facts for path, facts in voice["files"].items()}
    model, config = files[f"{voice['key']}.onnx"], files[f"{voice['key']}.onnx.json"]
    return [voice["key"], model["size_bytes"], model["md5_digest"], config["md5_digest"]]


def table(revision: str, index: dict[str, Any]) -> str:
    rows = ",\n".join(json.dumps(row(voice), ensure_ascii=False) for voice in choose(index))
    return f'{{"revision": "{revision}", "voices": [\n{rows}\n]}}\n'


def open_index(revision: str, method: str) -> Any:
    url = f"{SOURCE.format(revision=revision)}/voices.json"
    return urllib.request.urlopen(urllib.request.Request(url, method=method), timeout=TIMEOUT)


def main() -> None:
    try:
        with open_index("main", "HEAD") as reply:
            revision = reply.headers["X-Repo-Commit"] or sys.exit("The index names no revision.")
        with open_index(revision, "GET") as reply:
            index = json.load(reply)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read the index of voices: {error}")
    PUBLISHED.write_text(table(revision, index), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
