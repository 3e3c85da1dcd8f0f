from app.games.werewolf.role import Role


class Pacifist(Role):
    """Has no ballot, and is left out of majorities."""

    weight = -1
    votes = False
    rulings = ("The Pacifist gives no verdict either.",)
