from app.games.werewolf.role import Role


class Lycan(Role):
    """Is of the village, but reads as a wolf."""

    weight = -1
    looks_wolfish = True
    passes_as = "werewolf"
