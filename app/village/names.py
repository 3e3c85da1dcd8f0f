"""What people may call themselves and their room."""

import unicodedata

from app.games.core import Refusal

LONGEST_NAME = 24
LONGEST_ROOM_NAME = 40
# Some scripts and most joined emoji need these two; other invisible characters only deceive.
JOINERS = "\u200c\u200d"
BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise Refusal("name_unprintable")
    visible = (c for c in text if c in JOINERS or unicodedata.category(c) != "Cf")
    return "".join(c for c in visible if c not in BLANKS).strip(" " + JOINERS)


def player_name(text: str) -> str:
    name = tidy(text)
    if not any(unicodedata.category(character)[0] != "M" for character in name):
        raise Refusal("name_empty")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", most=LONGEST_NAME)
    return name


def same_name(one: str, other: str) -> bool:
    return folded(one) == folded(other)


def folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(character for character in plain if character not in JOINERS)
