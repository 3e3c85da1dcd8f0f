"""What real games say, for the narration tests."""

from dataclasses import replace
from functools import cache

from app.games.core import Advance, End, Phrase, Recipe
from app.games.registry import GAMES
from app.games.simulation import setup_for, simulate
from narration.render import Words
from narration.themes import built_in_themes
from tests.support.random_play import RandomGame

THEMES = tuple(built_in_themes())
NAMES = {f"s{number}": f"Name{number}" for number in range(1, 76)}
ONLY_READ = ("decks.alias.", "decks.akin.", "decks.side.", "decks.title.")  # in lists, never shown
TALK = {"talk_seconds": 180, "ballots": "sealed", "tie": "runoff", "last_words_seconds": 20}
HOSTED = (TALK, TALK | {"night": "together", "voting": "plurality", "talk_seconds": 90})


class Listener:
    """A game that notes what each beat says."""

    def __init__(self, game):
        self.game, self.beats, self.reminders = game, {}, []

    def __getattr__(self, name):
        return getattr(self.game, name)

    def start(self, setup):
        return self._note(self.game.start(setup))

    def apply(self, state, command):
        return self._note(self.game.apply(state, command))

    def _note(self, outcome):
        beat = self.game.beat(outcome[0])
        self.beats[beat.id] = beat.say
        if beat.reminder:
            self.reminders.append(beat.reminder)
        return outcome

    @property
    def said(self):
        return [phrase for say in self.beats.values() for phrase in say] + self.reminders


def words_for(game, theme, language="en", names=NAMES):
    return Words(language, game, built_in_themes()[theme], names)


def played(game, players, recipe, number):
    """Bots play. With no recipe, the deck and the options are random."""
    listener = Listener(GAMES[game])
    simulate(listener, players, recipe, "narration", number)
    return listener


def first_evening(game, recipe, **setup):
    """Newcomers who never answer, from the deal until the first day is well over."""
    listener = Listener(GAMES[game])
    plain = setup_for(listener.game, 8, recipe, "first")
    state, _ = listener.start(replace(plain, newcomers=True, new_roles=tuple(plain.deck), **setup))
    for _ in range(40):
        if listener.game.public(state).result:
            break
        state, _ = listener.apply(state, Advance())
    return listener


def _one_night_in_full():
    """Every role's lesson, its call on paper, and what the replay says of it."""
    rules, said = GAMES["one_night"], []
    everyone = Recipe(deck=dict.fromkeys(rules.roles, 1))
    script = rules.script(rules.plan(0, everyone), everyone, 1)
    said += [item for item in script if isinstance(item, Phrase)]
    for number, preset in enumerate(rules.presets):
        recipe = Recipe(preset=preset, options={"night": "together"})
        said += first_evening("one_night", recipe).said
        said += played("one_night", 15, recipe, number).said
    return said


@cache
def phrases_of(game):
    """From bots' games, from random play with a meddling host, and from printed scripts."""
    rules, said = GAMES[game], []
    count = {"werewolf": 30}.get(game, 6)
    for number in range(count // 3):
        listener = Listener(rules)
        table = RandomGame(listener, 6 + number, f"narration/{number}")
        if not table.setup.roles:  # a host's own role has no words in the catalogue
            table.play()
            said += listener.said
    for number in range(count):
        said += played(game, 6 + number % 12, None if number % 5 else Recipe(), number).said
    for code in ("DRAW", "FORCE"):
        listener = Listener(rules)
        listener.apply(listener.start(setup_for(rules, 8, Recipe(), "ended"))[0], End(code))
        said += listener.said
    said += first_evening(game, Recipe()).said
    if game == "werewolf":
        for options in HOSTED:
            said += first_evening(game, Recipe(options=options), practice=True).said
            said += played(game, 8, Recipe(options=options), 0).said
    if game == "one_night":
        said += _one_night_in_full()
    for night in (1, 2, 3):
        script = rules.script(rules.plan(8, Recipe()), Recipe(), night)
        said += [item for item in script if isinstance(item, Phrase)]
    return said
