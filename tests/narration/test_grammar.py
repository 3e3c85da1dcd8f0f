"""Spanish and French have the right articles, elisions and spaces, and give no player a gender."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

import narration
from app.games.registry import GAMES
from narration.catalogue import PARTS, entries, own_words
from narration.render import Words
from narration.themes import built_in_tables
from tests.narration.games import NAMES, ONLY_READ, THEMES, words_for
from tests.narration.test_lines import samples

FOLDER = Path(narration.__file__).parent
GENDERS = {"es": {"m", "f", "f_el", "none"}, "fr": {"m", "f", "m_h", "f_h", "none"}}
# Names that change the word before them, each with a role that does, and a form of `plural`.
AWKWARD = (("Inés", "insomniac", 0), ("Óscar", "werewolf", -1))
PLAYER = "(?:Inés|Óscar)"
VOWEL = "[aàâeéèêiîoóôœuAEÉIOÓŒU]"
WRONG = {
    "es": r"\b([Dd]e|[Aa]) el\b|\by [Hh]?[iíIÍ](?![aeo])|\bo [Hh]?[oóOÓ]|\b(la|una) Hada",
    "fr": r"\b([Dd]e|[Àà]) les? [A-ZÉ]|\b([LlDd]|[Qq]u)’[b-df-gj-np-tv-xzB-DF-GJ-NP-TV-XZ]"
    rf"|(?<![\w-])([LlDdNnSsTtJj]e|[LlTtSs]a|[Qq]ue|[DdAa]u) (?!oui){VOWEL}",
}
AGREES = {
    "es": rf"\b([Ee]stás|[Ee]res|[Ee]stabas|[Qq]uedas|[Ss]igues|[Ff]uiste|[Hh]as sido|{PLAYER}"
    r"(,| \(\w+\))?( no| ya)? (están?|estaban?|es|son|eran?|fue|fueron|quedan?|quedó|han? sido))"
    r" (muy )?([a-zñ]+[ai]d[oa]s?|(muert|viv|list|segur|despiert|pres)[oa]s?|sola|solo[.,?])(?!\w)"
    r"|[Bb]ienvenid[oa]s?[,.!]|\b(tú|ti) mism[oa]|\w(o/a|\(a\)|@s)",
    "fr": rf"\b([Tt]u (n’)?(es|étais|seras|as été)|t’es|[Ee]s-tu|[Tt]e voilà|[Vv]ous êtes|{PLAYER}"
    r"(,| \(\w+\))? (n’|s’)?(est|sont|était|étaient|sera|a été|ont été))( pas| bien| déjà| encore)*"
    r" ([a-zéè]+é|mort|seul|prêt|vivant|innocent|sûr|parti|sorti|devenu|endormi|élu|pris|exclu)"
    rf"e?s?\b|{PLAYER}, (il|elle)\b(?! (te|vous|nous|y) )|\w(\(e\)|·e)",
}
# What stands beside a player's name, where a lone adjective would agree with them.
LABEL = re.compile(r"\.(badge|mark|fate|seat|players)\.|\.condition\.\w+\.name|\.unready")
ADJECTIVE = {
    "es": r"\w+[ai]d[oa]|(muert|viv|list|despiert)[oa]",
    "fr": r"\w+(?<![ie]t)ée?|(mort|vivant|prêt|absent|endormi|élu|muet|exclu)e?",
}

everywhere = pytest.mark.parametrize(
    ("theme", "language"), [(theme, language) for theme in THEMES for language in GENDERS]
)


@pytest.mark.parametrize(
    ("language", "theme", "role", "forms"),
    [
        ("fr", "village", "hunter", "le Chasseur, du Chasseur, au Chasseur, un Chasseur"),
        ("fr", "village", "seer", "la Voyante, de la Voyante, à la Voyante, une Voyante"),
        ("fr", "village", "elder", "l’Ancien, de l’Ancien, à l’Ancien, un Ancien"),
        ("fr", "village", "cupid", "Cupidon, de Cupidon, à Cupidon, Cupidon"),
        ("fr", "mafia", "wolf_cub", "l’Héritier, de l’Héritier, à l’Héritier, un Héritier"),
        ("fr", "gentle", "drunk", "la Marmotte, de la Marmotte, à la Marmotte, une Marmotte"),
        ("es", "village", "hunter", "el Cazador, del Cazador, al Cazador, un Cazador"),
        ("es", "village", "witch", "la Bruja, de la Bruja, a la Bruja, una Bruja"),
        ("es", "village", "cupid", "Cupido, de Cupido, a Cupido, Cupido"),
        ("es", "mafia", "seer", "el Detective, del Detective, al Detective, un Detective"),
        ("es", "gentle", "priest", "el Hada Buena, del Hada Buena, al Hada Buena, un Hada Buena"),
    ],
)
def test_a_role_takes_its_article(language, theme, role, forms):
    words = words_for("werewolf", theme, language)
    names = {"fr": ("le", "du", "au", "un"), "es": ("el", "del", "al", "un")}[language]
    assert ", ".join(words.role(role, form) for form in names) == forms


def test_plurals_capitals_and_a_hosts_own_role():
    french, spanish = (words_for("werewolf", "gentle", language) for language in ("fr", "es"))
    plurals = [french.roles("werewolf", form) for form in ("Les", "des", "aux")]
    assert plurals == ["Les Loups", "des Loups", "aux Loups"]
    assert [french.role("elder", "Le"), french.role("elder", "que")] == ["L’Ancien", "qu’Ancien"]
    plurals = [spanish.roles(role, "Los") for role in ("werewolf", "witch", "priest")]
    assert plurals == ["Los Lobos", "Las Brujas", "Las Hadas Buenas"]
    own = Words("fr", "werewolf", custom={"werewolf.role.seer.name": "Oracle"})
    assert [own.role("seer", form) for form in ("le", "du")] == ["Oracle", "d’Oracle"]


def test_french_elides_before_a_name_that_begins_with_a_vowel_sound():
    elided = ["Anne", "Émile", "inès", "Álvaro", "Özlem", "Hélène", "Henri", "Hugo", "Yves"]
    whole = ["Paul", "Hans", "Hassan", "Yann", "Yasmine", "7"]
    told = [Words("fr").name(name, "de") for name in elided + whole]
    assert told == [f"d’{name}" for name in elided] + [f"de {name}" for name in whole]
    assert Words("fr").seat_names(["Anne", "Paul"], "que") == "qu’Anne et Paul"


def test_spanish_joins_a_list_by_the_sound_of_its_last_name():
    words, names = Words("es"), ["Inés", "Íñigo", "Hilda", "Hierro", "Yago", "Óscar", "Homero"]
    assert "".join(words.listed(["Ana", name]).split()[1] for name in names) == "eeeyyyy"
    assert "".join(words.either(["Ana", name]).split()[1] for name in names) == "ooooouu"
    assert words.listed(["Ana", "Luis", "Inés"]) == "Ana, Luis e Inés"


@everywhere
def test_every_role_states_its_gender(theme, language):
    for game in GAMES:
        words = words_for(game, theme, language)
        for role in GAMES[game].roles:
            gender = words.text(f"{game}.role.{role}.gender")
            assert gender in GENDERS[language], role
            if language == "fr" and words.role(role).startswith("H"):  # ours are all mute
                assert gender.endswith("_h"), role
    if theme != "village":  # or a renamed role would lose its article
        own = entries(built_in_tables(FOLDER / "themes" / theme)[language])
        renamed = [key[:-4] for key in own if re.search(r"\.role\.\w+\.name$", key)]
        assert len(renamed) > 20
        assert [card for card in renamed if {f"{card}plural", f"{card}gender"} - own.keys()] == []


def filled(source, words, name, role, form):
    """Every branch of a text, one after another, with awkward names for its facts."""

    def value(match):
        inside = match[1]
        if "plural(" in inside:
            return re.findall(r"'([^']*)'", inside.partition("plural(")[2])[form]
        if used := re.fullmatch(r"(?:'(\w+)'|.*) \| (name|role)(s?)(?:\('(\w+)'\))?", inside):
            spelt, kind, many, article = used.groups("")
            if kind == "name":
                return words.name(name, article)
            teller = words if spelt else words_for("werewolf", words.theme.id, words.language)
            return (teller.roles if many else teller.role)(spelt or role, article)
        return name if inside in ("name", "names", "other", "into", "before") else "X"

    source = re.sub(r"\{% el.*?%\}", " ¶ ", source)
    return re.sub(r"\{\{ (.*?) \}\}", value, re.sub(r"\{%.*?%\}", "", source))


@cache
def every_text(theme, language):
    """The catalogue with its facts filled in, and then what real games say."""
    texts = set()
    for key in own_words(language):
        if key.startswith(("grammar.", "decks.read.", *ONLY_READ)):
            continue
        game = next((part for part in key.split(".") if part in GAMES), "werewolf")
        words = words_for(game, theme, language)
        swaps = key not in words.theme.words.get(language, {}) and words.theme.swaps.get(language)
        for source in words.variants(key):
            source = swapped(source, swaps) if swaps else source
            texts |= {(key, filled(source, words, *awkward)) for awkward in AWKWARD}
    names = {seat: AWKWARD[number % 2][0] for number, seat in enumerate(NAMES)}
    for game in GAMES:
        words = words_for(game, theme, language, names)
        for line, given in samples(game).items():
            for key in filter(words.has, [line, *(f"{line}.{part}" for part in PARTS)]):
                for variant in range(len(words.variants(key))):
                    texts |= {(key, words.text(key, facts, variant)) for facts in given}
    assert len(texts) > 3000
    return texts


def swapped(source, swaps):
    """An id inside a template may be a word that the theme swaps."""
    pieces = re.split(r"(\{\{(?![^}]*plural\().*?\}\})", source)
    return "".join(piece if at % 2 else swaps.apply(piece) for at, piece in enumerate(pieces))


def found(pattern, texts):
    pattern = re.compile(pattern)
    return {key: match[0] for key, text in texts if (match := pattern.search(text))}


@everywhere
def test_no_text_misses_a_contraction_or_an_elision(theme, language):
    assert found(WRONG[language], every_text(theme, language)) == {}


@everywhere
def test_nothing_agrees_with_a_player(theme, language):
    texts = every_text(theme, language)
    assert found(AGREES[language], texts) == {}
    labels = [(key, text) for key, text in texts if LABEL.search(key)]
    assert len(labels) > 80
    assert found(rf"(?i)^({ADJECTIVE[language]})\b", labels) == {}


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("es", "Es el turno de {{ role | role('el') }}."),
        ("es", "Llamo a {{ 'hunter' | role('el') }}."),
        ("es", "Ganan tú y {{ seat | name }}."),
        ("es", "Elige Aldeano o {{ role | role }}."),
        ("es", "{{ seat | name }} ({{ role | role }}) fue eliminado."),
        ("es", "{{ seats | names }} {{ n | plural('está muerta', 'han muerto') }}."),
        ("es", "¿Estás listo?"),
        ("fr", "C’est au tour de {{ role | role('le') }}."),
        ("fr", "Parle à {{ role | roles('les') }}."),
        ("fr", "Le {{ 'elder' | role }} se réveille."),
        ("fr", "{% if seat %}La carte de {{ seat | name }}{% endif %}"),
        ("fr", "{{ name }} a été éliminé."),
        ("fr", "Tu n’es pas encore prête."),
    ],
)
def test_these_checks_find_the_usual_slips(language, source):
    words = words_for("werewolf", "village", language)
    texts = [("slip", filled(source, words, *awkward)) for awkward in AWKWARD]
    assert found(WRONG[language], texts) or found(AGREES[language], texts)


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


FRENCH = sorted(
    path
    for files in ("words/fr/**/*.toml", "themes/*/fr*.toml", "decks/fr/*.toml")
    for path in FOLDER.glob(files)
    if path.stem not in ("grammar", "aliases")  # neither has a text that is shown
)


@pytest.mark.parametrize("path", FRENCH, ids=lambda path: path.relative_to(FOLDER).as_posix())
def test_french_punctuation_never_begins_a_line(path):
    """It follows a no-break space. The marks of 7:30 and https:// are not punctuation."""
    loose = re.compile(r"[^\xa0][:;!?](?=\s|$)| [:;!?]|[^\xa0]»|«[^\xa0]|\w'\w")
    for source in strings_in(tomllib.loads(path.read_text(encoding="utf-8"))):
        code = re.findall(r"\{\{.*?\}\}", source)
        printed = [text for piece in code for text in re.findall(r"'([^']*)'", piece)]
        for text in (re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "X", source), *printed):
            assert not loose.search(text), text
