"""Cards, options and prompts as the pages show them."""

import dataclasses
from typing import Any

from app.games.core import (
    Badge,
    CustomRole,
    Game,
    Learned,
    Lesson,
    Option,
    Phrase,
    Prompt,
    Result,
    RoleInfo,
)
from app.games.core.extras import TakesCustomRoles
from app.games.modes import Mode
from app.games.registry import GAMES
from app.village.commands.answers import prompt_id
from app.village.decks.ready import ready_decks
from app.village.snapshot import Snapshot, say
from app.village.views import shapes
from narration.catalogue import language_name
from narration.render import Words


def worded(words: Words, value: Any) -> Any:
    """The value with every phrase in it turned into text."""
    if isinstance(value, Phrase):
        return say(words, value)
    if isinstance(value, dict):
        return {key: worded(words, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [worded(words, item) for item in value]
    if dataclasses.is_dataclass(value):
        return {f.name: worded(words, getattr(value, f.name)) for f in dataclasses.fields(value)}
    return value


def emblem(snapshot: Snapshot, role: str) -> str:
    custom = snapshot.settings.roles.get(role)
    name = f"common/{custom.emblem}" if custom else snapshot.rules.roles[role].emblem
    return f"/static/emblems/{name}.svg"


def card(snapshot: Snapshot, words: Words, role: str, team: str | None = None) -> shapes.Card:
    custom = snapshot.settings.roles.get(role)
    info = None if custom else snapshot.rules.roles[role]
    facts = custom or snapshot.rules.roles[role]
    team = team or facts.team
    key = f"{snapshot.rules.id}.role.{role}"
    return {
        "id": role,
        "name": words.role(role),
        "text": words.text(f"{key}.text"),
        "tip": words.text(f"{key}.tip"),
        "team": team,
        "team_name": words.team(team),
        "weight": facts.weight,
        "colour": info.colour if info else None,
        "emblem": emblem(snapshot, role),
        "verbs": _verbs(snapshot.rules, facts),
        "difficulty": info.difficulty if info else None,
    }


def _verbs(rules: Game[Any], role: RoleInfo | CustomRole) -> tuple[str, ...]:
    if isinstance(role, RoleInfo):
        return role.verbs
    return rules.verbs_of(role) if isinstance(rules, TakesCustomRoles) else ()


def role_facts(snapshot: Snapshot, words: Words, role: str | None) -> shapes.RoleFacts:
    if role is None:
        return {"role": None, "role_name": None, "emblem": None}
    return {"role": role, "role_name": words.role(role), "emblem": emblem(snapshot, role)}


def badges(words: Words, some: tuple[Badge, ...]) -> list[shapes.Note]:
    return [{"id": badge.id, "text": say(words, badge.text)} for badge in some]


def learned(words: Words, facts: list[Learned]) -> list[shapes.Learned]:
    return [{"round": fact.round, "text": say(words, fact.text)} for fact in facts]


def lesson(snapshot: Snapshot, words: Words, taught: Lesson) -> shapes.Lesson:
    figures: list[shapes.Figure] = [
        {
            "label": say(words, figure.label),
            "role": figure.role or None,
            "emblem": emblem(snapshot, figure.role)
            if figure.role
            else f"/static/emblems/common/{figure.emblem}.svg",
        }
        for figure in taught.figures
    ]
    return {"title": say(words, taught.title), "figures": figures}


def result(words: Words, ended: Result) -> shapes.Result:
    return {
        "code": ended.code,
        "winners": ended.winners,
        "text": say(words, ended.text),
        "reasons": {seat: say(words, reason) for seat, reason in ended.reasons.items()},
    }


def prompt(snapshot: Snapshot, words: Words, asked: Prompt) -> shapes.Prompt:
    names = words.names
    return {
        "id": prompt_id(snapshot.record, asked),
        "seat": asked.seat,
        "verb": asked.verb,
        "text": say(words, asked.text),
        # Every count from min to max is legal, so "two or none" must not read as 0 to 2.
        "min": 0 if asked.may_pass and asked.min <= 1 else asked.min,
        "max": asked.max,
        "picks_needed": asked.min,
        "may_pass": asked.may_pass,
        "optional": asked.optional,
        "final": asked.final,
        "covered": asked.covered,
        "public": asked.public,
        "typed": asked.typed,
        "choices": [
            {
                "id": choice.id,
                "label": say(words, choice.label) if choice.label else names[choice.id],
            }
            for choice in asked.choices
        ],
        "answer": asked.answer,
        "picks": asked.picks,
    }


def _option_key(snapshot: Snapshot, words: Words, declared: Option, part: str) -> str:
    """A game may have words of its own for an option that another game has too."""
    key = f"option.{declared.id}.{part}"
    return own if words.has(own := f"{snapshot.rules.id}.{key}") else key


def option(snapshot: Snapshot, words: Words, declared: Option) -> shapes.Option:
    kinds: dict[type, shapes.OptionKind] = {
        bool: "flag",
        list: "numbers",
        str: "choice" if declared.values else "text",
    }
    help_key = _option_key(snapshot, words, declared, "help")
    chosen = snapshot.settings.preset
    return {
        "id": declared.id,
        "name": words.text(_option_key(snapshot, words, declared, "name")),
        "help": words.text(help_key) if words.has(help_key) else "",
        "kind": kinds.get(type(declared.default), "number"),
        "default": declared.default,
        "values": [
            {"id": value, "name": option_value(snapshot, words, declared, value)}
            for value in declared.values
        ],
        "low": declared.low,
        "high": declared.high,
        "group": declared.group,
        "role": declared.role,
        "preset": chosen if chosen == declared.also_preset else declared.preset,
        "live": declared.live,
    }


def option_value(snapshot: Snapshot, words: Words, declared: Option, value: object) -> str:
    if declared.id == "theme":
        return dataclasses.replace(words, theme=snapshot.themes[str(value)]).text("theme.name")
    if declared.id == "language":
        return language_name(str(value))
    if declared.values:
        return words.text(f"option.{declared.id}.value.{value}")
    if isinstance(value, bool):
        return words.text("value.yes" if value else "value.no")
    if isinstance(value, list):
        return words.listed(value)
    if declared.group != "time":
        return str(value)
    if not value and words.has(off := f"option.{declared.id}.off"):
        return words.text(off)
    unit = declared.id.rpartition("_")[2]
    return words.text(f"value.{unit}", {"count": value}) if value else words.text("value.no_limit")


def catalog(snapshot: Snapshot, words: Words) -> shapes.GameCatalog:
    rules, game = snapshot.rules, snapshot.settings.game
    ready: list[shapes.ReadyDeck] = [
        {"id": name, "name": file.name, "text": file.recipe.kit.text, "game": file.game}
        for name, file in ready_decks(words.language).items()
    ]
    own: list[shapes.Preset] = [
        {"id": d["id"], "name": d["name"], "text": d["text"]} for d in ready if d["game"] == game
    ]
    return {
        "cards": [
            card(snapshot, words, role) for role in {**rules.roles, **snapshot.settings.roles}
        ],
        "presets": [
            {
                "id": preset,
                "name": words.text(f"{rules.id}.preset.{preset}.name"),
                "text": words.text(f"{rules.id}.preset.{preset}.text"),
            }
            for preset in rules.presets
        ]
        or own,
        "options": [option(snapshot, words, each) for each in snapshot.declared if each.listed],
        "players": (rules.players[0], rules.players[-1]),
        "custom_roles": isinstance(snapshot.game, TakesCustomRoles),
        "modes": [mode for mode in Mode if game in GAMES or not mode.enforces_rules],
        "ready_decks": ready,
    }


def house_rules(snapshot: Snapshot, words: Words, possible: tuple[str, ...]) -> shapes.HouseRules:
    deck, kit = snapshot.plan.deck, snapshot.settings.kit
    roles = list(dict.fromkeys([*deck, *possible]))
    if kit.possible:  # neither order nor counts may tell which are dealt
        deck, roles = {}, sorted({*roles, *kit.possible})

    def matters(declared: Option) -> bool:
        changed = snapshot.option(declared.id) != declared.default
        if declared.group == "role":
            return changed or declared.role in roles
        return changed or declared.group != "time" or bool(declared.default)

    return {
        "cards": [{**card(snapshot, words, role), "count": deck.get(role, 0)} for role in roles],
        "options": [
            {
                "id": declared.id,
                "name": words.text(_option_key(snapshot, words, declared, "name")),
                "value": option_value(snapshot, words, declared, snapshot.option(declared.id)),
            }
            for declared in snapshot.declared
            if declared.group != "voice" and not declared.preset and matters(declared)
        ],
        "hidden": bool(kit.possible),
        "text": kit.text,
        "secrets": [secret.name for secret in kit.secrets],
    }
