"""What `doctor --report` may tell a stranger. Facts are let in by name, never filtered out."""

import os
import platform
import re
import sqlite3
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr
import psutil

from app.games.core import Phrase, phrase
from app.web.network.adapters import VIRTUAL, WIRELESS
from audio.speech.models import MODELS
from audio.values import ENGINES

# Numbers, our own lists, and the system's words for an error.
PUBLIC_FACTS = {"port", "free", "megabytes", "names", "formats", "detail", "reason"}
OUR_VOICES = {*ENGINES, *(model.id for model in MODELS)}
RANGES = {
    "127.0.0.0/8": "127.x.x.x",
    "192.168.0.0/16": "192.168.x.x",
    "172.16.0.0/12": "172.x.x.x",
    "10.0.0.0/8": "10.x.x.x",
    "100.64.0.0/10": "100.x.x.x",
    "169.254.0.0/16": "169.254.x.x",
    "192.0.0.0/24": "192.0.0.x",
}


def anonymous(text: Phrase) -> Phrase:
    if text.key.startswith("theme."):  # its reason may quote the host's file
        return phrase("doctor.report.theme", code=text.key.rpartition(".")[2])
    if text.key.startswith("doctor.language."):
        return phrase("doctor.report.language", code=text.key.rpartition(".")[2])
    if text.key.startswith("doctor.coverage."):  # counts, a language's code and our own keys
        return text
    return Phrase(text.key, {name: _masked(name, fact) for name, fact in text.facts.items()})


def _masked(name: str, fact: object) -> object:
    if name in PUBLIC_FACTS or (name == "voice" and fact in OUR_VOICES):
        return fact
    if isinstance(fact, list):
        return [_masked(name, each) for each in fact]
    return _range_of(str(fact)) if name in ("best", "others", "host") else f"[{name}]"


def _range_of(host: str) -> str:
    with suppress(ValueError):
        for network, label in RANGES.items():
            if IPv4Address(host) in IPv4Network(network):
                return label
    return "[address]"


def describe_laptop(folder: Path) -> Iterator[Phrase]:
    yield phrase("doctor.report.version", version=metadata.version("nightcaller"))
    yield _system()
    yield phrase(
        "doctor.report.python",
        kind=platform.python_implementation(),
        version=platform.python_version(),
        bits=8 * struct.calcsize("P"),
        sqlite=sqlite3.sqlite_version,
        encoding=sys.stdout.encoding,
    )
    for what, path in (("Python", sys.prefix), ("--data-dir", str(folder.absolute()))):
        traits = {"length": len(path), "spaces": " " in path, "ascii": path.isascii()}
        yield phrase("doctor.report.path", what=what, **traits)
    yield from _packages()
    yield from _adapters()


def _system() -> Phrase:
    release = platform.mac_ver()[0] or platform.win32_ver()[1] or platform.release()
    return phrase(
        "doctor.report.system",
        system=platform.system().replace("Darwin", "macOS"),
        release=re.split(r"[^\d.]", release)[0],  # a home-built kernel carries its maker's name
        machine=platform.machine(),
        cores=os.cpu_count(),
        memory=psutil.virtual_memory().total // 1_000_000,
    )


def _packages() -> Iterator[Phrase]:
    # Those for development, or for some versions of Python, are not missed.
    declared = metadata.requires("nightcaller") or []
    needs = [need for need in declared if not re.search("extra ==|python_version", need)]
    installed, missing = [], []
    for name in sorted({re.split(r"[^\w.-]", need)[0] for need in needs} | {"onnxruntime"}):
        try:
            installed.append(f"{name} {metadata.version(name)}")
        except metadata.PackageNotFoundError:
            missing.append(name)
    yield phrase("doctor.report.packages", installed=", ".join(installed))
    if missing:
        yield phrase("doctor.report.missing", missing=", ".join(missing))


def _adapters() -> Iterator[Phrase]:
    """Kinds only: an adapter may be called after its owner's phone, or after its MAC address."""
    with suppress(OSError, RuntimeError):
        down = {name for name, link in psutil.net_if_stats().items() if not link.isup}
        for adapter in ifaddr.get_adapters():
            for ip in adapter.ips:
                if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback:
                    yield phrase(
                        "doctor.report.adapter",
                        kind=_kind(adapter.nice_name, ip.nice_name),
                        up=ip.nice_name not in down,
                        address=f"{_range_of(ip.ip)}/{ip.network_prefix}",
                    )


def _kind(*names: str) -> str:
    if any(map(VIRTUAL.search, names)):
        return "VPN or virtual"
    return "Wi-Fi" if any(map(WIRELESS.search, names)) else "wired or other"
