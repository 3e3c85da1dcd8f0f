"""Phone pages at a party whose narrator is the test, so nothing moves until it says so."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.live import Live, until
from tests.support.party import Party, names

CAST = ["werewolf", "seer", "doctor", "villager", "villager"]


@pytest.fixture(name="server", scope="module")
def shared_server(tmp_path_factory):
    """One server for a file's tests, each of which has its own village."""
    server = Live(tmp_path_factory.mktemp("live")).start()
    yield server
    server.stop()
    assert "has a fault" not in server.output, server.output


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def question(page, verb):
    return page.locator(f"form[data-verb={verb}]")


def choose(page, *labels):
    for label in (*labels, "Confirm"):
        button(page, label).tap()


def lift_cover(page):
    page.get_by_role("button", name="tap to look").tap()


def join(page, name):
    page.get_by_role("textbox").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("banner")).to_contain_text(name)


def open_more(page, item):
    button(page, "More").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()


class Evening(Party):
    """Ana, Ben, Cy, Dee and Eli hold the cast in that order. `phone` gives one of them a page."""

    def __init__(self, server, open_page, cast=CAST, *, seated=True, **options):
        deck = {role: cast.count(role) for role in cast}
        super().__init__(server, len(cast) * seated, mode="semi", deck=deck, options=options)
        self.cast = cast
        self.url = f"{server.origin}/v/join/{self.code}"
        self._open_page = open_page

    def seat(self, name):
        return next(seat["id"] for seat in self.view()["seats"] if seat["name"] == name)

    def phone(self, name, *, before=None, slow_card=False, **options):
        """A page that already holds the seat, as after a reload. `before(page)` runs first."""
        saved = json.dumps([{"token": self.tokens[self.seat(name)], "name": name}])
        items = [
            {"name": f"nightcaller.seats.{self.code}", "value": saved},
            {"name": "nightcaller.slow_card", "value": json.dumps(slow_card)},
        ]
        storage = {"origins": [{"origin": self.server.origin, "localStorage": items}]}
        page = self._open_page(None, storage_state=storage, reduced_motion="reduce", **options)
        if before:
            before(page)
        page.goto(self.url)
        expect(page.get_by_role("banner")).to_contain_text(name)
        return page

    def phones(self, **options):
        return [self.phone(name, **options) for name in names(len(self.cast))]

    def deal(self):
        seats = [seat["id"] for seat in self.view()["seats"]]
        self.host("start", cards=dict(zip(seats, self.cast, strict=True)))

    def until_asked(self, name, verb):
        return self.skip_to_prompt(self.seat(name), verb)

    def act(self, name, verb, *targets):
        self.answer(self.seat(name), verb, *map(self.seat, targets))

    def until_answered(self, name, verb):
        seat = self.seat(name)
        until(lambda: not (asked := self.prompt(seat, verb)) or asked["answer"] is not None)

    def answer_of(self, name, verb):
        return self.prompt(self.seat(name), verb)["answer"]
