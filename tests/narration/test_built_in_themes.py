"""Our own themes keep the rules for a host's, and each keeps its promise."""

import re
from functools import cache
from pathlib import Path

import pytest
from jinja2 import nodes

import narration.themes
from app.games.registry import GAMES
from narration.catalogue import catalogue, languages
from narration.templates import SANDBOX, is_template, swap_prose
from narration.themes import built_in_tables
from narration.themes.checks import check_theme
from narration.themes.doubts import doubts
from tests.narration.games import ONLY_READ, THEMES, words_for
from tests.village.decks.test_lists import deck

FOLDERS = [Path(narration.themes.__file__).parent / t for t in THEMES if t != "village"]
HARM = {
    "en": r"kill\w*|die[sd]?|dying|dead(ly)?|deaths?|murder\w*|blood\w*|poison\w*|shoot\w*|shots?"
    r"|lynch\w*|hang(s|ed)?|gallows|execut\w+|grave\w*|funerals?|corpses?|coffins?|victims?"
    r"|bit(e|es|ten)|bomb\w*|guns?|sniper\w*|hostages?|sacrific\w+|wound\w*|surviv\w+|alive"
    r"|daggers?",
    "de": r"t[oö]t\w*|getötet|tod\w*|st[ei]rb\w*|gestorben|\w*gift\w*|schie(ß|ss)\w*|\w*schuss"
    r"|erschossen|galgen|strick|hingerichtet|grab|sarg\w*|opfer|biss|beiß\w*|gebissen|bomb\w*"
    r"|sniper|geiseln?|verwundet|überleb\w+|dolche?",
    "es": r"muer[aeot]\w*|muri\w+|mor(ir\w*|tal\w*)|mat(a[nrs]?|ar\w+|e[ns]?|ó|ad[oa]s?)|asesin\w+"
    r"|sangr\w+|\w*venen\w+|dispar\w+|linch\w+|horca|soga|conden\w+|tumbas?|sepult\w+|entierros?"
    r"|ataúd\w*|cadáver\w*|víctimas?|muerd\w+|mord\w+|ata(c|qu)\w+|bombas?|dinamit\w+|explosi\w+"
    r"|estall\w+|mecha|armas? de|pistolas?|dagas?|garrotes?|francotirador\w*|reh[eé]n\w*"
    r"|sacrifi\w+|mártir\w*|herid\w+|sobreviv\w+|superviv\w+|vidas?|viv[oa]s?",
    "fr": r"meur[est]\w*|mour[aiu]\w+|morte?s?|mortel\w*|tu(e[nrsz]?|ent|eur\w*|ée?s?)|assassin\w*"
    r"|sang|\w*poison\w*|tirs?|tir\w+ (sur|dessus)|abat\w*|lynch\w+|potence|corde|condamn\w+"
    r"|(la|une|outre)[ -]tombe|fossoyeur|enterre\w+|cercueils?|cadavres?|victimes?|mord\w*"
    r"|morsures?|attaqu\w+|bombes?|explos\w+|mèche|balles?|dagues?|gourdins?|snipers?|otages?"
    r"|sacrifi\w+|martyre?s?|bless\w+|surv[ié]\w*|(en|la) vie|vivante?s?",
}
FOREST = {
    "en": r"\w*wol(f|ves)|pack|villag\w+|howl\w*|bit(e|es|ten)|vampires?",
    "de": r"(?!zwölf)\w*w[oö]lf\w*|rudels?|d[oö]rf\w*|biss|beiß\w*|vampir\w*",
    "es": r"lob[oa]s?|lobez\w+|licántrop\w+|manadas?|alde\w+|pueblos?|bosques?|a[uú]ll\w+"
    r"|mord(?!aza)\w+|muerd\w+|vampir\w+",
    "fr": r"lou(ps?|ves?|veteaux?)|garous?|meutes?|villag\w+|forêts?|hurl\w+|morsures?|mord\w+"
    r"|vampir\w+",
}
MOON = {"en": r"moon\w*", "de": r"\w*mond\w*", "es": r"luna\w*", "fr": r"lun(e|aire)s?"}


def prose(words, key):
    """All that any variant could print, whichever way its choices go."""
    rewritten = key in words.theme.words.get(words.language, {})
    swaps = None if rewritten else words.theme.swaps.get(words.language)
    for source in words.variants(key):
        if not is_template(source):
            yield swaps.apply(source) if swaps else source
            continue
        tree = SANDBOX.parse(source)
        if swaps:
            swap_prose(tree, swaps)
        yield from (data.data for data in tree.find_all(nodes.TemplateData))
        choices = [(n.expr1, n.expr2) for n in tree.find_all(nodes.CondExpr)]
        choices += [n.args for n in tree.find_all(nodes.Filter) if n.name == "plural"]
        yield from (str(n.value) for pair in choices for n in pair if isinstance(n, nodes.Const))


@cache
def all_prose(theme, language):
    words = words_for("werewolf", theme, language)
    return {
        key: " ".join(prose(words, key)) for key in catalogue("en") if not key.startswith(ONLY_READ)
    }


def keys_with(choices, theme, language):
    texts, pattern = all_prose(theme, language), re.compile(rf"\b({choices})\b", re.I)
    return {key: found[0] for key, text in texts.items() if (found := pattern.search(text))}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_it_speaks_every_language_and_passes_the_checks_for_a_hosts_theme(folder):
    tables = built_in_tables(folder)
    assert sorted(tables) == list(languages())
    check_theme(tables)
    assert [doubt.facts for doubt in doubts(words_for("", folder.name).theme.words)] == []


@pytest.mark.parametrize("language", languages())
def test_nobody_is_hurt_in_the_gentle_theme(language):
    assert len(keys_with(HARM[language], "village", language)) > 100
    assert keys_with(HARM[language], "gentle", language) == {}


@pytest.mark.parametrize("language", languages())
def test_mafia_has_no_forest(language):
    assert len(keys_with(FOREST[language], "village", language)) > 100
    assert keys_with(FOREST[language], "mafia", language) == {}
    moonlit = keys_with(MOON[language], "mafia", language)
    assert [key for key in moonlit if "one_night" in key] == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
def test_its_examples_of_a_deck_list_are_read(theme, language):
    words = words_for("werewolf", theme, language)
    for key in ("error.deck_empty", "ui.setup.shelf.example"):
        cards = deck(words.text(key).rpartition(":")[2].strip(" ."), "werewolf")
        assert (cards["werewolf"], cards["seer"], cards["villager"]) == (2, 1, 4), key


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", [folder.name for folder in FOLDERS])
def test_it_leaves_the_players_pictures_their_names(theme, language):
    ours, plain = all_prose(theme, language), all_prose("village", language)
    keys = [key for key in plain if key.startswith("ui.phone.avatar.names.")]
    assert len(keys) > 20
    assert [ours[key] for key in keys] == [plain[key] for key in keys]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("theme", THEMES)
def test_it_gives_no_two_roles_one_name(theme, game, language):
    keys = [key for key in catalogue("en") if re.fullmatch(rf"{game}\.role\.\w+\.name", key)]
    words = words_for(game, theme, language)
    assert len({words.text(key) for key in keys}) == len(keys) >= len(GAMES[game].roles)
