from app.games.core import Options
from app.games.werewolf.role import Role, role_option
from app.games.werewolf.state import Hit
from app.games.werewolf.table import Table
from app.games.werewolf.terms import BITE


class Cursed(Role):
    """A bite that lands turns the Cursed into a Werewolf, who hunts from the next night."""

    weight = -3
    turns_unaided = False
    tells_at_dawn = True
    options = (role_option("cursed", "wolves", "both"),)
    rulings = ("If a bite and a mark both land, the bite decides.",)

    def becomes(self, options: Options) -> tuple[str, ...]:
        return ("werewolf", "vampire") if options["cursed"] == "both" else ("werewolf",)

    def absorbs(self, t: Table, hit: Hit) -> bool:
        new = {BITE: "werewolf", "mark": "vampire"}.get(hit.cause)
        if new is None or new not in self.becomes(t.options):
            return False
        t.turn_later(hit.target, new)
        return True
