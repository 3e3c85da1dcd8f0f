"""The first words of a game, which follow from the public deck."""

from app.games.werewolf.power import When
from app.games.werewolf.role import Role
from app.games.werewolf.roles import PLAIN, ROLES
from app.games.werewolf.table import Table


def welcome(t: Table) -> None:
    roles = [t.book[role] for role in sorted(t.state.deck)]
    lessons = [role for role in roles if role.id != PLAIN and not _taught_when_called(t, role)]
    t.say("welcome", wolves=any(role.wolf for role in roles))
    for role in lessons:
        t.say("lesson", role=role.id)


def _taught_when_called(t: Table, role: Role) -> bool:
    called = any(p.when is When.NIGHT and p.called_as == role.id for p in role.powers)
    return called and role.id in ROLES and t.options["night"] == "called"
