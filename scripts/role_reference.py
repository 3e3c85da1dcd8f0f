"""Writes docs/roles.md from the roles' own files: `python scripts/role_reference.py`."""

from collections.abc import Iterator
from pathlib import Path

from app.games.core import Option
from app.games.werewolf.game import Werewolf
from app.games.werewolf.power import When
from app.games.werewolf.role import Role
from app.games.werewolf.roles import ROLES
from narration.render import Words

PAGE = Path(__file__).parents[1] / "docs" / "roles.md"
GAME = Werewolf()
WORDS = Words(game=GAME.id)

INTRODUCTION = """\
<!-- Written by scripts/role_reference.py from app/games/werewolf/roles. Do not edit. -->

# Werewolf roles

Most roles come from Ultimate Werewolf (Bezier Games) and The Werewolves of Millers Hollow. Groups
play them differently, and these are our rulings. † marks a house ruling or weight with no published
rule behind it. Any role may be dealt more than once, and the weights of a fair deck sum to about
zero. [Werewolf's rules](werewolf.md) explain the terms, the night's order and who wins.
"""


def reference() -> str:
    table = ["| Role | Id | Team | Weight | Verbs |", "|---|---|---|---|---|"]
    table += map(_row, ROLES.values())
    calls = sorted(
        (power for role in ROLES.values() for power in role.powers if power.when is When.NIGHT),
        key=lambda power: power.slot,
    )
    order = ", ".join(dict.fromkeys(WORDS.role(power.called_as) for power in calls))
    entries = ("\n\n".join(_entry(role)) + "\n" for role in ROLES.values())
    night = f"## Order of the night\n\n{order}.\n"
    return "\n".join([INTRODUCTION, "\n".join(table) + "\n", night, *entries])


def _row(role: Role) -> str:
    name = WORDS.role(role.id)
    anchor = "".join(c for c in name.lower().replace(" ", "-") if c.isalnum() or c == "-")
    weight = (f"{role.weight:+}" if role.weight else "0") + "†" * role.house_weight
    verbs = ", ".join(f"`{verb}`" for verb in GAME.roles[role.id].verbs)
    return f"| [{name}](#{anchor}) | `{role.id}` | {role.team} | {weight} | {verbs} |"


def _entry(role: Role) -> Iterator[str]:
    yield f"## {WORDS.role(role.id)}"
    yield " ".join((type(role).__doc__ or "").split())
    notes = [*map(_option, role.options), *(f"† {ruling}" for ruling in role.rulings)]
    if notes:
        yield "\n".join(f"- {note}" for note in notes)


def _option(option: Option) -> str:
    key = f"option.{option.id}"
    values = ", ".join(f"`{v}` ({WORDS.text(f'{key}.value.{v}')})" for v in option.values)
    return f"Option `{option.id}`, default first: {values}. {WORDS.text(f'{key}.help')}"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
