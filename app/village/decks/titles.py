"""Finds where a list's cards begin, and what stands above them: titles and a table's header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from app.games.core import ErrorCode, Phrase, Refusal
from app.games.registry import GAMES
from app.village.decks.cells import Cell, Row, rows_of
from app.village.decks.custom import quoted
from app.village.decks.entries import columns, labelled_cells, list_entries, titled
from app.village.decks.headings import doubt
from app.village.decks.names import Names
from app.village.decks.vocabulary import Vocabulary, words_of

TYPO = 0.8  # a name this like a card's is a slip, not a title
SMALLEST_TABLE = 5  # a smaller number in brackets counts cards

_SMALL = re.compile(r"\d{1,3}")
_BRACKETED = re.compile(r"(.+?) ?[(\[](\d{1,2})[)\]]:?")


@dataclass(frozen=True, slots=True)
class Head:
    titles: list[Row]
    header: Row | None
    body: list[Row]

    @property
    def name(self) -> str:
        text = self.titles[0].text.strip('":') if self.titles else ""
        return match[1] if (match := _BRACKETED.fullmatch(text)) else text


@cache
def _players(words: Vocabulary) -> re.Pattern[str]:
    """How many play. A span, as in "8 to 12 players", says nothing of this deck."""
    players = words.pattern("players")
    unspanned = "".join(rf"(?<!\d {re.escape(word)} )" for word in words.forms("spans"))
    return re.compile(
        rf"(?<![\w–/-]){unspanned}(\d{{1,2}})[ -]?(?:{players})\b"
        rf"|(?<!\w[ -])\b(?:{players}) ?[:=] ?(\d{{1,2}})$",
        re.I,
    )


@cache
def _card_count(words: Vocabulary) -> re.Pattern[str]:
    kinds, cards = words.pattern("card_kinds"), words.pattern("cards")
    return re.compile(rf"(\d{{1,2}}) (?:(?:{kinds}) ?)?(?:{cards})\b", re.I)


def game_named(row: Row, words: Vocabulary) -> str | None:
    """The game whose own title this row is, as in "One Night, 5 players"."""
    title = words_of(_players(words).sub("", row.text))
    if not words.of("spans").isdisjoint(title[-1:]):
        title.pop()  # "Une Nuit pour 5 joueurs"
    return _game_titles(words).get("".join(title))


@cache
def _game_titles(words: Vocabulary) -> dict[str, str]:
    return {
        spelling: game
        for game in GAMES
        for title in words.written(f"title.{game}")
        for spelling in words.spellings(title)
    }


def head_of(rows: list[Row], names: Names) -> Head:
    for index, row in enumerate(rows):
        counted = any(cell.count for cell in row.cells)
        if counted and _cards(row, names) and not _is_title(row, rows[index + 1 :], names):
            break
        if not counted and titled(row, "card_columns", names.words):
            # Asked first, since Count is also a card.
            if columns(row, rows[index + 1 :], names.words):
                return Head(rows[:index], row, rows[index + 1 :])
            lone = len(words_of(row.text)) <= 2 and names.words.is_made_of(row.text, "card_columns")
            if lone and sum(len(_cards(above, names)) for above in rows[:index]) <= 1:
                return Head(rows[:index], None, rows[index + 1 :])
    start = 0
    while start < len(rows) and _is_title(rows[start], rows[start + 1 :], names):
        start += 1
    if start + 1 < len(rows) and len(rows[start].filled) == 1:
        first = rows[start].filled[0]
        bare = not first.count and not first.text.endswith(":") and names.is_on_screens(first.name)
        if bare and not names.side(first.name):
            role, later = names.find(first.name), list_entries(rows[start + 1 :], names)
            if any(entry.count and names.find(entry.name) == role for entry in later):
                raise Refusal(
                    ErrorCode.DECK_TITLE_OR_CARD, name=quoted(first.name), line=rows[start].line
                )
    return Head(rows[:start], None, rows[start:])


def title_doubts(head: Head, names: Names, sizes: list[int]) -> Iterator[Phrase]:
    """`sizes` are the numbers that a title may rightly give, the deck's own first."""
    for index, row in enumerate(head.titles):
        bracketed = _BRACKETED.fullmatch(row.text)
        stated = _players(names.words).search(row.text) or _card_count(names.words).search(row.text)
        said = int(stated[1] or stated[2]) if stated else int(bracketed[2]) if bracketed else 0
        if said and said not in sizes:
            yield doubt("size", row, said=said, found=sizes[0])
        elif not _is_plainly_title(row, head.body, names):
            kind = "left_out" if index else "title"
            yield doubt(kind, row, nearest=names.nearest(row.filled[0].name))
    if len(rows := head.body) > 2 and not head.titles and not head.header:
        (first, *others), gaps = rows[0].filled, [rows[i + 1].line - rows[i].line for i in (0, 1)]
        bare = not others and not first.count and not names.side(first.name)
        if bare and gaps[0] > gaps[1] and names.find(first.name):
            yield doubt("card", rows[0])


def _cells(row: Row, names: Names) -> list[Cell]:
    return [cell for _, cells in labelled_cells(row, names) for cell in cells]


def _cards(row: Row, names: Names) -> list[Cell]:
    return [cell for cell in _cells(row, names) if names.knows(cell.name)]


def _comes_again(name: str, later: list[Row], names: Names) -> bool:
    role = names.find(name)
    return any(names.find(cell.name) == role for row in later for cell in _cards(row, names))


def _names_the_game(row: Row, later: list[Row], names: Names) -> bool:
    """A card's name is also the game's in "Werewolf, 9 players", or "Mafia" above its goons."""
    if game_named(row, names.words):  # "Hombres Lobo" may also be a heading, or lack its count
        heads = ":" in row.text or any(names.side(other.text) for other in later)
        return not names.find(row.text) or (not heads and _comes_again(row.text, later, names))
    cells = _cells(row, names)
    if len(cells) > 1 and len(row.filled) == 1 and all(names.side(cell.text) for cell in cells):
        return True  # "Red vs Blue"
    if any(names.find(cell.name) and _players(names.words).match(cell.text) for cell in cells):
        return False  # "2 Joueurs de flûte"
    cards = [
        card
        for rest in rows_of(_players(names.words).sub("", row.text), names.words)
        for card in _cards(rest, names)
    ]
    if len(cards) > 1 or any(_counts(c) or not _comes_again(c.name, later, names) for c in cards):
        return False
    if _players(names.words).search(row.text):
        return True
    if not _opens_group(row, names) or not names.side(row.text) or ":" in row.text:
        return False
    if any(other.text == row.text for other in later):
        return False
    set_apart = bool(later) and later[0].line > row.line + 1
    return set_apart or not any(_opens_group(other, names) for other in later)


def _opens_group(row: Row, names: Names) -> bool:
    name = re.split(r"[:(\[]", row.text)[0]
    return bool(names.side(name)) and not names.is_on_screens(name)


def _counts(cell: Cell) -> bool:
    """A longer number is a year."""
    return 0 < len(cell.count) <= 2


def _bracketed_size(row: Row) -> int:
    match = _BRACKETED.fullmatch(row.text) if len(row.filled) == 1 else None
    return int(match[2]) if match and int(match[2]) >= SMALLEST_TABLE else 0


def _counts_in_brackets(rows: list[Row], names: Names) -> bool:
    return any(
        _BRACKETED.fullmatch(cell.text) and not _opens_group(row, names)
        for row in rows
        for cell in row.filled
    )


def _is_sized_title(row: Row, later: list[Row], names: Names) -> bool:
    """Tells "Reed Hollow (9)" from nine of a card."""
    name = row.text.rpartition("(" if "(" in row.text else "[")[0]
    counts = [card.count or "1" for other in later for card in _cards(other, names)]
    adds_up = _bracketed_size(row) == sum(int(count) for count in counts if _SMALL.fullmatch(count))
    if names.knows(name):
        alike = _counts_in_brackets(later, names)
        return adds_up and not alike and _comes_again(name, later, names)
    if names.side(name) or names.is_slip(name, TYPO):
        return False
    return adds_up or not _counts_in_brackets(later, names)


def _is_title(row: Row, later: list[Row], names: Names) -> bool:
    """Anything else that names no card is refused as an unknown one."""
    if later and _names_the_game(row, later, names):
        return True
    if later and _bracketed_size(row) and _is_sized_title(row, later, names):
        return True
    cards = _cards(row, names)
    # "Cops and Robbers" or "Mafia, Friday", but not "Cop, Tracker".
    phrased = len(_cells(row, names)) > len(cards) and (
        len(row.filled) == 1 or _ends_as_title(row, names)
    )
    if cards and (not phrased or any(c.count or names.is_on_screens(c.name) for c in cards)):
        return False
    if _opens_group(row, names) or names.words.is_made_of(row.text, "spares", "extras"):
        return False
    if names.words.is_heading(row.text):
        return True
    if row.text.endswith(":") or not names.words.of("titles").isdisjoint(words_of(row.text)):
        boxed = any(
            _counts(cell) and any(names.words.without_card_word(cell.name)) for cell in row.filled
        )
        return not boxed and not any(names.is_slip(cell.name, 0.9) for cell in row.filled)
    if any(_counts(cell) or names.is_slip(cell.name, TYPO) for cell in row.filled):
        return False
    set_apart = bool(later) and later[0].line > row.line + 1
    all_counted = all(any(cell.count for cell in other.cells) for other in later[-2:])
    return set_apart or all_counted or len(words_of(row.text)) > 2 or _ends_as_title(row, names)


def _ends_as_title(row: Row, names: Names) -> bool:
    """As "Game night" does, but not "Night Watchman", "Lady of the Night" or "Dragon cards"."""
    *before, last = ["", *(word for word in words_of(row.text) if not word.isdigit())]
    titled = names.words.of("titles", "occasions") - names.words.of("cards")
    return last in titled and names.words.of("articles").isdisjoint(before[-1:])


def _is_plainly_title(row: Row, body: list[Row], names: Names) -> bool:
    if (
        _names_the_game(row, body, names)
        or names.words.is_heading(row.text)
        or _card_count(names.words).search(row.text)
    ):
        return True
    if _bracketed_size(row):
        return not _counts_in_brackets(body, names)
    words = words_of(row.text)
    nouns = [w for w in words if w not in names.words.of("articles") and not names.words.number(w)]
    if not names.words.of("openers").isdisjoint(nouns[:1]) and not _cards(row, names):
        return True
    opening = [name for size in (1, 2, 3) if names.find(name := " ".join(words[:size]))]
    if _cards(row, names) or any(not _comes_again(name, body, names) for name in opening):
        return False
    if re.search(r"\d{4}|\d[./]\d", row.text) or names.words.is_heading(
        re.split("[:,]", row.text)[0]
    ):
        return True  # a date, or "Deck: Reed Hollow"
    described = len(words) > 4 or re.search(r" [-–—] |[:(]", row.text.rstrip(":"))
    return _ends_as_title(row, names) and not described and not any(map(_counts, row.filled))
