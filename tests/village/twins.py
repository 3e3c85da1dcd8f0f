"""Plays a game on a fake clock and writes down everything that some viewers are sent.

Two twins differ only in what those viewers may not know. Nothing here names a role.
"""

from contextlib import suppress
from dataclasses import dataclass

import orjson

from app.games.core import Advance, Answer, Dice, Refusal, Viewer
from app.village import hosting
from app.village.scene import Visitor
from tests.support.party import Party

ANSWER_AFTER = 0.5  # seconds into a beat, which is inside every turn's window
PRIVATE_BY_DAY = ("share_card", "share_colour", "show_card", "show_colour", "reply", "predict")
SHOWS_A_CARD = ("reveal",)


@dataclass(frozen=True)
class Message:
    time: float
    content: object  # a view, or the reply to a guess at somebody else's prompt
    learned: object  # what the rules have told this viewer so far


@dataclass(frozen=True)
class Script:
    """What both twins have in common."""

    seed: str
    settings: dict
    players: int
    me: str  # the seat that is watched
    differ_from: int  # the round from which secret choices differ
    peaceful: bool  # nobody uses a power, so that dawn is the same and the game goes on
    beats: int = 70


class Twin:
    def __init__(self, app, script, name):
        self.app, self.script, self.name = app, script, name
        self.party = Party(app, script.players, **script.settings)
        self.village = app.hall.find(self.party.code)
        app.hall.house.voice.silent = False  # so that lines have addresses
        self.sent, self._revs, self._acted = {}, {}, None

    def deal(self, cards):
        with self.village.change() as draft:
            hosting.start(draft, self.app.hall.house, cards)
        self.party.join("Latecomer")
        self.viewers = {
            "table": Visitor("table"),
            "watcher": Visitor("watcher", self.village.scene.record.members[-1].id),
            "player": Visitor("seat", self.script.me),
        }
        for place in self.village.moment.public.places:
            self.viewers[f"screen {place}"] = Visitor("screen", place=place)
        self.village.listeners.add(self._note)

    def play(self):
        village = self.village
        while village.running and village.scene.record.beats < self.script.beats:
            rest = self.app.tick()
            for member in village.scene.seated:
                village.presence.heard_from(Visitor("seat", member.id))
            self._note()
            if self._acted != village.scene.record.beats and village.running:
                if village.pace.elapsed >= ANSWER_AFTER:
                    self._acted = village.scene.record.beats
                    self._guess()
                    self._everyone_answers()
                    continue
                rest = min(rest, ANSWER_AFTER - village.pace.elapsed)
            elif village.running and village.pace.elapsed > 20 and not village.moment.beat.limit:
                self._host_moves_on()
                continue
            self.app.now += rest + 1e-6
        return self.sent

    def _host_moves_on(self):
        """Some beats wait for ever, as for a room with no leader."""
        with self.village.change() as draft:
            draft.play(Advance())

    def _note(self):
        for name, visitor in self.viewers.items():
            rev, view = self.app.site.views(self.village).view(visitor, "en")
            if rev != self._revs.get(name):
                self._revs[name] = rev
                self._write(name, orjson.loads(view))

    def _write(self, name, content):
        mine = self.village.moment.private(Viewer("seat", self.script.me))
        learned = mine.learned if name == "player" else None
        self.sent.setdefault(name, []).append(Message(round(self.app.now, 2), content, learned))

    def _guess(self):
        """Whether somebody else's prompt exists must not show in the refusal."""
        moment, token = self.village.moment, self.party.tokens[self.script.me]
        if moment.public.phase != "night":
            return
        others = [p for p in moment.private(Viewer("narrator")).prompts if p.seat != self.script.me]
        prompt, verb = (f"1-{others[0].id}", others[0].verb) if others else ("1-nothing", "bite")
        body = {"prompt": prompt, "targets": ["s1"]}
        self._write("player", self.app.request("POST", f"/g/a/{verb}", token, body))

    def _everyone_answers(self):
        done, beat = set(), self.village.scene.record.beats
        for _ in range(4):
            for seat in self.party.tokens:
                moment = self.village.moment
                if self.village.scene.record.beats != beat:
                    return
                for prompt in moment.private(Viewer("seat", seat)).prompts:
                    if prompt.id not in done and (answer := self._answer(moment, prompt)):
                        with suppress(Refusal), self.village.change() as draft:
                            draft.play(answer)
                    done.add(prompt.id)

    def _answer(self, moment, prompt):
        script, public = self.script, moment.public
        secret = public.phase == "night" or prompt.covered or prompt.verb in PRIVATE_BY_DAY
        mine = prompt.seat == script.me
        differs = secret and not mine and public.round >= script.differ_from
        # Teammates roll the same dice, so a pack agrees.
        labels = (moment.beat.id, prompt.verb, "" if public.phase == "night" else prompt.seat)
        dice = Dice(script.seed, self.name if differs else "", *labels)
        if prompt.typed or prompt.verb in SHOWS_A_CARD:
            return None
        if prompt.optional and (prompt.covered or (mine and secret) or dice.random() < 0.7):
            return None
        choices = [c.id for c in prompt.choices if not (secret and c.id == script.me)]
        if (secret and script.peaceful and prompt.may_pass) or len(choices) < prompt.min:
            return Answer(prompt.seat, prompt.id)
        return Answer(prompt.seat, prompt.id, tuple(dice.sample(choices, prompt.min)))


def agreement(one, other):
    """How many messages were identical. Fails unless the first that differs is news for all.

    News is what the narrator says with everyone's eyes open, the final reveal, or what the rules
    tell this player. It must come at the same instant in both games.
    """
    for number, (a, b) in enumerate(zip(one, other, strict=False)):
        if a.learned != b.learned:
            return number
        if a == b:
            continue
        assert a.time == b.time, (a, b)
        assert isinstance(a.content, dict), (a, b)
        assert isinstance(b.content, dict), (a, b)
        ended = a.content["result"] and b.content["result"]
        said_aloud = ended or a.content["line"] != b.content["line"]
        eyes_open = "night" not in (a.content["phase"], b.content["phase"]) or any(
            before.content["phase"] != "night" for before in one[number - 1 : number]
        )
        differences = {k: (v, b.content[k]) for k, v in a.content.items() if v != b.content[k]}
        assert said_aloud and eyes_open, differences
        return number
    assert len(one) == len(other)
    return len(one)
