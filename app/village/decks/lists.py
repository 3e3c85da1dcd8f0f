"""Reads a list as a deck. A line that may be a card is counted, refused or named in a warning."""

from collections import Counter
from dataclasses import dataclass

from app.games.core import ErrorCode, Phrase, Recipe, Refusal
from app.games.registry import GAMES
from app.village.decks.cells import MOST_ROWS, Row, passed_over
from app.village.decks.custom import quoted
from app.village.decks.entries import MOST_CARDS, Entry, is_numbering, list_entries, table_entries
from app.village.decks.headings import doubt, is_total, without_headings
from app.village.decks.names import Names
from app.village.decks.titles import head_of, title_doubts

SHORTEST_NUMBERING = 4  # 1 Seer, 2 Werewolves and 3 Villagers are a deck


@dataclass(frozen=True, slots=True)
class Reading:
    title: str
    deck: dict[str, int]
    doubts: tuple[Phrase, ...]


def read_list(text: str, rows: list[Row], names: Names) -> Reading:
    head = head_of(rows, names)
    if not head.body and head.titles:
        first = head.titles[0]
        names.require(first.filled[0].name or first.text, first.line)
    header, body = head.header, head.body
    entries = list(table_entries(header, body, names) if header else list_entries(body, names))
    if len(entries) > MOST_ROWS:
        raise Refusal(ErrorCode.DECK_TOO_MANY, found=len(entries), most=MOST_CARDS)
    totals = [e for e in entries if e.form != "label" and is_total(e, names)]
    listed = [e for e in entries if not (e in totals or _is_in_box(e, "extras", names))]
    cards, doubts = without_headings(listed, names)
    deck: Counter[str] = Counter()
    spares = 0
    for entry in cards:
        line = entry.row.line
        if _is_in_box(entry, "spares", names):
            spares += entry.copies
            doubts.append(doubt("spare", entry.row, name=quoted(entry.name)))
            continue
        card = names.require(entry.name, line, entry.under)
        if card.plural and not entry.count:
            raise Refusal(ErrorCode.DECK_NO_COUNT, name=quoted(entry.name), line=line)
        deck[card.role] += entry.copies
        doubts += names.doubts(entry.name, line, entry.under)
    if len(cards) >= SHORTEST_NUMBERING and is_numbering([entry.count or "0" for entry in cards]):
        doubts.append(doubt("numbered", cards[1].row))
    size = deck.total()
    for total in totals[-1:]:
        if total.count and total.copies not in (size, size + spares):
            raise Refusal(ErrorCode.DECK_TOTAL, said=total.count, found=size, line=total.row.line)
    dealt = checked(deck)
    seats = GAMES[names.game].plan(size, Recipe(deck=dealt)).seats
    doubts += title_doubts(head, names, [size, size + spares, seats])
    doubts += [
        doubt("left_out", row, nearest="")
        for row in passed_over(text, names.words)
        if not row.filled or any(names.knows(cell.name) for cell in row.filled)
    ]
    return Reading(head.name, dealt, tuple(sorted(doubts, key=lambda note: note.facts["line"])))


def checked(deck: dict[str, int]) -> dict[str, int]:
    size = sum(deck.values())
    if not size:
        raise Refusal(ErrorCode.DECK_EMPTY)
    if size > MOST_CARDS:
        raise Refusal(ErrorCode.DECK_TOO_MANY, found=size, most=MOST_CARDS)
    return {role: count for role, count in deck.items() if count}


def _is_in_box(entry: Entry, kind: str, names: Names) -> bool:
    """Whether it is something else that a box holds: a rulebook, or a card that is no role."""
    name = entry.name.partition("(")[0]
    written = [name, *(bare for bare, _ in names.words.without_card_word(name))]
    return any(names.words.is_made_of(text, kind) for text in written) and not names.find(
        entry.name
    )
