"""Runs the agenda, and takes the commands that move it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.games.core import (
    HOST,
    NO_ONE,
    Advance,
    Answer,
    Command,
    End,
    Equip,
    ErrorCode,
    Refusal,
    Remove,
    check_answer,
)
from app.games.werewolf.asking import asides, asks, posthumous, prompts, stand_ins
from app.games.werewolf.flow import day, night, opening, telling, turns, voting
from app.games.werewolf.hooks import Occasion
from app.games.werewolf.role import power_of
from app.games.werewolf.rules import ballots, deaths, victory
from app.games.werewolf.rules.victory import Win, finish
from app.games.werewolf.state import Ask, Death, Step
from app.games.werewolf.table import Table
from app.games.werewolf.terms import HOST_KILL, LEFT, LESSON, NIGHT, VOTE, YES

SPEECHES = ("verdict", "close_last_words")  # what closes a scene in which one player has the floor
TRIAL_STEPS = (*SPEECHES, "close_verdict")


def take(t: Table, command: Command) -> None:
    state = t.state
    if state.result:
        raise Refusal(ErrorCode.GAME_OVER)
    if isinstance(command, Answer):
        _answer(t, command)
    elif isinstance(command, Advance):
        if state.phase == NIGHT:
            state.night_elapsed += command.elapsed
        if state.scene.close:
            t.then(state.scene.close)
        _run(t)
    elif isinstance(command, Remove | End) and victory.is_decided(state):
        victory.show_cards(t)
    elif isinstance(command, Remove):
        _remove(t, command)
    elif isinstance(command, End):
        finish(t, Win(command.code, command.code.lower()))
    elif isinstance(command, Equip):
        state.narrated, state.phoneless = command.narrated, command.phoneless
    else:
        state.options = state.options | command.options


def _run(t: Table) -> None:
    """Runs steps until one opens a beat."""
    state = t.state
    beat = state.scene.beat.id
    while state.scene.beat.id == beat:
        step, state.agenda = state.agenda[0], state.agenda[1:]
        STEPS[step.name](t, step)
    review(t)


def review(t: Table) -> None:
    """Works out whether anyone is still awaited."""
    state = t.state
    scene = state.scene
    closing = state.closing
    if closing == "close_vote" and t.options["voting"] == "majority":
        locked = ballots.has_majority(t)
        if locked != scene.locked:
            state.scene = replace(scene, locked=locked)
        # Sealed ballots cannot be talked into a majority, so there is nothing to wait for.
        asks.set_settled(state, locked or not (asks.unanswered(state) if t.sealed else scene.asks))
    elif closing in SPEECHES:
        asks.set_settled(state, all(asks.answers_to(state, ask) for ask in scene.asks))
    elif not state.result:
        asks.set_settled(state, asks.all_answered(state))


def _answer(t: Table, answer: Answer) -> None:
    state, seat = t.state, answer.seat
    known = seat in state.players or seat == HOST
    ask = prompts.open_to(t, seat).get(answer.prompt) if known else None
    if ask is None:
        raise Refusal(ErrorCode.STALE_PROMPT)
    targets = stand_ins.as_names(ask, tuple(answer.targets))
    check_answer(prompts.as_prompt(t, answer.prompt, ask, seat), replace(answer, targets=targets))
    if ask.verb == asides.PREDICT:
        asides.predict(t, ask, targets)
    elif ask.verb == asides.FORECAST:
        asides.forecast(t, seat, targets)
    elif ask.verb == asides.SKIP:
        _skip(t)
    elif ask.verb == asides.DRAW:
        state.calm_since = state.round - 1
        if targets == (YES,):
            finish(t, Win("DRAW", "draw"))
    elif ask.optional and ask.instant:
        _press(t, ask, seat, targets)
    else:
        state.answers = {**state.answers, answer.prompt: targets}
        _record(t, ask, seat, targets)
    if not state.result and (t.said or (state.dying and state.scene.open_floor)):
        telling.at_once(t)
        _interrupt(t)
    else:
        review(t)


def _skip(t: Table) -> None:
    if t.state.closing == LESSON:
        opening.skip_introduction(t)
        _run(t)
    else:
        victory.end_practice(t)


def _record(t: Table, ask: Ask, seat: str, targets: tuple[str, ...]) -> None:
    state = t.state
    if ask.instant:
        power_of(t, ask.power).resolve(t, {seat: targets})
    elif ask.verb == VOTE:
        if NO_ONE in targets and len(targets) > 1:
            raise Refusal(ErrorCode.NONE_WITH_OTHERS)
        votes = state.votes | {seat: tuple(t.in_order(targets)) if targets[1:] else targets}
        state.votes = {voter: votes[voter] for voter in state.seats if votes.get(voter)}
        if t.sealed:
            return
        talking = state.scene.beat.mood != "vote"
        if talking and 2 * len(state.votes) >= len(ballots.unbanned(t)):  # it turns into a vote
            state.scene = replace(state.scene, beat=replace(state.scene.beat, mood="vote"))
        t.reach(Occasion.BALLOT)
    elif ask.verb == "verdict":
        given = state.verdicts | {seat: targets[0] if targets else ""}
        state.verdicts = {voter: given[voter] for voter in state.seats if given.get(voter)}


def _press(t: Table, ask: Ask, seat: str, targets: tuple[str, ...]) -> None:
    power = power_of(t, ask.power)
    if targets and seat != HOST:
        t.remember(seat, f"{power.id}.round", t.state.round)
    power.resolve(t, {seat: targets})
    deaths.turn_survivors(t)


def _remove(t: Table, command: Remove) -> None:
    state, seat = t.state, command.seat
    if seat not in state.players:
        raise Refusal(ErrorCode.UNKNOWN_SEAT)
    if seat not in state.living:
        posthumous.excuse(t, seat)
        review(t)
        return
    # Deaths that are due stay secret until their own beat.
    due = state.dying
    state.dying = (Death(seat, LEFT if command.left else HOST_KILL),)
    telling.at_once(t)
    state.dying = tuple(death for death in due if death.seat in state.living)
    _interrupt(t)


def _interrupt(t: Table) -> None:
    t.state.suspended += (t.state.scene,)
    t.then(deaths.SETTLE, Step("resume"))
    _run(t)


def resume(t: Table, _: Step) -> None:
    """Takes up the scene that was interrupted, with its prompts and its clock."""
    state = t.state
    scene, state.suspended = state.suspended[-1], state.suspended[:-1]
    if scene.close and scene.close.name in TRIAL_STEPS and state.subject not in t.living:
        t.say("trial_void")
        t.play()
        return
    gone = [death.seat for death in state.deaths[scene.deaths :]]
    scene = asks.without_the_gone(t, scene, gone)
    again = scene.again
    if gone and t.sealed and scene.close and scene.close.name == "close_vote":
        # To ask only those whose ballot is void would show whom they had named.
        state.votes, state.answers = {}, {}
        again = (t.line("vote_restarts"),)
        scene = replace(scene, deaths=len(state.deaths))
    signals: dict[str, Any] = {"sign": "", "reveals": False, **t.signals}
    say = (*t.said, *again)
    beat = replace(scene.beat, id=state.scene.beat.id + 1, say=say, **signals)
    state.scene = replace(scene, beat=beat)
    t.said, t.signals = [], {}


def _nothing(t: Table, step: Step) -> None:
    """Its name alone tells what kind of scene it closes."""


# The keys are stored, so they are file format.
STEPS: dict[str, Callable[[Table, Step], None]] = {
    "basics": opening.basics,
    "lesson": opening.lesson,
    "close_lesson": _nothing,
    "evening": night.evening,
    "nightfall": night.nightfall,
    "nightfall_with_news": night.nightfall_with_news,
    "plan_night": night.plan_night,
    "call": night.call,
    "sleep": night.sleep,
    "wave": night.wave,
    "notice": night.notice,
    "resolve": night.resolve,
    "summon": turns.summon,
    "rescue": turns.rescue,
    "last_act": turns.last_act,
    "close_turn": turns.close_turn,
    "dawn": day.dawn,
    "daybreak": day.daybreak,
    "morning_news": day.morning_news,
    "sunrise": day.sunrise,
    "day": day.day,
    "talk": day.talk,
    "close_talk": _nothing,
    "vote": voting.vote,
    "close_vote": voting.close_vote,
    "ballots_seen": voting.ballots_seen,
    "count_vote": voting.count_vote,
    "verdict": voting.verdict,
    "close_verdict": voting.close_verdict,
    "count_verdict": voting.count_verdict,
    "vote_again": day.vote_again,
    "dusk": day.dusk,
    "announce": telling.announce,
    "last_words": telling.last_words,
    "close_last_words": _nothing,
    "name_dead": telling.name_dead,
    "turn_card": telling.turn_card,
    "settle": deaths.settle,
    "name_winners": victory.name_winners,
    "show_cards": victory.show_cards,
    "resume": resume,
}
