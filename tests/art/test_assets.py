# templates/awake.mp4.base64 was made with:
#   ffmpeg -f lavfi -i color=black:s=64x64:r=1 -f lavfi -i anullsrc=r=44100:cl=mono -t 30 \
#     -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 \
#     -c:a aac -bitexact -movflags +faststart awake.mp4
#   base64 -w0 awake.mp4
import base64
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest

STATIC = Path(__file__).resolve().parents[2] / "static"
CLIP = base64.b64decode((STATIC.parent / "templates" / "awake.mp4.base64").read_bytes())


def test_the_clip_is_small_and_its_index_comes_first():
    assert len(CLIP) <= 9000
    assert CLIP.index(b"moov") < CLIP.index(b"mdat")


def test_the_clip_has_h264_and_aac_tracks():
    # A video with no audio track does not keep a phone's screen on.
    assert b"avcC" in CLIP
    assert b"mp4a" in CLIP


def test_the_clip_lasts_thirty_seconds():
    ticks_per_second, ticks = struct.unpack_from(">II", CLIP, CLIP.index(b"mvhd") + 16)
    assert ticks / ticks_per_second == pytest.approx(30, abs=0.1)


def test_the_icon_brings_its_own_colours():
    # A browser tab may be light or dark, and gives currentColor no value.
    background, mark = ElementTree.parse(STATIC / "icon.svg").getroot()
    fills = {background.get("fill"), mark.get("fill")}
    assert len(fills) == 2
    assert all(fill.startswith("#") for fill in fills)
