"""Deck files, read and written: TOML, JSON, or a list as people type it."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w

from app.games.core import ErrorCode, Phrase, Plan, Recipe, Refusal, check_options
from app.games.modes import Mode
from app.games.registry import ALL_GAMES, DEALT_ONLY, DEFAULT_GAME, GAMES, rules_for
from app.village.decks.cells import cell_of, decode, rows_of
from app.village.decks.custom import one_line, quoted, read_roles, write_roles
from app.village.decks.entries import whole_count
from app.village.decks.exports import is_json, is_loose_list, json_fields, not_understood
from app.village.decks.kits.fields import KIT_FIELDS, read_kit, write_kit
from app.village.decks.lists import checked, read_list
from app.village.decks.names import Names, built_in, likeliest_game, vocabulary_for
from app.village.decks.titles import game_named
from app.village.decks.vocabulary import Vocabulary, fold
from app.village.options import declared_options
from narration.themes import Theme
from narration.toml_limits import MOST_DIGITS, MOST_KEY_PARTS, oversized_line

MOST_BYTES = 256 * 1024
LONGEST_NAME = 60
KEYS = ("name", "game", "mode", "deck", "options", "roles", *KIT_FIELDS)

_TOML = re.compile(
    r"""^[ \t]*(?:\[+[ \t]*["']?(?:deck|options|roles)\b|deck[ \t]*(?:=[ \t]*\{|\.))""",
    re.I | re.M,
)


@dataclass(frozen=True, slots=True)
class DeckFile:
    game: str
    recipe: Recipe  # its options may include the table's own, such as the theme
    name: str = ""
    mode: Mode | None = None  # None suits any
    warnings: tuple[Phrase, ...] = ()  # where the reading may not be what was meant

    @property
    def size(self) -> int:
        return sum((self.recipe.deck or {}).values())

    def plan(self) -> Plan:
        """For as many players as the deck seats."""
        rules = rules_for(self.game, self.mode or Mode.FULL)
        return rules.plan(rules.plan(self.size, self.recipe).seats, self.recipe)

    def fields(self) -> dict[str, Any]:
        """The file as plain data, under the names that `/v/new` takes."""
        return {
            "name": self.name,
            "game": self.game,
            "mode": self.mode,
            "deck": self.recipe.deck,
            "options": self.recipe.options,
            "roles": write_roles(self.recipe.roles),
            **write_kit(self.recipe.kit),
        }


@dataclass(frozen=True, slots=True)
class _Asked:
    game: str | None
    preferred: str | None
    themes: tuple[Theme, ...]

    def game_of(self, names: list[str], words: Vocabulary) -> str:
        return self.game or likeliest_game(names, self.preferred, self.themes, words)


def read_bytes(path: Path) -> bytes:
    """Enough of the file to tell whether it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise Refusal(
            ErrorCode.DECK_UNREADABLE, file=path.name or str(path), reason=reason
        ) from None


def read_deck(
    data: bytes,
    game: str | None = None,
    *,
    preferred: str | None = None,
    themes: tuple[Theme, ...] = (),
) -> DeckFile:
    """Without a `game` the cards decide, and `preferred` settles a tie. The names that `themes`
    show are known beside those of our own themes."""
    if len(data) > MOST_BYTES:
        raise Refusal(ErrorCode.DECK_TOO_LARGE, kilobytes=MOST_BYTES // 1024)
    text, asked = decode(data), _Asked(game, preferred, themes)
    if _TOML.search(text):
        file = _read_fields(parse_toml(text), asked)
    elif is_json(text):
        file = _read_json(text, asked)
    else:
        file = _read_list(text, asked)
    file.plan()
    return file


def _read_list(text: str, asked: _Asked) -> DeckFile:
    words = vocabulary_for(text)
    rows = rows_of(text, words)
    cells = [cell for row in rows for cell in row.filled]
    named = [cell_of(cell.text.rpartition(":")[2], words).name or cell.name for cell in cells]
    titled = game_named(rows[0], words) if rows else None
    if titled == DEFAULT_GAME:  # its name stands over the lists of its offshoots too
        titled = None
    game = asked.game or titled or asked.game_of(named, words)
    read = read_list(text, rows, built_in(game, asked.themes, words))
    name = "".join(c for c in read.title if c.isprintable())[:LONGEST_NAME].strip()
    return DeckFile(game, Recipe(deck=read.deck), name, warnings=read.doubts)


def _read_json(text: str, asked: _Asked) -> DeckFile:
    try:
        if is_loose_list(text):
            return _read_list(text, asked)
        taken = {role for rules in GAMES.values() for role in rules.roles}
        return _read_fields(json_fields(text, taken), asked)
    except Refusal as refusal:
        raise refusal if refusal.code is ErrorCode.DECK_JSON else not_understood(refusal) from None


def write_deck(file: DeckFile) -> str:
    fields = {key: value for key, value in file.fields().items() if value or key == "deck"}
    return tomli_w.dumps(fields)


def deck_name(raw: object) -> str:
    try:
        if isinstance(raw, str) and len(name := one_line(raw)) <= LONGEST_NAME:
            return name
    except ValueError:
        pass
    raise Refusal(ErrorCode.DECK_NAME, most=LONGEST_NAME)


def parse_toml(text: str) -> dict[str, Any]:
    # Word processors and web pages put no-break spaces round the equals sign.
    text = re.sub(r"^[^\"'\n]+", _plain_spaces, text, flags=re.M)
    if line := oversized_line(text):
        raise Refusal(ErrorCode.TOML_LIMIT, line=line, parts=MOST_KEY_PARTS, digits=MOST_DIGITS)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        number = min(int(place[1]), len(lines)) if place else len(lines)
        raise Refusal(
            ErrorCode.DECK_TOML,
            line=number,
            text=quoted(lines[number - 1].strip()),
            reason=quoted(str(error).partition(" (at ")[0]),
        ) from None


def _plain_spaces(match: re.Match[str]) -> str:
    return match[0].replace("\xa0", " ")


def _read_fields(table: dict[str, Any], asked: _Asked) -> DeckFile:
    fields = {key.lower(): value for key, value in table.items()}
    for key in table:
        if key.lower() not in KEYS or (key != key.lower() and key.lower() in table):
            raise Refusal(ErrorCode.DECK_KEY, key=quoted(key), allowed=list(KEYS))
    for key in ("deck", "options"):
        if not isinstance(fields.setdefault(key, {}), dict):
            raise Refusal(ErrorCode.DECK_NOT_TABLE, key=key)
    for key, allowed in (("game", list(ALL_GAMES)), ("mode", [mode.value for mode in Mode])):
        if key in fields and fields[key] not in allowed:
            raise Refusal(ErrorCode.DECK_CHOICE, key=key, allowed=allowed)
    if asked.game and fields.setdefault("game", asked.game) != asked.game:
        raise Refusal(ErrorCode.DECK_GAME, found=fields["game"], wanted=asked.game)
    roles = read_roles(fields.get("roles", {}))
    words = vocabulary_for("\n".join(name for name in fields["deck"] if name not in roles))
    game = fields.get("game") or asked.game_of(list(fields["deck"]), words)
    themes = asked.themes
    names = Names(game, roles, themes, words) if roles else built_in(game, themes, words)
    deck: Counter[str] = Counter()
    for name, count in fields["deck"].items():
        deck[names.require(name).role] += whole_count(name, count)
    # Which themes exist depends on the data folder, so here a theme may have any name.
    declared = declared_options(ALL_GAMES[game], themes=())
    given = dict(fields["options"])
    for option in declared:
        if isinstance(value := given.get(option.id), str):
            given[option.id] = next((v for v in option.values if fold(v) == fold(value)), value)
    options = check_options(declared, given)
    kit = read_kit(fields)
    counts = dict(+deck) if not deck and (kit.by_players or kit.filler) else checked(deck)
    recipe = Recipe(deck=counts, options=options, roles=roles, kit=kit)
    teams = {role.team for role in ALL_GAMES[game].roles.values()}
    typed = any(role.team not in teams for role in roles.values())
    typed |= recipe.needs_cards_mode or game in DEALT_ONLY
    return DeckFile(
        game,
        recipe,
        deck_name(fields["name"]) if fields.get("name", "") != "" else "",
        Mode(fields["mode"]) if "mode" in fields else Mode.CARDS if typed else None,
        tuple(doubt for name in fields["deck"] for doubt in names.doubts(name)),
    )
