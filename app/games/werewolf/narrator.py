"""The view of a person who narrates: every secret, and what to do."""

from collections.abc import Iterator

from app.games.core import Known, Phrase, PrivateView, encode, phrase
from app.games.werewolf import asks
from app.games.werewolf.prompts import prompts_of
from app.games.werewolf.table import Table
from app.games.werewolf.terms import NIGHT, READY, SUSPECT
from app.games.werewolf.view import badge


def narrator_view(t: Table) -> PrivateView:
    state = t.state
    return PrivateView(
        known={s: Known(t.role(s).id, tuple(map(badge, _marks(t, s)))) for s in state.seats},
        prompts=tuple(prompt for seat in state.seats for prompt in prompts_of(t, seat)),
        directions=(*_directions(t), *state.rulings),
    )


def _marks(t: Table, seat: str) -> list[str]:
    state = t.state
    kinds = [mark.kind for mark in state.marks if mark.seat == seat]
    kinds += [
        "blessed" if held.charm else "shielded" for held in state.shields if held.seat == seat
    ]
    kinds += ["attacked" for hit in state.hits if hit.target == seat]
    kinds += ["dying" for death in state.dying if death.seat == seat]
    kinds += [
        tie.badge
        for ties in state.ties.values()
        for tie in ties
        if tie.seat == seat and not tie.badge.startswith("seen_")
    ]
    return list(dict.fromkeys(kinds))


def _directions(t: Table) -> Iterator[Phrase]:
    state = t.state
    scene, beat = state.scene, state.scene.beat
    asked = [ask for ask in scene.asks if ask.power]
    seconds = max(round(beat.at_least), 5)
    if beat.call and scene.awake:
        yield _direction("awake", seats=list(scene.awake), role=beat.call)
    elif beat.call:
        yield _direction("pretend", role=beat.call, seconds=seconds)
    elif scene.close and scene.close.powers and not asked and not t.together:
        yield _direction("pretend_open", seconds=seconds)
    elif scene.awake and state.phase == NIGHT and not t.together:
        yield _direction("walk")
    for ask in asked:
        answers = asks.answers_to(state, ask)
        for seat in ask.seats:
            if seat not in answers:
                yield _direction("asks", seat=seat, text=encode(ask.text))
            elif not answers[seat]:
                yield _direction("passed", seat=seat)
            else:
                key = "said" if ask.worded else "picked"
                yield _direction(key, seat=seat, picks=list(answers[seat]))
    readers = {s for ask in scene.asks if ask.verb == READY or ask.instant for s in ask.seats}
    for seat in t.in_order(readers.intersection(scene.awake)):
        if news := asks.news(t, seat):
            yield _direction("signal", seat=seat, text=encode(news))
    if any(ask.verb == SUSPECT and not ask.optional for ask in scene.asks):
        yield _direction("cover")
    if scene.open_floor and scene.close and scene.close.name != "verdict":
        yield _direction("hands")


def _direction(key: str, /, **facts: object) -> Phrase:
    return phrase(f"werewolf.direction.{key}", **facts)
