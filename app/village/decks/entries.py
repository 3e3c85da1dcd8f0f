"""Pairs the names in rows with their counts. What could be paired in two ways is refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from app.games.core import ErrorCode, Refusal
from app.village.decks.cells import Cell, Row, cell_of, parts_of
from app.village.decks.custom import quoted
from app.village.decks.names import ANY_TEAM, Names, Teams
from app.village.decks.vocabulary import Vocabulary, fold, words_of

MOST_CARDS = 100

# A row with one name; one that ends in a colon; "Town:" before cards in its row; anything else.
Form = Literal["alone", "heading", "label", "listed"]


@dataclass(frozen=True, slots=True)
class Entry:
    row: Row
    name: str
    count: str  # as written; empty if there was none
    form: Form = "listed"
    under: Teams = ANY_TEAM  # the alignment that a heading or a column gives it

    @property
    def copies(self) -> int:
        return whole_count(self.name, self.count or "1", self.row.line)


def whole_count(name: str, written: object, line: int | None = None) -> int:
    """2.0, 2,00 and 2E+00 are a spreadsheet's 2, but 2.000 could be two thousand."""
    if isinstance(written, int) and written.bit_length() > 64:
        written = "…"  # Python refuses to spell out a long enough number
    text = str(written).strip()
    if re.fullmatch(r"\+?\d{1,3}(?:[.,]00?)?|\d(?:[.,]\d+)?[Ee]\+0?\d", text):
        count = float(text.replace(",", "."))
        if count.is_integer() and count <= MOST_CARDS:
            return int(count)
    raise Refusal(
        ErrorCode.DECK_COUNT, name=quoted(name), count=quoted(written), most=MOST_CARDS, line=line
    )


def titled(header: Row, kind: str, words: Vocabulary) -> list[int]:
    """The columns whose titles begin with a word of this kind."""
    titles = [words_of(cell.text) for cell in header.cells]
    return [
        index
        for index, title in enumerate(titles)
        if not words.of(kind).isdisjoint(title[:1])
        and sum(word not in words.of("articles") for word in title) <= 3
        and (kind == "count_columns" or words.of("count_columns").isdisjoint(title[1:]))
    ]


def columns(header: Row, body: list[Row], words: Vocabulary) -> tuple[int, int] | None:
    """Those of the cards and of their counts, if this row is a header."""
    cards, counts = (titled(header, kind, words) for kind in ("card_columns", "count_columns"))
    for index in set(cards) & set(counts):  # "nombre" is a count in French, a name in Spanish
        numeric = any(cell.count and not cell.name for cell in _column(body, index))
        (cards if numeric else counts).remove(index)
    if not (cards and counts):
        return None
    title = header.cells[counts[0]].text
    others = [index for index in counts if header.cells[index].text != title]
    numbers_rows = is_numbering([cell.count for cell in _column(body, counts[0])])
    if others and counts[0] < cards[0] and (numbers_rows or len(fold(title)) <= 2):  # "N°"
        return cards[0], others[0]
    return cards[0], counts[0]


def _column(rows: list[Row], index: int) -> list[Cell]:
    return [cell for row in rows for cell in row.cells[index : index + 1] if cell.text]


def is_numbering(counts: list[str]) -> bool:
    written = [count for count in counts if count]
    return len(written) > 1 and written == [str(n + 1) for n in range(len(written))]


def table_entries(header: Row, body: list[Row], names: Names) -> Iterator[Entry]:
    """A header that repeats its titles stands over tables side by side."""
    first, counted = columns(header, body, names.words) or (0, 0)
    titles = [cell.text for cell in header.cells]
    cards, counts = ([i for i, t in enumerate(titles) if t == titles[c]] for c in (first, counted))
    if len(cards) > 1 and len(cards) != len(counts):
        raise Refusal(ErrorCode.DECK_ROW, text=quoted(header.text), line=header.line)
    for row in body:
        if row.text == header.text:
            continue
        cells = (*row.cells, *[Cell("")] * len(titles))
        if any(cell.count or names.find(cell.name) for cell in cells[len(titles) :]):
            raise Refusal(ErrorCode.DECK_ROW, text=quoted(row.text), line=row.line)
        pairs = [
            (cells[card].text, cells[count]) for card, count in zip(cards, counts, strict=False)
        ]
        sides = (names.side(cell.text) for i, cell in enumerate(cells) if i != first)
        under = next(filter(None, sides), ANY_TEAM) if len(pairs) == 1 else ANY_TEAM
        for name, written in [pair for pair in pairs if pair[0] or pair[1].text] or pairs:
            if not name:
                raise Refusal(ErrorCode.DECK_NO_CARD, count=quoted(row.text), line=row.line)
            if not written.text:
                raise Refusal(ErrorCode.DECK_NO_COUNT, name=quoted(name), line=row.line)
            count = written.text if written.name else written.count or written.text
            yield Entry(row, name, count, under=under)


def list_entries(rows: list[Row], names: Names) -> Iterator[Entry]:
    for row in _upright(rows):
        if row.text.endswith(":") and len(row.filled) == 1:
            cell = cell_of(row.filled[0].text.rstrip(":"), names.words)
            if not any(names.find(part.name) for part in parts_of(cell, names.words)[1:]):
                yield Entry(row, cell.name, cell.count, "heading")
                continue
        for label, cells in labelled_cells(row, names):
            if label:
                yield Entry(row, label.name, label.count, "label")
            if not any(cell.name for cell in cells):
                raise Refusal(ErrorCode.DECK_NO_CARD, count=quoted(row.text), line=row.line)
            form: Form = "alone" if len(cells) == len(row.filled) == 1 and not label else "listed"
            yield from (Entry(row, name, count, form) for name, count in _matched(row, cells))


def labelled_cells(row: Row, names: Names) -> list[tuple[Cell | None, list[Cell]]]:
    """The row's cells, in runs that each follow a label, as in "Village: 3 villagers, Seer"."""
    runs: list[tuple[Cell | None, list[Cell]]] = []
    for written in row.filled:
        cell = _without_lead(written, names.words)
        before, _, rest = cell.text.partition(":")
        if (
            names.words.is_heading(before)
            and ":" in rest
            and names.words.is_heading(rest.partition(":")[0])
        ):
            before, _, rest = rest.partition(":")  # "Contents: 24 cards: 13 Villagers"
        label, listed = cell_of(before, names.words), cell_of(rest, names.words, cell.gap)
        if _is_count_of(before, listed, names):
            cell, listed = replace(cell, name=before.strip(), count=listed.count), Cell("")
        aligns = names.side(label.name) and ":" not in rest
        if listed.name and (aligns or not (names.find(cell.name) or names.find(label.name))):
            runs.append((label, []))
            cell = listed
        elif not runs:
            runs.append((None, []))
        parts = [] if names.knows(cell.name) else parts_of(cell, names.words)
        known = (
            names.knows(part.name) or names.words.is_made_of(part.name, "extras") for part in parts
        )
        if any(known) and all(part.name for part in parts):
            runs[-1][1].extend(replace(part, gap=cell.gap) for part in parts)
        else:
            runs[-1][1].append(cell)
    return runs


def _without_lead(cell: Cell, words: Vocabulary) -> Cell:
    """Drops the start of "Hay 2 lobos" or "9 cartes dont 2 LG", but not of "3 LG dont 1 GML"."""
    match = re.fullmatch(rf"(.*? )??(?:{words.pattern('leads')}) (\w.*)", cell.text, re.I)
    if not match:
        return cell
    before = " ".join(word for word in (match[1] or "").split() if not words.number(word))
    return cell_of(match[2], words, cell.gap) if not before or words.is_heading(before) else cell


def _is_count_of(name: str, after_colon: Cell, names: Names) -> bool:
    """As in "Lobos: dos" or "Total : 8 cartes"."""
    if not after_colon.count:
        return False
    if fold(name) in names.words.of("totals"):
        return not after_colon.name or names.words.is_heading(after_colon.name)
    return not after_colon.name and bool(names.find(name))


def _upright(rows: list[Row]) -> list[Row]:
    """A sheet may hold the names in one row and the counts below them."""
    if len(rows) != 2 or len(rows[0].filled) != len(rows[1].filled):
        return rows
    pairs = list(zip(rows[0].filled, rows[1].filled, strict=True))
    if any(name.count or count.name for name, count in pairs):
        return rows
    return [replace(rows[0], cells=pair) for pair in pairs]


def _matched(row: Row, cells: list[Cell]) -> list[tuple[str, str]]:
    """Names with their counts. In "Doctor, Villager;4" the comma is the wider gap."""
    for gap in (",", ";", None):
        groups: list[list[Cell]] = []
        for cell in cells:
            if not groups or cell.gap == gap:
                groups.append([])
            groups[-1].append(cell)
        paired = list(map(_paired, groups))
        if all(paired):
            return [pair for pairs in paired for pair in pairs]
    raise Refusal(ErrorCode.DECK_ROW, text=quoted(row.text), line=row.line)


def _paired(cells: list[Cell]) -> list[tuple[str, str]]:
    """Empty unless every lone number has a name of its own, always on the same side."""
    if all(cell.name for cell in cells):
        return [(cell.name, cell.count) for cell in cells]
    left, right = cells[::2], cells[1::2]
    cards, counts = (left, right) if cells[0].name else (right, left)
    if len(cells) % 2 or any(cell.count for cell in cards) or any(cell.name for cell in counts):
        return []
    return [(card.name, count.count) for card, count in zip(cards, counts, strict=True)]
