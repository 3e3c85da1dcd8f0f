from collections.abc import Collection, Sequence

from app.games.werewolf.role import Goal, Role, role_option
from app.games.werewolf.table import Table
from app.games.werewolf.terms import OWN, REMOVALS


class Tanner(Role):
    """Joins the winners if killed, but not if the host removes them. Play goes on."""

    weight = 1
    team = OWN
    options = (role_option("tanner", "joins", "ends"),)
    goal = Goal.SUDDEN
    rulings = ("With `ends` the result is `GROUP`, once the death's consequences are played out.",)

    def joins(self, t: Table, seat: str, sides: Collection[str]) -> bool:
        death = t.death_of(seat)
        return death is not None and death.cause not in REMOVALS

    def claims(self, t: Table, team: str) -> Sequence[str]:
        if t.options["tanner"] != "ends":
            return ()
        return [seat for seat in t.holders(self.id, t.state.seats) if self.joins(t, seat, ())]
