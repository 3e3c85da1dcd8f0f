from app.games.werewolf.roles._hunt import Wolf


class WolfMan(Wolf):
    """A wolf who does not read as one."""

    weight = -9
    looks_wolfish = False
    passes_as = "villager"
