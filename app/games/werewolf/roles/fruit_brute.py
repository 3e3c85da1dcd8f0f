from app.games.werewolf.roles._hunt import NO_FEEDING, Wolf
from app.games.werewolf.table import Table
from app.games.werewolf.terms import DAWN


class FruitBrute(Wolf):
    """While this is the only living wolf, its pick has no effect."""

    weight = -3
    spoils_hunts = True

    def at_nightfall(self, t: Table) -> None:
        wolves = t.wolves()
        if len(wolves) == 1 and t.role(wolves[0]) is self:
            t.mark(NO_FEEDING, wolves[0], value=t.nights, until=DAWN)
