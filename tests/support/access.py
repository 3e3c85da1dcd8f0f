"""Every route, with every kind of token. A route that is not listed here fails the test."""

from app.web.routes.host_commands import HANDLERS
from tests.support.live import HOST_KEY
from tests.support.party import Party

HOSTS = {"table", "narrator"}
PHONES = {"seat", "remote", "watcher"}
VILLAGE = HOSTS | PHONES | {"screen"}
KINDS = VILLAGE | {"key", "none", "wrong", "kicked", "ticket"}
ANSWERS = {"seat", "remote", "narrator"}

# By the longest prefix that fits.
ALLOWED = {
    "GET /": KINDS,
    "GET /g/": VILLAGE,
    "GET /history": {"key"},
    "POST /history": {"key"},
    "DELETE /history": {"key"},
    "GET /v/": HOSTS,
    **{
        f"GET /v/{page}": KINDS for page in ("join", "table", "narrate", "past", "words", "avatars")
    },
    "POST /g/": ANSWERS,
    "POST /g/votecount": ANSWERS | HOSTS,
    "POST /v/new": {"key"},
    "POST /v/join": KINDS,
    "POST /v/narrate": KINDS,
    "POST /v/me": PHONES,
    "POST /v/leave": PHONES,
    "POST /v/qr": HOSTS | {"screen"},
    "POST /v/preview": HOSTS | PHONES,
    "POST /v/voices": HOSTS,
    "POST /v/decks": HOSTS,
    "POST /v/m/": HOSTS,
    "POST /v/m/hands": {"narrator"},
    "POST /v/m/cards": {"narrator"},
    **{
        f"POST /v/m/{name}": HOSTS | {"remote"}
        for name in ("halt", "resume", "repeat", "extend", "choose", "start", "next", "rematch")
    },
}


def routes(app, code):
    for rule in app.app.url_map.iter_rules():
        values = dict.fromkeys(rule.arguments, "x") | {"code": code, "suffix": "csv"}
        names = HANDLERS if rule.rule == "/v/m/<name>" else ["x"]
        for name in names if not rule.websocket else ():
            path = rule.build(values | {"name": name}, append_unknown=False)[1]
            yield from ((method, path) for method in rule.methods - {"HEAD", "OPTIONS"})


def allowed(method, path):
    return ALLOWED[max((p for p in ALLOWED if f"{method} {path}".startswith(p)), key=len)]


def running_party(app, **settings):
    party = Party(app, 6, mode="semi", **settings)
    party.host("forcekick", seat="s6")
    party.host("remote", seat="s2")
    party.host("start")
    tokens = {
        "table": party.table,
        "narrator": party.narrator,
        "seat": party.tokens["s1"],
        "remote": party.tokens["s2"],
        "watcher": party.join("Zed")["token"],
        "screen": party.host("screen")["screen_url"].partition("#token=")[2],
        "kicked": party.tokens["s6"],
        "ticket": party.host("sub", seat="s3")["ticket"],
        "key": HOST_KEY,
        "wrong": party.code + "x" * 24,
        "none": None,
    }
    return party, tokens


def check_routes(app, kind, **settings):
    bystanders = Party(app, 4)
    untouched = bystanders.view()
    party, tokens = running_party(app, **settings)
    for method, route in list(routes(app, "CODE")):
        app.wait(1)
        before = party.view(party.narrator)
        path = route.replace("CODE", party.code)
        status, content = app.request(method, path, tokens[kind], {} if method == "POST" else None)
        assert status < 500, (method, path, content)
        assert (status not in (401, 403)) == (kind in allowed(method, path)), (method, path, status)
        if status >= 400:
            assert party.view(party.narrator)["rev"] == before["rev"]
        elif method == "POST":
            party, tokens = running_party(app, **settings)
    assert bystanders.view()["seats"] == [s | {"away": True} for s in untouched["seats"]]
