"""Finds a card by whatever people call it: in any language or theme, on a forum or on a box."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain, pairwise

from app.games.core import CustomRole, ErrorCode, Phrase, Refusal, phrase
from app.games.core.refusals import nearest
from app.games.registry import ALL_GAMES, GAMES
from app.village.decks.custom import quoted
from app.village.decks.vocabulary import ENGLISH, Vocabulary, fold, spelled_out, words_of
from narration.catalogue import DEFAULT_LANGUAGE, catalogue, languages
from narration.render import Words
from narration.themes import Theme, built_in_themes

Teams = frozenset[str]
Named = tuple[str, str, bool]  # a role, a name for it, and whether that is a plural
ANY_TEAM: Teams = frozenset()
ONE_SLIP = 0.85  # as alike as names are that differ in one letter of seven
SHORTEST_PART, LONGEST_PART = 5, 20  # of a word that is known inside another, as in "Seherkarte"
SHORT_NAME = 5  # letters: so short a word is one slip from a name in some language

# Too small to show a list's language alone: "Sept 12th" is not French, but "sept Vampires" is.
_SMALL_WORDS = ("numbers", "articles", "joints", "spans", "several", "leads")


@dataclass(frozen=True, slots=True)
class Card:
    role: str
    label: str
    plural: bool = False
    akin: bool = False  # the name means other things too, so this is only the likeliest card


class Names:
    """Where cards share a name, the host's own wins, then an exact id, the plain name, a theme's,
    and last an alias. All of these come first in the languages of `words`."""

    def __init__(
        self,
        game: str,
        custom: Mapping[str, CustomRole] | None = None,
        themes: Iterable[Theme] = (),
        words: Vocabulary = ENGLISH,
    ) -> None:
        self.game, self.words = game, words
        own = custom or {}
        self._teams = {role: info.team for role, info in ALL_GAMES[game].roles.items()}
        self._teams |= {role: card.team for role, card in own.items()}
        self._own = frozenset(own)
        self._sides = _sides(game, words)
        self._cards: dict[str, Card] = {}
        self._by_stem: dict[str, dict[str, Card]] = {}  # and by role
        self._by_team: dict[str, dict[str, Card]] = {}  # "spy": the blue one and the red one
        ids = [(role, role.replace("_", " ").title(), False) for role in ALL_GAMES[game].roles]
        typed = [(role, card.name, False) for role, card in own.items()]
        typed += [(role, role, False) for role in own]
        self._learn([*typed, *_shown(game, None, words.languages), *ids])
        likely = words.languages[: words.languages.index(DEFAULT_LANGUAGE) + 1]
        self._plain = [fold(name) for _, name, _ in (*typed, *_shown(game, None, likely), *ids)]
        themes = dict.fromkeys([*built_in_themes().values(), *themes])
        for theme in themes:
            self._learn(_shown(game, theme, words.languages))
        self._on_screens = set(self._cards)
        self._learn_aliases(words.languages)
        self._native = list(self._cards)
        akin = (named for code in words.languages for named in _aliases(game, "akin", code))
        self._varying = {(role, fold(name)) for role, name, _ in akin}
        foreign = tuple(code for code in languages() if code not in words.languages)
        for shown_in in (None, *themes):
            self._learn(_shown(game, shown_in, foreign))
        self._learn_aliases(foreign)

    def _learn_aliases(self, codes: tuple[str, ...]) -> None:
        for language in codes:
            self._learn(_aliases(self.game, "alias", language))
            self._learn(_aliases(self.game, "akin", language), akin=True)

    def _learn(self, names: Iterable[Named], *, akin: bool = False) -> None:
        ordered = sorted(dict.fromkeys(names), key=lambda named: named[2])
        cards = [(name, Card(role, name, plural, akin)) for role, name, plural in ordered]
        for name, card in cards:
            self._by_stem.setdefault(self.words.stem(name), {}).setdefault(card.role, card)
        cards += [(f"{n}s", replace(card, plural=True)) for n, card in cards if not card.plural]
        for name, card in cards:
            for spelling in self.words.spellings(name):
                known = self._cards.setdefault(spelling, card)
                if known.role == card.role and known.plural and not card.plural:
                    self._cards[spelling] = card  # "Chupacabras" is one, in Spanish
            for teams, rest in self._aligned(name):
                if (team := self._teams[card.role]) in teams:
                    for spelling in (*self.words.spellings(rest), self.words.stem(rest)):
                        self._by_team.setdefault(spelling, {}).setdefault(team, card)

    def side(self, text: str) -> Teams:
        """The teams that an alignment such as "Town" or "third party roles" stands for."""
        idle = self.words.of("fillers", "articles")
        return self._sides.get("".join(w for w in words_of(text) if w not in idle), ANY_TEAM)

    def _aligned(self, name: str) -> Iterator[tuple[Teams, str]]:
        """Each way to take an alignment off either end. "3 Mafia (Godfather)" has none."""
        for gap in list(re.finditer(r"(?<=\w)\W+(?=\w)", name))[:8]:
            before, after = name[: gap.start()], name[gap.end() :]
            if "(" not in gap[0] and (teams := self.side(before)):
                yield teams, after
            if not set(gap[0]) & set("&+/") and (teams := self.side(after)):
                yield teams, before

    def _spelt(self, name: str, teams: Teams = ANY_TEAM) -> Card | None:
        """The card of one of these teams if there is one, or else any of that name."""
        spellings = (*self.words.spellings(name), fold(plain := self.words.plainer(name)))
        card = next((self._cards[s] for s in spellings if s in self._cards), None)
        card = card or self._inflected(plain)
        if not card or self._teams[card.role] not in teams:
            card = next((c for c in self._namesakes(name) if self._teams[c.role] in teams), card)
        several = not self.words.of("several").isdisjoint(words_of(name)[:2])  # "des Villageois"
        return replace(card, plural=True) if card and several and card.label != name else card

    def _inflected(self, name: str) -> Card | None:
        """The one card that has this name in another gender or number."""
        stem = self.words.stem(name)
        alike = list(self._by_stem.get(stem, {}).values())
        card = alike[0] if stem and len(alike) == 1 else self._cards.get(stem)
        if not card:
            return None
        changed = set(words_of(name)) - set(words_of(card.label))
        plural = any(word.endswith("s") and not word.endswith("ss") for word in changed)
        return replace(card, plural=card.plural or plural)

    def _namesakes(self, name: str) -> list[Card]:
        spellings = (*self.words.spellings(name), self.words.stem(self.words.plainer(name)))
        return next((list(self._by_team[s].values()) for s in spellings if s in self._by_team), [])

    def _readings(self, name: str, under: Teams) -> Iterator[tuple[Card, bool]]:
        """Cards that the name may mean, each with whether its alignment is the card's own."""
        for bare, several in [(name, False), *self.words.without_card_word(name)]:
            tries = [(self._spelt(bare, under), ANY_TEAM)]
            if not tries[0][0]:
                tries = [(self._spelt(rest, teams), teams) for teams, rest in self._aligned(bare)]
            for card, teams in tries:
                if card:
                    plural = card.plural if bare == name else several
                    yield replace(card, plural=plural), self.is_on(card.role, teams)

    def card(self, name: str, under: Teams = ANY_TEAM) -> Card | None:
        """`under` is the alignment of the heading that the name stands under."""
        if name in self._teams:
            return Card(name, name)
        if found := next((card for card, fits in self._readings(name, under) if fits), None):
            return found
        if glossed := re.fullmatch(r"([^()]+)\(([^()]+)\)", name):  # "Cop (Seer)"
            first, second = map(self._spelt, glossed.groups())
            if first and second and first.role == second.role and not self.side(glossed[1]):
                return replace(first, akin=False)
        return None

    def find(self, name: str) -> str | None:
        return card.role if (card := self.card(name)) else None

    def knows(self, name: str) -> bool:
        """Also a card with the wrong alignment, or without the one that it needs."""
        return bool(self.card(name) or self._namesakes(name) or any(self._readings(name, ANY_TEAM)))

    def is_on(self, role: str, teams: Teams) -> bool:
        return not teams or self._teams[role] in teams

    def is_on_screens(self, name: str) -> bool:
        return not self._on_screens.isdisjoint(self.words.spellings(name))

    def nearest(self, name: str) -> str:
        """Only one slip away may it be of another language, or begin with another letter."""
        bare = fold(next((bare for bare, _ in self.words.without_card_word(name)), name))
        alike = [n for n in self._native if n[0] == bare[:1] or {n, n[1:]} & {bare, bare[1:]}]
        known = self._cards if len(bare) > SHORT_NAME else self._native
        close = nearest(bare, known, ONE_SLIP) or nearest(bare, alike)
        return self._cards[close].label if close else ""

    def is_slip(self, name: str, likeness: float) -> bool:
        """Only plain names in the likeliest languages count: many a title is like some other."""
        return bool(nearest(fold(name), self._plain, likeness))

    def require(self, name: str, line: int | None = None, under: Teams = ANY_TEAM) -> Card:
        if card := self.card(name, under):
            return card
        where = {"name": quoted(name), "line": line}
        for card, _ in self._readings(name, under):
            raise Refusal(ErrorCode.DECK_ALIGNMENT, **where, **self._ours(card))
        if len(namesakes := self._namesakes(name)) > 1:
            raise Refusal(ErrorCode.DECK_WHICH, **where, cards=[card.label for card in namesakes])
        if any(game != self.game and built_in(game, (), self.words).find(name) for game in GAMES):
            raise Refusal(ErrorCode.DECK_OTHER_GAME, **where)
        raise Refusal(ErrorCode.DECK_UNKNOWN_CARD, **where, nearest=self.nearest(name))

    def doubts(self, name: str, line: int | None = None, under: Teams = ANY_TEAM) -> list[Phrase]:
        card = self.require(name, line, under)
        facts = {"name": quoted(name), "line": line, **self._ours(card)}
        if not self.is_on(card.role, under):
            return [phrase("decks.doubt.alignment", **facts)]
        as_id = "_".join(words_of(name))
        if as_id in self._teams and as_id != card.role and card.role not in self._own:
            return [phrase("decks.doubt.namesake", **facts, other=as_id)]
        if card.akin:
            return [phrase("decks.doubt.akin", **facts)]
        if (card.role, fold(card.label)) in self._varying and not under:
            return [phrase("decks.doubt.ours", **facts)]
        return []

    def _ours(self, card: Card) -> dict[str, str]:
        """Keys in full, since the reader's table may be set to another game."""
        if card.role in self._own:
            return {"card": "decks.own_card", "team": "decks.own_team"}
        team = self._teams[card.role]
        return {"card": f"{self.game}.role.{card.role}.name", "team": f"{self.game}.team.{team}"}


@lru_cache(maxsize=256)
def _shown_in(game: str, theme: Theme | None, language: str) -> tuple[Named, ...]:
    words, roles = Words(language, game, theme), ALL_GAMES[game].roles
    names = [(role, words.role(role), False) for role in roles]
    return (*names, *((role, words.roles(role), True) for role in roles))


def _shown(game: str, theme: Theme | None, codes: tuple[str, ...]) -> Iterator[Named]:
    for language in codes:
        plain = set(_shown_in(game, None, language) if theme else ())
        yield from (named for named in _shown_in(game, theme, language) if named not in plain)


def _aliases(game: str, kind: str, language: str) -> Iterator[Named]:
    for role in ALL_GAMES[game].roles:
        for form in ("name", "plural"):
            for name in catalogue(language).get(f"decks.{kind}.{game}.{role}.{form}", ()):
                yield role, name, form == "plural"


@cache
def _sides(game: str, words: Vocabulary) -> dict[str, Teams]:
    sides: dict[str, Teams] = {}
    for team in {role.team for role in ALL_GAMES[game].roles.values()}:
        for word in words.written(f"side.{game}.{team}"):
            for spelling in words.spellings(word):
                sides[spelling] = sides.get(spelling, ANY_TEAM) | {team}
    # If "Villagers" names a side, so does that card's plural in the list's languages and themes.
    themes = (None, *built_in_themes().values())
    shown = (named for theme in themes for named in _shown(game, theme, words.languages))
    plurals = [(role, fold(name)) for role, name, plural in shown if plural]
    leading = {role: sides[name] for role, name in plurals if name in sides}
    return {name: leading[role] for role, name in plurals if role in leading} | sides


@lru_cache(maxsize=32)
def built_in(game: str, themes: tuple[Theme, ...] = (), words: Vocabulary = ENGLISH) -> Names:
    return Names(game, themes=themes, words=words)


def likeliest_game(
    names: list[str], preferred: str | None, themes: tuple[Theme, ...], words: Vocabulary
) -> str:
    """The game that knows most of these names."""
    return max(
        sorted(GAMES, key=lambda game: game != preferred),
        key=lambda game: sum(map(built_in(game, themes, words).knows, set(names))),
    )


def vocabulary_for(text: str) -> Vocabulary:
    """That of English, and of each language that knows a word which no likelier one does."""
    lines = [words_of(line) for line in set(text.split("\n"))]
    pairs = {pair for line in lines for pair in pairwise([*line, *(line[-2:-1] or [""])])}
    if not pairs:
        return ENGLISH
    known = {code: _known_words(code, pairs) for code in languages()}

    def is_spoken(code: str) -> bool:
        likelier = (words for words in known.values() if len(words) > len(known[code]))
        own = known[code].difference(known[DEFAULT_LANGUAGE], *likelier)
        return bool(own) or code == DEFAULT_LANGUAGE

    ranked = sorted(known, key=lambda code: (-len(known[code]), code != DEFAULT_LANGUAGE))
    return Vocabulary(tuple(filter(is_spoken, ranked)))


def _known_words(language: str, pairs: set[tuple[str, str]]) -> set[str]:
    """`pairs` holds each word with the next in its line, and the last with the one before."""
    telling, small = _lexicon(language)
    english, _ = _lexicon(DEFAULT_LANGUAGE)
    cards = [_card_words(code) for code in languages()]

    def is_known(word: str, beside: str) -> bool:
        if word in telling or (word in small and any(beside in names for names in cards)):
            return True
        sizes = range(SHORTEST_PART, min(len(word), LONGEST_PART))
        parts = (part for size in sizes for part in (word[:size], word[-size:]))
        return word not in english and any(p in telling and p not in english for p in parts)

    return {word for word, beside in pairs if is_known(word, beside)}


def _words_in(texts: Iterable[str]) -> frozenset[str]:
    words = words_of(" ".join(f"{text} {spelled_out(text)}" for text in set(texts)))
    return frozenset(word for word in words if not word.isdigit())


def _small_words(language: str) -> frozenset[str]:
    words = Vocabulary((language,))
    return _words_in(text for kind in _SMALL_WORDS for text in words.written(f"read.{kind}"))


@cache
def _card_words(language: str) -> frozenset[str]:
    themes = (None, *built_in_themes().values())
    named = [n for game in GAMES for theme in themes for n in _shown_in(game, theme, language)]
    named += [n for g in GAMES for kind in ("alias", "akin") for n in _aliases(g, kind, language)]
    return _words_in(name for _, name, _ in named) - _small_words(language)


@cache
def _lexicon(language: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that show a list to be in this language, and its small ones."""
    kinds = ("decks.read.", "decks.side.", "decks.title.")
    listed = (
        texts
        for key, texts in catalogue(language).items()
        if key.startswith(kinds) and key != "decks.read.endings"
    )
    small = _small_words(language)
    read = {word for word in _words_in(chain(*listed)) - small if len(word) > 2}
    return _card_words(language) | read, small
