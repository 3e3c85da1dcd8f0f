from app.games.werewolf.roles._hunt import Wolf
from app.games.werewolf.state import Death
from app.games.werewolf.table import Table


class DreamWolf(Wolf):
    """Sleeps until another wolf dies, a stranger to the pack, which may bite it. Reads and counts
    as a wolf throughout."""

    weight = -5
    sleeps = True
    tells_at_dusk = True

    def with_crew(self, t: Table, seat: str) -> bool:
        return bool(t.wolves(death.seat for death in t.state.deaths if death.seat != seat))

    def inherit(self, t: Table, death: Death) -> None:
        for seat in t.holders(self.id):
            if self.with_crew(t, seat) and not t.recall(seat, "woken"):
                t.remember(seat, "woken", True)
                t.note(seat, "woken")
