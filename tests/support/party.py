"""One village, driven through the routes of a `Live` server or of an `InProcess` one."""

from tests.support.live import HOST_KEY

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou"]


def names(count):
    return [NAMES[n] if n < len(NAMES) else f"Guest {n + 1}" for n in range(count)]


class Party:
    def __init__(self, server, players=0, **settings):
        """`settings` are the fields of /v/new."""
        if players > 15:
            settings["options"] = {"max_players": players} | settings.get("options", {})
        self.server = server
        self.links = server.post("/v/new", HOST_KEY, **settings)
        self.code = self.links["code"]
        self.table = self.links["table_token"]
        self.narrator = self.links.get("narrator_token")
        self.tokens = {}  # by seat
        for name in names(players):
            self.join(name)

    def join(self, name, **more):
        joined = self.server.post(f"/v/join/{self.code}", name=name, **more)
        if joined["seat"]:
            self.tokens[joined["seat"]] = joined["token"]
        return joined

    def host(self, command, **body):
        return self.server.post(f"/v/m/{command}", self.narrator or self.table, **body)

    def view(self, who=None):
        """Of a seat or a token, or else of the table."""
        return self.server.get("/g/view", self.tokens.get(who, who) or self.table)

    def prompt(self, seat, verb):
        return next((p for p in self.view(seat)["prompts"] if p["verb"] == verb), None)

    def answer(self, seat, verb, *targets):
        prompt = self.prompt(seat, verb)
        assert prompt, f"{seat} has no {verb} prompt"
        path = f"/g/a/{verb}"
        return self.server.post(path, self.tokens[seat], prompt=prompt["id"], targets=targets)

    def holders(self, role):
        return [seat for seat in self.tokens if self.view(seat)["me"]["role"] == role]

    def alive(self):
        return [seat["id"] for seat in self.view()["seats"] if seat["alive"]]

    def skip_to(self, condition):
        """Presses Next until `condition(the table's view)` holds, and returns that view."""
        for _ in range(300):
            if condition(view := self.view()):
                return view
            self.host("next")
        raise AssertionError("The game never got there.")

    def skip_to_prompt(self, seat, verb):
        self.skip_to(lambda _: self.prompt(seat, verb))
        return self.prompt(seat, verb)
