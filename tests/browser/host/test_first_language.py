"""The very first lobby is in the laptop's language, and each phone keeps its own."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.live import SERVER_ENVIRONMENT, until

SHOWS_ITS_LINK = """
import sys, webbrowser, app.cli
webbrowser.open = lambda url: print("opens", url)
sys.argv.remove("--no-browser")
app.cli.main()
"""


def opened_link(server, times):
    until(lambda: server.output.count("opens ") == times)
    return server.output.split("opens ")[-1].split()[0]


@pytest.mark.parametrize(
    ("terminal", "table"), [("fr_CA.UTF-8", "fr"), ("ja_JP", "en"), ("C", "en")]
)
def test_the_first_lobby_follows_the_terminal_and_later_ones_do_not(
    serve, monkeypatch, terminal, table
):
    monkeypatch.setitem(SERVER_ENVIRONMENT, "LANGUAGE", terminal)
    server = serve()
    token = server.front_table.partition("token=")[2]
    assert server.get("/g/view", token)["language"] == table
    server.stop()
    monkeypatch.setitem(SERVER_ENVIRONMENT, "LANGUAGE", "de_DE")
    assert server.start().get("/g/view", token)["language"] == table


def test_the_browser_that_opens_first_picks_the_language_once(serve, open_page):
    server = serve(command=[sys.executable, "-c", SHOWS_ITS_LINK])
    table = open_page(opened_link(server, 1), width=1366, locale="es-MX")
    expect(table.locator("html")).to_have_attribute("lang", "es")
    code = table.locator("html").get_attribute("data-code")
    phone = open_page(f"{server.origin}/v/join/{code}", locale="fr-BE")
    expect(phone.locator("html")).to_have_attribute("lang", "fr")

    server.stop()
    server.start()
    assert "languages=" not in opened_link(server, 2)
