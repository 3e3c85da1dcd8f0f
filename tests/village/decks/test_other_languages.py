"""Lists in French and Spanish, and that no language changes how another's lists are read."""

import subprocess
import sys
from pathlib import Path

import pytest

from app.games.registry import GAMES
from app.village.decks.files import read_deck
from app.village.decks.names import built_in
from app.village.decks.vocabulary import Vocabulary
from narration.catalogue import add_languages, languages, own_words
from tests.village.decks.test_lists import deck, message
from tests.village.decks.test_written import WRITTEN, warnings

DECK = {"werewolf": 2, "seer": 1, "witch": 1, "villager": 4}
FRENCH = "2 Loups-Garous\n1 Voyante\n1 Sorcière\n4 Villageois\n"
SPANISH = "2 Hombres Lobo\n1 Vidente\n1 Bruja\n4 Aldeanos\n"
ENGLISH = "2 Werewolves\n1 Seer\n1 Witch\n4 Villagers\n"


@pytest.mark.parametrize(
    "text",
    [
        FRENCH,
        "loup garou x2\nvovo\nsoso\nSV x 4",
        "2LG, 1 voyante, 1 sorciere, 4SV",
        "Deux loups, une voyante, la sorcière et quatre simples villageois.",
        "deux loups une voyante une sorcière quatre villageois",
        "les 2 loups, la Voyante, la Sorcière ainsi que les quatre villageois",
        "Il y a 2 loups garou, 1 voyante, 1 sorcière et 4 simple villageois",
        "Un jeu de 8 cartes dont 2 Loups-Garous, 1 Voyante, 1 Sorcière et 4 Villageois",
        "Loups-Garous\xa0: 2\nVoyante\u202f: 1\nSorcière : une\nVillageois : quatre",
        "2\xa0loups\xa0; 1\xa0voyante\xa0; 1\xa0sorcière\xa0; 4\xa0villageoises",
        "Loup(s)-Garou(s) : 2\nVoyant·e\nSorcière\nVillageois(e) x4",
        "2 cartes Loup-Garou\n1 carte de la Voyante\n1 carte « Sorcière »\n4 cartes de Villageois",
        "➢ 2 loups\n● Voyante\no\tSorcière\n▪️ 4 villageois",
        "1/ 2 loups\n2/ Voyante\n3°) Sorcière\n4. 4 villageois",
        "1.\tLoup x2\n2.\tVoyante\n3.\tSorcière\n4.\tVillageois x4",
        "Pour 8 joueurs : 2 LG, 1 vovo, 1 soso, 4 SV",
        "Camp des Loups-Garous (2)\n2 LG\nCamp du village (6)\nVoyante\nSorcière\n4 SV",
        "Loups :\n2 Loups-Garous\nVillage :\nVoyante\nSorcière\n4 Villageois\nTotal : 8 cartes",
        "Rôle;Nombre\nLoup-Garou;2\nVoyante;1\nSorcière;1\nVillageois;4",
        "Nombre de cartes;Nom;Camp\n2;LG;Loups\n1;Voyante;Village\n1;Soso;Village\n4;SV;Village",
        "N°;Personnage;Qté\n1;Loup-Garou;2\n2;Voyante;1\n3;Sorcière;1\n4;Villageois;4",
        "Role;Nombre\nWerewolf;2\nSeer;1\nWitch;1\nVillager;4",
        "deux Werewolves, Seer, Witch, quatre Villagers",
        '{"Loups-Garous": 2, "la Voyante": 1, "Soso": 1, "simple villageois": 4}',
        SPANISH,
        "dos lobos, una vidente, una bruja y cuatro aldeanos",
        "¡Hay 2 hombre lobos, la vidente y la bruja más 4 campesinos!",
        "los dos lobizones, el vidente, la bruja y los 4 pueblerinos",
        "Lobos: dos\nVidente: una\nBruja: 1\nAldeano/a: 4",
        "-2 lobos\n-1 vidente\n-1 bruja\n-4 aldeanas comunes",
        "1.- Lobo x2\n2.- Vidente\n3.-Bruja\n4.- Aldeano x4",
        "a) 2 lobos\nb) Vidente\nc) Bruja\nd) 4 aldeanos",
        "2 cartas de Hombre Lobo, 1 carta de la Vidente, 1 carta de Bruja, 4 cartas del Aldeano",
        "Bando de los lobos:\n2 lobos\nPersonajes especiales:\nVidente\nBruja\nAldea:\n4 aldeanos",
        SPANISH + "Total: 8 jugadores",
        "Nombre;Cantidad\nHombre Lobo;2\nVidente;1\nBruja;1\nAldeano;4",
        "Nombre del rol;Nº de cartas\nLobo;2\nVidente;1\nBruja;1\nAldeano;4\nTotal;8",
        "Nº;Personaje;Cant.\n1;Lobo;2\n2;Vidente;1\n3;Bruja;1\n4;Aldeano;4",
        "Nombre;Count\nWerewolf;2\nSeer;1\nWitch;1\nVillager;4",
        "Nombre\nLobo\nLobo\nVidente\nBruja\n" + "Aldeano\n" * 4,
        "2 Hombres Lobo, 1 Voyante, eine Hexe, four Villagers",
    ],
)
def test_an_ordinary_list_gives_the_clean_deck(text):
    assert (deck(text), warnings(text)) == (DECK, [])


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("box-in-french.txt", "Les Loups-Garous de Thiercelieux"),
        ("box-in-spanish.txt", "Los Hombres Lobo de Castronegro"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_boxs_contents(file, name, encoding):
    read = read_deck((WRITTEN / file).read_text(encoding="utf-8").encode(encoding))
    singles = dict.fromkeys(
        ["seer", "thief", "hunter", "cupid", "witch", "little_girl", "mayor"], 1
    )
    assert (read.name, read.recipe.deck) == (name, singles | {"werewolf": 4, "villager": 13})
    (warning,) = read.warnings  # the box's Captain is elected, and our Mayor is dealt
    assert warning.facts["card"] == "werewolf.role.mayor.name"


@pytest.mark.parametrize(
    ("title", "cards"),
    [
        ("Partie de 8 à 12 joueurs", FRENCH),
        ("Partie de 6 a 12 joueurs", FRENCH),
        ("Pour 8 ou 9 joueurs", FRENCH),
        ("À partir de 10 ans", FRENCH),
        ("Nombre de joueurs : 8", FRENCH),
        ("Une soirée entre amis", FRENCH),
        ("Soirée Loup-Garou", FRENCH),
        ("Partie du samedi", FRENCH),
        ("Les Loups-Garous", FRENCH),
        ("Para 8 jugadores", SPANISH),
        ("Para ocho jugadores", SPANISH),
        ("De 8 a 12 jugadores", SPANISH),
        ("A partir de 10 años", SPANISH),
        ("Partida del viernes", SPANISH),
        ("Noche de lobos", SPANISH),
        ("Hombres Lobo", SPANISH),
    ],
)
def test_a_plain_title_draws_no_warning(title, cards):
    file = read_deck(f"{title}\n{cards}".encode())
    assert (file.name, file.recipe.deck, file.warnings) == (title, DECK, ())


@pytest.mark.parametrize(
    ("text", "role", "count"),
    [
        ("sept villageois", "villager", 7),
        ("seize villageois", "villager", 16),
        ("dix-sept villageois", "villager", 17),
        ("dix sept villageois", "villager", 17),
        ("sept Vampires", "vampire", 7),
        ("once aldeanos", "villager", 11),
        ("dieciseis aldeanos", "villager", 16),
        ("uno cazador", "hunter", 1),
        ("2 Joueurs de flûte", "piper", 2),
        ("l'Ancien", "elder", 1),
        ("l’Idiot du village", "village_idiot", 1),
        ("Idiot", "village_idiot", 1),
        ("1 carte de l’Enfant sauvage", "wild_child", 1),
        ("2 petite filles", "little_girl", 2),
        ("Grand Coeur", "martyr", 1),
        ("Protectrice", "protector", 1),
        ("Chivo Expiatorio", "scapegoat", 1),
        ("el Tonto", "village_idiot", 1),
        ("Científica Loca", "mad_scientist", 1),
    ],
)
def test_a_card_on_the_first_line(text, role, count):
    text += "\n2 loups\n1 bruja"
    assert (deck(text), warnings(text)) == ({role: count, "werewolf": 2, "witch": 1}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Deux Salles\nPrésidente\nPoseuse de bombe\n2 bleus\n2 rouges\n"
        "Espionne bleue\nEspion (rouge)",
        "Two Rooms and a Boom\nÉquipe bleue : Président, Espion, 2 bleus\n"
        "Équipe rouge : Terroriste, Espionne, 2 rouges",
        "Dos Salas y una Bomba\nEquipo azul: Presidenta, Espía, 2 azules\n"
        "Equipo rojo: Dinamitera, Espía, 2 rojos",
        "Dos Salas, 8 jugadores\nPresidente, Bombardero, Espía Roja, Espía Azul, "
        "2 del equipo azul, 2 miembros del equipo rojo",
    ],
)
def test_two_rooms(text):
    singles = dict.fromkeys(["president", "bomber", "blue_spy", "red_spy"], 1)
    assert (deck(text), warnings(text)) == (singles | {"blue_team": 2, "red_team": 2}, [])


@pytest.mark.parametrize(
    ("game", "shared"), [("one_night", "2 Masons\nSeer"), ("two_rooms", "2 Doctors\nCupid")]
)
@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_a_games_name_on_our_screens_is_its_title(game, shared, language):
    (title,) = own_words(language)[f"{game}.name"]
    assert read_deck(f"{title}\n{shared}".encode()).game == game


@pytest.mark.parametrize(
    "text", [f"Une Nuit pour 5 joueurs\n{FRENCH}", f"Una noche para 5 jugadores\n{SPANISH}"]
)
def test_a_title_with_its_players_decides_the_game(text):
    file = read_deck(text.encode())
    assert (file.game, file.recipe.deck, file.warnings) == ("one_night", DECK, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Para 10 jugadores\n" + SPANISH, "for 10, but the cards below it add up to 8."),
        ("Ange\n" + FRENCH, "Line 1, “Ange”, was read as the deck's name"),
        (FRENCH + "Maître du jeu", "“Maître du jeu” (line 5) is no player's role"),
        (FRENCH + "Sorcier", "Here it is Sorcerer, whose team is Wolves."),
        (SPANISH + "Brujo", "“Brujo” (line 5) means different things"),
        ("1- Loup\n2- Voyante\n3- Sorcière\n4- Villageois", "If they only number the lines"),
    ],
)
def test_a_doubtful_line_is_named(text, expected):
    (warning,) = warnings(text)
    assert expected in warning
    assert len({warnings(text, language)[0] for language in languages()}) == len(languages())


def test_a_sorcier_among_the_wolves_is_ours():
    assert warnings("Loups : 2 LG, Sorcier\nVillage : Voyante, 4 SV") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 loups, des villageois", "how many of “des villageois”"),
        ("2 loups et le reste en villageois", "how many of “le reste en villageois”"),
        ("4 loups dont 1 loup blanc", "no card called “loups dont”"),
        ("dos lobos y el resto aldeanos", "how many of “el resto aldeanos”"),
        ("Hombres Lobo\nVidente\n4 Aldeanos", "how many of “Hombres Lobo”"),
        ("Loups-Garous\n2 LG\nVillageois\nVoyante\n4 SV", "how many of “Loups-Garous”"),
        ("2 lobos\nProtectoras", "how many of “Protectoras”"),
        ("Loup-Garou\n" + FRENCH, "could be a title or one more card"),
        ("Trois Frères\n" + FRENCH, "no card called “Frères” (line 1)"),
        ("Voyamte\n" + FRENCH, "the nearest is Voyante."),
        (FRENCH + "Total : 9 cartes", "a total of 9, but the cards add up to 8"),
        ("Presidente, Dinamitero, Negociadora", "could be Negociador Azul or Negociador Rojo"),
        ("2 Wolves, Juggler", "no card called “Juggler” (line 1)."),
        ("2 Wolves, code", "no card called “code” (line 1)."),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(text, expected):
    assert expected in message(text)


@pytest.mark.parametrize(
    "title", ["Sept 12th", "Seize the day", "Once upon a time", "Dos and don'ts", "code", "Chosen"]
)
def test_another_languages_word_does_not_count_in_an_english_list(title):
    file = read_deck(f"{title}\n{ENGLISH}".encode())
    assert (file.name, file.recipe.deck) == (title, DECK)


def test_an_english_sheet_may_number_its_cards():
    assert deck("No.,Role,Count\n7,Wolf,2\n3,Seer,1\n9,Witch,1\n5,Villager,4") == DECK


def test_an_english_idiot_is_not_the_french_one():
    assert deck(ENGLISH + "Idiot") == DECK | {"idiotic_villager": 1}


@pytest.mark.parametrize("language", languages())
def test_a_languages_aliases_hold_in_its_own_lists(language):
    words = Vocabulary(tuple(dict.fromkeys([language, "en"])))
    for key, aliases in own_words(language).items():
        if key.startswith(("decks.alias.", "decks.akin.")):
            _, _, game, role, form = key.split(".")
            assert role in GAMES[game].roles and form in ("name", "plural"), key
            assert {built_in(game, (), words).find(name) for name in aliases} == {role}, key


def test_a_language_of_a_few_lines_is_read_and_spoils_no_other(request):
    own = {
        "decks.alias.werewolf.werewolf.name": ("Varulv", "Cop"),
        "decks.read.numbers": ("nul", "en", "to"),
        "decks.read.joints": ("og", "(samt"),
        "decks.read.players": ("spillere", "[", "*"),
        "decks.read.spans": ("til+",),
    }
    request.addfinalizer(lambda: add_languages({}))
    add_languages({"da": lambda: own})
    assert deck("3 spillere\nto varulv og en Seer") == {"werewolf": 2, "seer": 1}
    assert deck("To be decided\n2 Goons\nCop") == {"werewolf": 2, "seer": 1}


def test_importing_reads_no_language_and_a_ready_deck_no_other():
    script = """
import pkgutil, narration.catalogue as words, app.village.options, app.village.decks as decks
words.languages.cache_clear()
for module in pkgutil.walk_packages(decks.__path__, "app.village.decks."):
    __import__(module.name)
assert words.languages.cache_info().misses == words.own_words.cache_info().misses == 0
decks.ready.ready_decks("en")
assert words.own_words.cache_info().misses <= 1
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
