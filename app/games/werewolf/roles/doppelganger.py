from app.games.werewolf.power import Stage
from app.games.werewolf.role import Role
from app.games.werewolf.roles._powers import Choice
from app.games.werewolf.state import Death
from app.games.werewolf.table import Table


class Choose(Choice):
    slot = (Stage.BIND, 0)
    badge = "original"


class Doppelganger(Role):
    """Picks a player on the first night. When they die, secretly takes their role and team. Spent
    powers stay spent. Wounds and marks do not pass."""

    weight = -2
    imitates = True
    tells_at_dusk = True
    power_types = (Choose,)
    rulings = (
        "The role's own choices pass with it: a model, a prophecy, recruits, the Drunk's card."
        " Lovers, bonds and the Amulet do not.",
    )

    def inherit(self, t: Table, death: Death) -> None:
        original = t.state.players[death.seat]
        for seat in t.holders(self.id):
            if t.recall(seat, Choose.badge) == [death.seat]:
                t.become(seat, original.role, original.team)
                t.change(seat, memory=original.memory)
