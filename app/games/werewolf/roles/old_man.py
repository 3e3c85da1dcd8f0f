from app.games.werewolf.role import Role
from app.games.werewolf.table import Table


class OldMan(Role):
    """Dies on the night whose number is one more than the wolves dealt. That death is fated."""

    rulings = ("Wolves are counted at the deal. The Drunk's hidden card is not one.",)

    def at_night_end(self, t: Table) -> None:
        if t.nights == 1 + sum(t.book[card].wolf for card in t.state.dealt):
            for seat in t.holders(self.id):
                t.fate(seat, "old_age")
