"""Prompts that stand beside the flow, which never waits for them."""

from app.games.core import HOST, phrase
from app.games.werewolf.power import When
from app.games.werewolf.state import Ask
from app.games.werewolf.table import Table
from app.games.werewolf.terms import AWAY, DEAL, NO, OVER, YES

PREDICT, DRAW = "predict", "draw"
QUIET_ROUNDS = 3


def tag(t: Table) -> str:
    """The start of their ids. A daytime power can be used once in a round."""
    return f"r{t.state.round}"


def of_seat(t: Table, seat: str) -> list[Ask]:
    state = t.state
    if seat not in state.living:
        return _prediction(t, seat)
    if not state.scene.open_floor or state.scene.locked:
        return []
    return [
        ask
        for power in t.role(seat).powers
        if power.when is When.DAY
        and t.recall(seat, f"{power.name}.round") != state.round
        and seat not in t.marked(AWAY)
        and (ask := power.ask(t, seat))
    ]


def of_host(t: Table) -> list[Ask]:
    state = t.state
    asks = []
    if state.scene.open_floor and not state.scene.locked:
        powers = (power for role in t.cast for power in role.powers if power.when is When.HOST)
        asks = [ask for power in powers if power.times(t) and (ask := power.ask(t, HOST))]
    if state.round - state.calm_since > QUIET_ROUNDS and state.phase != OVER:
        text = phrase("werewolf.ask.draw", rounds=state.round - state.calm_since - 1)
        asks.append(Ask((HOST,), DRAW, text, (YES, NO), optional=True, final=True, worded=True))
    return asks


def _prediction(t: Table, seat: str) -> list[Ask]:
    state = t.state
    if state.phase in (DEAL, OVER) or t.options["dead_see_roles"] or not t.living:
        return []
    wolves = sum(count for role, count in state.deck.items() if t.book[role].wolf)
    if not wolves:
        return []
    most = min(wolves, len(t.living))
    text = phrase("werewolf.ask.predict", most=most)
    return [Ask((seat,), PREDICT, text, t.living, most=most, optional=True)]
