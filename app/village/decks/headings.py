"""Tells the headings inside a list from its cards, and hands their alignment to those below."""

from collections import Counter
from dataclasses import replace

from app.games.core import ErrorCode, Phrase, Refusal, phrase
from app.village.decks.cells import Row
from app.village.decks.custom import quoted
from app.village.decks.entries import Entry
from app.village.decks.names import Names
from app.village.decks.vocabulary import fold


def doubt(kind: str, row: Row, **facts: object) -> Phrase:
    return phrase(f"decks.doubt.{kind}", line=row.line, text=quoted(row.text), **facts)


def without_headings(listed: list[Entry], names: Names) -> tuple[list[Entry], list[Phrase]]:
    entries = list(listed)
    opens = [_may_head(entry, names) for entry in entries]
    bare = Counter(fold(e.name) for e in entries if e.form == "alone" and not e.count)
    cards: list[Entry] = []
    doubts: list[Phrase] = []
    for index, entry in enumerate(entries):
        repeated = entry.form == "alone" and bare[fold(entry.name)] > 1  # one line a player
        if not opens[index] or repeated:
            cards.append(entry)
            continue
        later = list(zip(entries[index + 1 :], opens[index + 1 :], strict=True))
        below = _section(entry, later, names)
        if _is_card(entry, below, names):
            cards.append(entry)
            continue
        doubts += _doubts(entry, below, [other for other, head in later if not head], names)
        if len(below) < len(entries) - 1:  # over the whole deck, "Mafia:" names the game
            teams = names.side(entry.name)
            entries[index + 1 : index + 1 + len(below)] = [replace(e, under=teams) for e in below]
    return cards, doubts


def _section(heading: Entry, later: list[tuple[Entry, bool]], names: Names) -> list[Entry]:
    """`later` says of each entry whether it may be a heading. Under "Town", "5 Townies" is none."""
    below = []
    for entry, opens in later:
        same_side = names.side(entry.name) == names.side(heading.name)
        member = entry.form == "alone" and same_side and names.find(entry.name)
        if (opens and not member) or (heading.form == "label" and entry.row is not heading.row):
            break
        below.append(entry)
    return below


def is_total(entry: Entry, names: Names) -> bool:
    return fold(entry.name) in names.words.of("totals") and not names.find(entry.name)


def _may_head(entry: Entry, names: Names) -> bool:
    if entry.form != "alone":
        return entry.form != "listed"
    if names.is_on_screens(entry.name):
        return False
    return bool(names.side(entry.name)) or names.words.is_heading(entry.name)


def _size(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def _roles(heading: Entry, below: list[Entry], names: Names) -> list[str]:
    cards = (names.card(entry.name, names.side(heading.name)) for entry in below)
    return [card.role for card in cards if card]


def _leads_its_team(entry: Entry, below: list[Entry], names: Names) -> bool:
    teams, roles = names.side(entry.name), _roles(entry, below, names)
    return (
        bool(teams and roles and names.is_on(roles[0], teams))
        or names.find(entry.name) in roles[:1]
    )


def _is_card(entry: Entry, below: list[Entry], names: Names) -> bool:
    """Two cards are meant by "Mafia (2)", unless the two are listed below it."""
    role = names.find(entry.name)
    if entry.form == "label":
        return False
    counted_first = bool(entry.count) and not fold(entry.row.text).startswith(fold(entry.name))
    if not role:  # "2 Dragons:" and "1 Neutral" go on to be refused
        return (
            counted_first
            and not names.words.is_heading(entry.name)
            and not (names.side(entry.name) and _leads_its_team(entry, below, names))
        )
    if entry.form == "heading" and not counted_first:
        return False
    if not names.side(entry.name) or not _leads_its_team(entry, below, names):
        return True
    again = role in _roles(entry, below, names)
    adds_up = not entry.count or entry.copies == _size(below)
    if entry.count and entry.form == "alone" and "(" not in entry.row.text:
        teams = names.side(entry.name)
        alike = all(names.is_on(other, teams) for other in _roles(entry, below, names))
        return not (again and adds_up and alike)
    return not (again or adds_up)


def _doubts(entry: Entry, below: list[Entry], rest: list[Entry], names: Names) -> list[Phrase]:
    """Nothing, if it is plain that the heading is not itself a card."""
    card = names.card(entry.name)
    # Among "Seer: 1" and its like, "Wolves:" has more likely lost its count.
    like_a_card = not below or (below[0].form == "alone" and ":" in below[0].row.text)
    if entry.form == "label":
        plain = (
            not entry.count or names.words.is_heading(entry.name) or bool(names.side(entry.name))
        )
    elif not card:
        plain = names.words.is_heading(entry.name) or bool(names.side(entry.name))
    elif card.role in _roles(entry, below, names):
        plain = entry.form == "heading" or bool(entry.count) or _size(below) > 1
    else:
        plain = entry.form == "heading" and not like_a_card and _leads_its_team(entry, below, names)
    if not plain and card and not (card.plural or entry.count) and names.is_on_screens(entry.name):
        raise Refusal(ErrorCode.DECK_NO_COUNT, name=quoted(entry.name), line=entry.row.line)
    if not plain:
        return [doubt("heading", entry.row)]
    if entry.count and entry.copies not in (_size(below), _size(rest)):
        return [doubt("size", entry.row, said=entry.copies, found=_size(below))]
    return []
