"""Bots play whole games with no clock. Each game follows from the seed and its own number."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from app.games.core import (
    HOST,
    Advance,
    Dice,
    End,
    Game,
    Recipe,
    Refusal,
    Result,
    Setup,
    Viewer,
)

MOST_TURNS = 12  # of each bot in one beat: the stand-in for a deadline
STALEMATE = 20  # rounds without a death, after which a game is called a draw
NARRATOR = Viewer("narrator")


def setup_for(game: Game[Any], players: int, recipe: Recipe, seed: str) -> Setup:
    """Refuses a recipe that cannot start with this many players."""
    plan = game.plan(players, recipe)
    if plan.problem:
        raise plan.problem
    seats = tuple(f"s{number}" for number in range(1, players + 1))
    return Setup(seats, plan.deck, plan.options, seed, recipe.roles)


def simulate(game: Game[Any], players: int, recipe: Recipe | None, seed: str) -> Iterator[Result]:
    """One result after another, without end. With no recipe, each game draws its own."""
    for number in count():
        dice = Dice(seed, "bots", number)
        chosen = recipe or game.random_recipe(players, dice)
        yield play(game, setup_for(game, players, chosen, f"{seed}/{number}"), dice)


def play(game: Game[Any], setup: Setup, dice: Dice) -> Result:
    state, _ = game.start(setup)
    living, last_death = len(setup.seats), 0
    while True:
        beat = game.beat(state)
        if beat.asks:
            state = _take_turns(game, state, beat.id, dice)
        public = game.public(state)
        if public.result:
            return public.result
        if (alive := sum(seat.alive for seat in public.seats)) != living:
            living, last_death = alive, public.round
        if public.round - last_death > STALEMATE:
            state, _ = game.apply(state, End("DRAW"))
        elif game.beat(state).id == beat.id:
            state, _ = game.apply(state, Advance())


def _take_turns(game: Game[Any], state: Any, beat: int, dice: Dice) -> Any:
    """Asks the bots in a random order until all are content, or the beat is over."""
    for _ in range(MOST_TURNS):
        before = state
        prompts = game.private(state, NARRATOR).prompts
        seats = list(dict.fromkeys(prompt.seat for prompt in prompts if prompt.seat != HOST))
        dice.shuffle(seats)
        public = None
        for seat in seats:
            public = public or game.public(state)
            answer = game.bot(seat, public, game.private(state, Viewer("seat", seat)), dice, ())
            if answer is None:
                continue
            try:
                state, _events = game.apply(state, answer)
            except Refusal:
                continue  # like a person, a bot may try what turns out not to be allowed
            if game.beat(state).id != beat:
                return state
            public = None
        if state is before:
            break
    return state
