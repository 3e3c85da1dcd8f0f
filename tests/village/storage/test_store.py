import sqlite3
from contextlib import closing
from functools import partial

import pytest

from app.games.core import Dice, Refusal
from app.games.modes import Mode
from app.games.registry import GAMES
from app.village.storage import schema
from app.village.storage.migrations import MIGRATIONS, run
from app.village.storage.store import Store
from tests.support.live import HOST_KEY
from tests.support.party import Party

PAUSE = ("rev", "paused", "pause_text", "cue", "host")


def lasting(view):
    return {field: value for field, value in view.items() if field not in PAUSE}


def refusal_to_open(folder):
    with pytest.raises(Refusal) as refused:
        Store(folder)
    return refused.value.code


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("game", GAMES)
def test_a_restart_after_any_command_changes_no_view(app, game, mode):
    dice = Dice(game, mode)
    recipe = GAMES[game].random_recipe(8, dice)
    party = Party(app, 8, game=game, mode=mode, deck=recipe.deck, options=recipe.options)
    party.host("start")
    viewers = [*party.tokens, party.table, party.narrator]
    for _ in range(25):
        prompts = [p for seat in party.tokens for p in party.view(seat)["prompts"] if p["choices"]]
        if prompts and dice.random() < 0.6:
            prompt = dice.choice(prompts)
            body = {"prompt": prompt["id"], "targets": [dice.choice(prompt["choices"])["id"]]}
            app.request("POST", f"/g/a/{prompt['verb']}", party.tokens[prompt["seat"]], body)
        else:
            app.request("POST", "/v/m/next", party.table, {})
        before = [lasting(party.view(who)) for who in viewers]
        app.restart()
        assert [lasting(party.view(who)) for who in viewers] == before


def test_a_restart_comes_back_paused_with_the_time_left(app):
    party = Party(app, 7)
    party.host("start")
    party.skip_to_prompt("s1", "vote")
    app.wait(100.5)
    app.restart()
    app.wait(50)
    view = party.view("s1")
    assert view["paused"]
    assert view["clock"]["remaining"] == pytest.approx(199.5, abs=2)
    assert app.directory.front_table()[0].code == party.code


def test_a_repeated_id_repeats_the_reply_and_not_the_effect_even_after_a_restart(app):
    party = Party(app)
    assert party.join("Ana", id="j") == party.join("Ana", id="j")
    first = party.host("addbot", id="b")
    app.restart()
    assert party.host("addbot", id="b") == first
    assert len(party.view()["seats"]) == 2


def test_replies_that_hold_a_token_are_repeated_after_a_restart_too(app):
    party = Party(app, 3, id="n")
    commands = [
        lambda: app.post("/v/new", HOST_KEY, id="n"),
        lambda: party.join("Zed", id="j"),
        lambda: party.host("sub", seat="s1", id="s"),
        lambda: party.host("configure", mode="semi", id="c"),
    ]
    first = [send() for send in commands]
    stored = b"".join(path.read_bytes() for path in app.folder.glob("nightcaller.db*"))
    secrets = party.table, first[1]["token"], first[2]["ticket"], first[3]["narrator_token"]
    assert not any(secret.encode() in stored for secret in secrets)
    app.restart()
    assert [send() for send in commands] == first
    assert (len(app.directory.villages), party.view("s4")["me"]["name"]) == (1, "Zed")


def test_a_command_that_ends_its_senders_token_can_be_repeated(app):
    party = Party(app, 3, mode="semi")
    for restart in (app.restart, lambda: None):
        assert app.post("/v/leave", party.tokens["s1"], id=1) == {}
        assert party.host("configure", mode="full", id=1) == {}
        restart()
    assert app.refusal("/v/leave", party.tokens["s1"], id=2) == "left"
    assert app.refusal("/v/m/start", party.narrator, id=1) == "narrator_dismissed"
    assert [app.post("/v/m/forcedelete", party.table, id=1) for _ in range(2)] == [{}, {}]


def test_only_hashes_of_tokens_are_stored(app):
    party = Party(app, 3, mode="semi")
    ticket = party.host("sub", seat="s1", id="x")["ticket"]
    stored = b"".join(path.read_bytes() for path in app.folder.glob("nightcaller.db*"))
    assert b"Ana" in stored
    for secret in (party.table, party.narrator, ticket, *party.tokens.values()):
        assert secret.encode() not in stored


def test_a_full_disk_refuses_the_command_pauses_the_game_and_harms_nothing(app):
    party = Party(app, 7)
    party.host("start")
    party.host("next")
    database = app.directory.store._database
    database.execute("PRAGMA max_page_count = 1")  # no more than it has now
    app.wait_for(lambda: party.view()["paused"])
    before = party.view("s1")
    assert "cannot be saved" in before["pause_text"]
    status, content = app.request("POST", "/v/m/next", party.table, {})
    assert (status, content["error"]["code"]) == (507, "store_failed")
    assert party.view("s1") == before
    database.execute("PRAGMA max_page_count = 1000000")
    party.host("resume")
    app.wait_for(lambda: party.view()["phase"] == "day")


def test_a_second_copy_on_the_same_folder_is_refused(app):
    assert refusal_to_open(app.folder) == "folder_in_use"


def test_a_folder_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / "file").touch()
    assert refusal_to_open(tmp_path / "file" / "data") == "folder_unusable"


@pytest.mark.parametrize("harm", ["newer", "garbage", "holed"])
def test_a_newer_or_damaged_database_is_refused_untouched(app, harm):
    Party(app, 5).host("start")
    app.directory.close()
    path = app.folder / schema.DATABASE
    if harm == "newer":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 999")
    else:
        sound = path.read_bytes()
        path.write_bytes((sound[:4096] if harm == "holed" else b"") + b"?" * (len(sound) - 4096))
    before = path.read_bytes()
    assert refusal_to_open(app.folder) == ("store_newer" if harm == "newer" else "store_damaged")
    assert path.read_bytes() == before


def test_one_unreadable_village_is_left_alone_and_the_others_open(app):
    broken, whole = Party(app, 3), Party(app, 3)
    with app.directory.store._database as database:
        database.execute("UPDATE villages SET record = '{' WHERE code = ?", (broken.code,))
    app.restart()
    assert app.directory.unreadable == [broken.code]
    assert len(whole.view()["seats"]) == 3


def test_migrations_run_in_order_and_a_failed_one_leaves_no_trace(tmp_path):
    schema.connect(tmp_path).close()
    scripts = "CREATE TABLE a (x)", "INSERT INTO a VALUES (1)", "INSERT INTO a VALUES (2); NONSENSE"
    *more, failing = *MIGRATIONS, *(partial(run, script=script) for script in scripts)
    with pytest.raises(Refusal):
        schema.connect(tmp_path, (*more, failing))
    assert schema.inspect(tmp_path) == len(MIGRATIONS)
    with closing(schema.connect(tmp_path, more)) as database:
        assert database.execute("SELECT x FROM a").fetchall() == [(1,)]
    assert schema.inspect(tmp_path, len(more)) == len(more)


def test_a_finished_game_keeps_its_events_and_last_state_only(app):
    party = Party(app, 5)
    party.host("start")
    party.skip_to(lambda view: view["phase"] == "day")
    party.host("end")
    party.host("forcedelete")
    (game,) = app.directory.store.finished()
    kinds = [event.kind for _, event in app.directory.store.events(game.id)]
    assert (kinds[0], kinds[-1]) == ("game_start", "game_ended")
    assert app.directory.store._database.execute("SELECT count(*) FROM steps").fetchone() == (1,)


@pytest.mark.parametrize(("games", "pages"), [(0, 400), (1, 400), (5, 2000), (100, 8000)])
def test_the_log_grows_with_the_running_games_up_to_a_limit(games, pages):
    with closing(sqlite3.connect(":memory:")) as database:
        schema.size_log(database, games)
        assert database.execute("PRAGMA wal_autocheckpoint").fetchone() == (pages,)
