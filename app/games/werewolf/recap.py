"""What really happened, night by night. It reads events alone: see `events`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from app.games.core import Event, Phrase, phrase
from app.games.core.recap import (
    MOST_AWARDS,
    Award,
    Chapter,
    Entry,
    Group,
    Hunches,
    Part,
    Picture,
    Recap,
    Score,
    award,
)
from app.games.werewolf import events as kinds
from app.games.werewolf.roles import ROLES
from app.games.werewolf.terms import KILL, NO_ONE, OWN, REMOVALS, SPARE, TEAMS, WOLF

WORDS = "recap.werewolf"
DEATHS = (
    kinds.KILLED_BY_WOLF,
    kinds.KILLED_BY_VOTE,
    kinds.KILLED_BY_ABILITY,
    kinds.KILLED_BY_HOST,
)
OPENINGS = {
    kinds.GAME_START: ("deal", "card"),
    kinds.NIGHTTIME: ("night", "moon"),
    kinds.DAYTIME: ("day", "sun"),
}
EPILOGUE_LINES = 2


@dataclass(frozen=True, slots=True)
class Moment:
    """An event, and how things stood as it happened."""

    event: Event
    period: str  # deal, night (with its dawn) or day (with its dusk)
    roles: dict[str, str]
    teams: dict[str, str]
    wolves: frozenset[str]
    living: tuple[str, ...]

    def hunts_wolves(self, seat: str | None) -> bool:
        return seat is not None and seat not in self.wolves and self.teams[seat] != WOLF


Story = Sequence[Moment]


def recap(events: Sequence[Event]) -> Recap:
    story, end = list(_moments(events)), events[-1].data
    cast = tuple(_cast(story))
    alone = any(part.won for part in cast if part.team == OWN)
    victors = [team for team in TEAMS if team in end["sides"] or (team == OWN and alone)]
    hunches = tuple(kind for kind in (_suspicions(story), _predictions(story)) if kind.scores)
    awards = tuple(islice(_awards(story), MOST_AWARDS))
    epilogue = () if end["code"] == "FORCE" else tuple(islice(_epilogue(story), EPILOGUE_LINES))
    return Recap(cast, tuple(victors), tuple(_chapters(story)), hunches, awards, epilogue)


def _moments(events: Sequence[Event]) -> Iterator[Moment]:
    start, last_wolves = events[0].data, events[-1].data["wolves"]
    roles, teams = start["roles"], start["teams"]
    now = Moment(events[0], "", roles, teams, frozenset(start["wolves"]), tuple(roles))
    wolfish = {role for seat, role in events[-1].data["roles"].items() if seat in last_wolves}
    wolfish |= {roles[seat] for seat in start["wolves"]}
    for event in events:
        period = OPENINGS[event.kind][0] if event.kind in OPENINGS else now.period
        now = replace(now, event=event, period=period)
        yield now
        if event.kind in DEATHS:
            now = replace(now, living=tuple(s for s in now.living if s not in event.targets))
        elif event.kind == kinds.TURNED:
            (seat,), role = event.targets, event.data["role"]
            now = replace(
                now,
                roles=now.roles | {seat: role},
                teams=now.teams | {seat: event.data["team"]},
                wolves=now.wolves | {seat} if role in wolfish else now.wolves - {seat},
            )


def _of(story: Story, *wanted: str) -> list[Moment]:
    return [moment for moment in story if moment.event.kind in wanted]


def _cast(story: Story) -> Iterator[Part]:
    end = story[-1].event.data
    deaths = {moment.event.targets[0]: moment for moment in _of(story, *DEATHS)}
    for seat, role in end["roles"].items():
        fate = phrase(f"{WORDS}.fate.alive")
        if death := deaths.get(seat):
            when = {"round": death.event.round, "period": death.period}
            fate = phrase(f"{WORDS}.fate.{death.event.kind}", **when)
        dealt, won = story[0].roles[seat], seat in end["winners"]
        yield Part(seat, role, end["teams"][seat], dealt, won, seat in end["living"], fate)


def _chapters(story: Story) -> Iterator[Chapter]:
    starts = [index for index, moment in enumerate(story) if moment.event.kind in OPENINGS]
    for start, stop in zip(starts, [*starts[1:], len(story)], strict=True):
        first, told = story[start], story[start:stop]
        period, emblem = OPENINGS[first.event.kind]
        entries = tuple(entry for moment in told for entry in _entries(moment, told))
        if not entries and first.event.kind == kinds.GAME_START:
            continue
        finished = stop < len(story)
        if finished and first.event.kind == kinds.NIGHTTIME and not _of(told, *DEATHS):
            entries += (Entry(phrase(f"{WORDS}.quiet_night"), "sun"),)
        yield Chapter(
            phrase(f"{WORDS}.{period}", round=first.event.round),
            emblem,
            first.event.round if start else 0,
            entries or (Entry(phrase(f"{WORDS}.uneventful")),),
            tuple(_pictures(told)),
            first.roles,
            first.teams,
        )


def _entries(moment: Moment, chapter: Story) -> Iterator[Entry]:
    event = moment.event
    data, seat = event.data, next(iter(event.targets), None)
    facts = {"seat": seat, "by": event.actor}
    if event.kind == kinds.ACTION:
        if (event.actor or "picks" in data) and (data["chosen"] or data["result"]):
            yield _action(moment)
    elif event.kind == kinds.SAVED:
        how = "by" if event.actor else "nature" if data["source"] in ROLES else "unharmed"
        how = "self" if event.actor == seat else how
        text = phrase(f"{WORDS}.saved.{how}", role=data["source"], cause=data["cause"], **facts)
        yield Entry(text, "shield", tone="help")
    elif event.kind == kinds.INFLICTED:
        if not any(other.event.targets == (seat,) for other in _of(chapter, *DEATHS, kinds.TURNED)):
            yield Entry(phrase(f"{WORDS}.wounded", **facts), "dagger")
    elif event.kind in DEATHS:
        text = phrase(f"{WORDS}.died.{data['cause']}", role=data["role"], **facts)
        yield Entry(text, "grave", tone="harm")
    elif event.kind == kinds.TURNED:
        how = "joined" if data["was"] == data["role"] else "turned"
        yield Entry(Phrase(f"{WORDS}.{how}", data | facts), role=data["role"])
    elif event.kind == kinds.LYNCH_VOTE:
        how = "tied" if event.targets[1:] else "led" if seat else "nobody"
        yield Entry(phrase(f"{WORDS}.vote.{how}", seats=list(event.targets)), "ballot")
    elif event.kind == kinds.VERDICT and not data["guilty"] and seat:
        yield Entry(phrase(f"{WORDS}.vote.spared", role=moment.roles[seat], **facts), "shield")


def _action(moment: Moment) -> Entry:
    event, data = moment.event, moment.event.data
    role, result, chosen = data["role"], data["result"], data["chosen"]
    picks = data.get("picks", {event.actor: chosen})
    actors = [seat for seat, picked in picks.items() if picked == chosen]
    redirected = bool(event.targets) and list(event.targets) != chosen
    facts = {"actors": actors, "role": role, "seats": chosen if event.targets else []}
    key = f"{WORDS}.action.{data['verb']}.{role}" if actors else f"{WORDS}.unclaimed"
    notes = []
    if data["blocked"]:
        notes.append(phrase(f"{WORDS}.blocked"))
    elif redirected:
        notes.append(phrase(f"{WORDS}.redirected", seats=list(event.targets)))
    if result and not data["blocked"]:
        named = result in ROLES or result in moment.roles.values()
        notes.append(phrase(f"{WORDS}.saw.{'a_role' if named else result}", role=result))
    text = Phrase(key, facts | {"word": "" if event.targets else " ".join(chosen)})
    return Entry(text, role=role, notes=tuple(notes))


def _pictures(chapter: Story) -> Iterator[Picture]:
    """One for each vote, with the verdict that followed it."""
    polls = _of(chapter, kinds.LYNCH_VOTE, kinds.VERDICT)
    for moment, following in zip(polls, [*polls[1:], None], strict=False):
        if moment.event.kind != kinds.LYNCH_VOTE:
            continue
        data, leaders = moment.event.data, moment.event.targets
        links = [(voter, choice) for voter, ballot in data["ballots"].items() for choice in ballot]
        groups = [
            Group(
                phrase(f"{WORDS}.vote.for", seat=None if choice == NO_ONE else choice, count=count),
                tuple(voter for voter, chosen in links if chosen == choice),
                marked=choice in leaders,
            )
            for choice, count in Counter(data["tally"]).most_common()
        ]
        if following and following.event.kind == kinds.VERDICT:
            groups += _jury(following.event)
        arrows = tuple(link for link in links if link[1] in moment.living)
        if groups:
            title = phrase(f"{WORDS}.vote.title")
            yield Picture(title, moment.living, arrows, tuple(groups), True, leaders)


def _jury(trial: Event) -> Iterator[Group]:
    for verdict in (KILL, SPARE):
        if seats := tuple(s for s, given in trial.data["verdicts"].items() if given == verdict):
            label = phrase(f"{WORDS}.vote.{verdict}", seat=trial.targets[0])
            yield Group(label, seats, marked=trial.data["guilty"] == (verdict == KILL))


def _scored(name: str, guesses: dict[str, dict[str, bool]]) -> Hunches:
    """`guesses` has, for each guesser, whom they named and whether that was then a wolf."""
    scores = [Score(s, sum(named.values()), len(named), (*named,)) for s, named in guesses.items()]
    scores.sort(key=lambda score: (-score.right, score.total))
    return Hunches(f"{WORDS}.{name}", tuple(score for score in scores if score.total))


def _suspicions(story: Story) -> Hunches:
    guesses: dict[str, dict[str, bool]] = {}
    for moment in _of(story, kinds.SUSPICION):
        if (seat := moment.event.actor) and moment.hunts_wolves(seat):
            named = guesses.setdefault(seat, {})
            named |= {s: named.get(s, False) or s in moment.wolves for s in moment.event.targets}
    return _scored("suspicions", guesses)


def _predictions(story: Story) -> Hunches:
    last = {
        moment.event.actor: {seat: seat in moment.wolves for seat in moment.event.targets}
        for moment in _of(story, kinds.PREDICTION)
        if moment.event.actor and moment.hunts_wolves(moment.event.actor)
    }
    return _scored("predictions", last)


def _ballots(story: Story) -> Iterator[tuple[Moment, str, str]]:
    """Each with its voter, and the player that it names."""
    for moment in _of(story, kinds.LYNCH_VOTE):
        for voter, ballot in moment.event.data["ballots"].items():
            yield from ((moment, voter, seat) for seat in ballot if seat != NO_ONE)


def _rescues(story: Story) -> list[Moment]:
    saves = _of(story, kinds.SAVED)
    return [m for m in saves if m.event.actor and m.event.actor not in m.event.targets]


def _sightings(story: Story) -> list[Moment]:
    """Inspections that told someone the truth about a wolf."""
    return [
        moment
        for moment in _of(story, kinds.ACTION)
        if moment.hunts_wolves(moment.event.actor)
        for seat in moment.wolves.intersection(moment.event.targets, moment.event.data["chosen"])
        if moment.event.data["result"] in (WOLF, moment.roles[seat])
    ]


def _unsuspected(story: Story) -> Counter[str]:
    """Wolves who never drew a ballot, and how many votes they sat through."""
    named = {seat for _, _, seat in _ballots(story)}
    polls = [moment for moment in _of(story, kinds.LYNCH_VOTE) if moment.event.data["ballots"]]
    return Counter(s for m in polls for s in m.living if s in m.wolves and s not in named)


def _awards(story: Story) -> Iterator[Award]:
    key, ballots = f"{WORDS}.award", list(_ballots(story))
    yield from award(f"{key}.lifesaver", "shield", _by_actor(_rescues(story)))
    yield from award(f"{key}.clear_sight", "eye", _by_actor(_sightings(story)))
    yield from award(f"{key}.disguise", "mask", _unsuspected(story))
    on_wolves = [(moment, voter) for moment, voter, seat in ballots if seat in moment.wolves]
    tracked = Counter(voter for moment, voter in on_wolves if moment.hunts_wolves(voter))
    yield from award(f"{key}.bloodhound", "ballot", tracked)
    for hunches, name in ((_predictions(story), "oracle"), (_suspicions(story), "instinct")):
        sure = {s.seat: s.right for s in hunches.scores if 2 * s.right >= s.total}
        yield from award(f"{key}.{name}", "star", sure)
    wronged = Counter(seat for moment, _, seat in ballots if moment.hunts_wolves(seat))
    yield from award(f"{key}.wronged", "candle", wronged, least=2)
    betrayed = Counter(voter for moment, voter in on_wolves if voter in moment.wolves)
    yield from award(f"{key}.turncoat", "dagger", betrayed)
    deaths = [m.event for m in _of(story, *DEATHS) if m.event.data["cause"] not in REMOVALS]
    yield from award(f"{key}.first_out", "grave", {event.targets[0]: 1 for event in deaths[:1]})


def _by_actor(moments: list[Moment]) -> Counter[str]:
    return Counter(str(moment.event.actor) for moment in moments)


def _epilogue(story: Story) -> Iterator[Phrase]:
    """The secrets most worth telling come first."""
    key = f"{WORDS}.epilogue"
    for moment in _of(story, kinds.TURNED):
        event = moment.event
        if event.data["team"] != moment.teams[event.targets[0]]:
            yield phrase(f"{key}.turned", seat=event.targets[0], round=event.round)
            break
    for name, moments in (("rescue", _rescues(story)), ("sighting", _sightings(story))):
        for event in (moment.event for moment in moments[:1]):
            yield phrase(f"{key}.{name}", by=event.actor, seat=event.targets[0], round=event.round)
    for seat, _ in _unsuspected(story).most_common(1):
        yield phrase(f"{key}.unsuspected", seat=seat)
    if hanged := _of(story, kinds.KILLED_BY_VOTE):
        wrong = sum(moment.hunts_wolves(moment.event.targets[0]) for moment in hanged)
        yield phrase(f"{key}.mistakes", count=wrong) if wrong else phrase(f"{key}.flawless")
    else:
        yield phrase(f"{key}.no_verdict")
