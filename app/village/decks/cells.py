"""Cuts a typed list or a saved spreadsheet into rows of cells: a name, a count, or both."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from app.games.core import ErrorCode, Refusal
from app.village.decks.vocabulary import Vocabulary, fold
from narration.encoding import text_of

MOST_ROWS = 1000
LONGEST_LINE = 2000

_NUMBER = r"[-+]?\d+(?:[.,]\d+)*(?:E\+\d+)?"
_COUNT_FIRST = re.compile(
    rf"(?:[x×]\s*)?({_NUMBER})(?:\s*[x×*](?![^\W\d_])|\s*[-–—:=]|)\s*(.*)", re.I
)
_BULLET = re.compile(
    r"^(?:[-*•·–—>]+\s+|[*•·–—‣⁃∙→⇒■-◿☐-☒✓✔❖➔-➾\uf000-\uf0ff]\ufe0f?\s*|-(?!\d)"
    r"|\d+(?:[.)/]|[.°][-)])\s+(?=\D|\d+\s*\D)|\d+\.-(?=\D)|[a-z]\)\s+)"
)
_TIGHT_DASH = re.compile(r"^[ \t]*-(?=\d+[ \xa0]?[^\W\d])", re.M)  # "-2 lobos"
_OUTLINE = re.compile(r"^\s*(?:o|\d+[.)])\t(?=.*[^\W\d])")  # a word processor's bullet or number
_PICTURES = "\u2600-\u27bf\U0001f300-\U0001faff"
_MARKUP = re.compile(r"\[/?(?:[biu*]|list|color|size|spoiler|quote)(?:=[^\]]*)?\]|\*\*", re.I)
_FENCE = r"\A(\s*)```(?:(?:toml|te?xt|plain\w*|[ct]sv|json|md|markdown|ini|ya?ml)\b)?|```\s*\Z"
_GROUP = re.compile(
    r"(\d+ [^\W\d][\w -]{1,30}?) ?\((\d[^()]*,[^()]*)\)"
)  # "3 Mafia (1 GF, 2 Goons)"
_COMMENT = re.compile(r"^\s*(?:#(?![,;\t])|//|sep=.\s*$).*|\s(?:#\s|//).*", re.I)


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    name: str = ""
    count: str = ""  # as written
    gap: str = ""  # the separator before it


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    text: str
    cells: tuple[Cell, ...]  # blank ones too, so that columns keep their place

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.name or cell.count]


def decode(data: bytes) -> str:
    text = text_of(data)
    if text is None:
        raise Refusal(ErrorCode.DECK_NOT_TEXT)
    text = re.sub(r"\r+\n?", "\n", text.replace("\ufeff", "")).rstrip("\x00\x1a")
    return re.sub(_FENCE, r"\1", text, flags=re.I)  # as copied from a chat


def rows_of(text: str, words: Vocabulary) -> list[Row]:
    rows: list[Row] = []
    if len(re.findall(r"^[ \t]*-[ \t]*\w", text, re.M)) > 1:  # alone, it is a minus sign
        text = _TIGHT_DASH.sub("- ", text)
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) <= LONGEST_LINE:
            raw = unicodedata.normalize("NFKC", raw)
        if not any(map(str.isalnum, raw)):
            continue
        if len(raw) > LONGEST_LINE or len(rows) >= MOST_ROWS:
            raise Refusal(
                ErrorCode.DECK_LIST_LONG, rows=MOST_ROWS, length=LONGEST_LINE, line=number
            )
        line = _COMMENT.sub("", re.sub(" +", " ", _MARKUP.sub("", raw).replace("−", "-")))
        line = _OUTLINE.sub("", line)
        row = Row(number, line.strip(" \t,;|"), _split(_GROUP.sub(r"\1: \2", line), words))
        if row.filled:
            rows.append(row)
    return rows


def passed_over(text: str, words: Vocabulary) -> Iterator[Row]:
    """What `rows_of` skips but may be no remark: "#2 Seer", "Seer // Witch", a row of emoji."""
    for number, raw in enumerate(text.split("\n"), 1):
        if not any(map(str.isalnum, raw)):
            if re.search(f"[{_PICTURES}]", raw):
                yield Row(number, raw.strip(), ())
        elif match := re.match(r"\s*#(\d.*)|\s*[^#/\s][^#]*?\s//(.*\w.*)", raw):
            skipped = match[1] or match[2]
            row = Row(number, skipped.strip(), _split(skipped.replace("//", ","), words))
            if row.filled:
                yield row


def _split(line: str, words: Vocabulary) -> tuple[Cell, ...]:
    # Beside another separator, a comma between digits is a decimal comma.
    comma = r"(?<!\d),|,(?!\d)" if re.search(r"[;\t|]", line) else ","
    texts, gaps = [""], [""]
    for piece in re.split(rf'("[^"]*"|[;\t|、]|{comma})', line):
        if piece in (",", ";", "\t", "|", "、"):
            texts.append("")
            gaps.append(piece)
        else:
            texts[-1] += piece
    return tuple(cell_of(text, words, gap) for text, gap in zip(texts, gaps, strict=True))


@cache
def _count_last(words: Vocabulary) -> re.Pattern[str]:
    return re.compile(
        rf"(.*?)(?:\s*[:=(\[×*]\s*x?\s*|\s+x\s*|x|\s*[-–—]\s+|(?<=\w)[-–]|\s+)({_NUMBER})"
        rf"\s*(?:[x×]|{words.pattern('card', 'cards')})?[)\]]?",
        re.I,
    )


def cell_of(text: str, words: Vocabulary, gap: str = "") -> Cell:
    text = " ".join(re.sub(r'["“”„«»¡¿{}]', "", text).split())
    text = _BULLET.sub("", text.removeprefix("=")).strip(" '‘’.")
    text = re.sub(rf"^[{_PICTURES}\ufe0f\u200d]+ ?(?=[x×]?\d+ ?[^\W\d])", "", text)
    first, _, rest = text.partition(" ")
    counted = rest if fold(first) in words.of("several") and " " in rest else text  # "les 2 loups"
    if match := _COUNT_FIRST.fullmatch(counted):
        return Cell(text, match[2], match[1], gap)
    if match := _count_last(words).fullmatch(text):
        return Cell(text, match[1], match[2], gap)
    parts = counted.split(" ")
    for size in (2, 1):  # "dix sept"
        if count := words.number("".join(parts[:size])):
            return Cell(text, " ".join(parts[size:]), count, gap)
    return Cell(text, text if fold(text) else "", gap=gap)


def parts_of(cell: Cell, words: Vocabulary) -> list[Cell]:
    """A cell may be a little sentence: "2 wolves and a seer", "2 wolves 1 seer"."""
    pieces = re.split(rf"(?:^|\s)(?:{words.pattern('joints')}|&|\+|/)\s", cell.text, flags=re.I)
    if len(pieces) == 1:
        leads = cell.text[:1].isdigit()
        pieces = re.split(r"(?<=[^\W\d_]{2})\s(?=\d)" if leads else r"(?<=\d)\s", cell.text)
    if len(pieces) == 1 and words.number(cell.text.partition(" ")[0]):  # "deux loups une voyante"
        marked = (f"\n{word}" if words.number(word) else word for word in cell.text.split())
        pieces = " ".join(marked).split("\n")
    return [cell_of(piece, words) for piece in pieces if piece.strip()]
