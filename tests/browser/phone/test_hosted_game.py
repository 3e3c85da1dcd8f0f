"""A first game on a small phone, from picking a picture to being out."""

from playwright.sync_api import expect

from tests.support.browsers import assert_accessible
from tests.support.phones import Evening, button, choose, question, shared_server  # noqa: F401

SMALL = {"width": 320, "height": 568}
LINE = "Dawn comes. One door stays shut! It is Ana's."
FOLLOW_CAPTION = """
async ([text, changes]) => {
  const { spokenSoFar } = await import("/static/js/common/captions.js");
  const view = { line: { id: "made up", text }, paused: false, ...changes };
  const draw = () => { window.said = spokenSoFar(view, draw)[0].trim(); };
  draw();
  return said;
}
"""


def check(page, landmark):
    expect(landmark).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL["width"]


def test_a_picture_lessons_and_practice(server, open_page):
    evening = Evening(server, open_page, length="teaching", practice=True)
    page = evening.phone("Ana", slow_card=True, **SMALL)
    button(page, "Change my picture").tap()
    expect(button(page, "Cat")).to_be_disabled()
    check(page, button(page, "Snail"))
    button(page, "Snail").tap()
    expect(page.locator(".player .portrait").first).to_have_attribute("data-avatar", "snail")

    evening.host("start")
    expect(page.locator(".back")).to_contain_text("Practice card")
    lesson = evening.skip_to(lambda view: view["lesson"])["lesson"]
    check(page, page.get_by_role("region", name=lesson["title"]))
    button(page, lesson["figures"][0]["label"]).tap()
    expect(page.get_by_role("dialog", name="Roles in play").get_by_role("listitem")).to_have_count(
        4
    )
    page.keyboard.press("Escape")

    evening.skip_to(lambda view: view["phase"] == "day")
    expect(page.locator("[data-kind=practice]")).to_be_visible()
    button(page, "Show my card").tap()
    expect(page.locator(".face")).to_contain_text("Practice card")
    evening.skip_to(lambda view: not view["practice"])
    expect(page.locator(".face, [data-kind=practice]")).to_have_count(0)


def test_talk_sealed_ballots_last_words_and_the_guesses_of_the_dead(server, open_page):
    cast = ["werewolf", "pacifist", "villager", "villager", "villager", "villager"]
    day = {"talk_seconds": 60, "ballots": "sealed", "tie": "runoff", "last_words_seconds": 20}
    evening = Evening(server, open_page, cast, first_phase="day", voting="plurality", **day)
    ben, cy = (evening.phone(name, **SMALL) for name in ("Ben", "Cy"))
    evening.deal()
    evening.skip_to(lambda view: view["phase"] == "day" and evening.prompt("s3", "ready"))
    evening.answer("s1", "ready", "yes")
    expect(question(cy, "ready")).to_contain_text("1 of 6 is ready.")
    question(cy, "ready").get_by_role("button").tap()
    expect(cy.locator(".prompt")).to_contain_text("2 of 6 are ready.")

    evening.until_asked("Cy", "vote")
    for page in (ben, cy):
        expect(page.locator(".choice:not([data-pass])").first).to_have_text("Ana")
    choose(ben, "Abstain")
    choose(cy, "Ana")
    for page in (ben, cy):
        expect(page.locator(".prompt")).to_contain_text("2 ballots are in.")
    assert ben.locator(".prompt").inner_text() == cy.locator(".prompt").inner_text()
    assert [evening.answer_of(name, "vote") for name in ("Ben", "Cy")] == [[], ["s1"]]
    cy.keyboard.press("v")
    expect(cy.locator("#toasts")).to_have_text("Sealed ballots so far: Ben and Cy.")
    evening.act("Ana", "vote", "Cy")
    evening.host("next")
    expect(ben.get_by_text("votes for Ana")).to_be_visible()

    evening.until_asked("Cy", "vote")
    expect(cy.locator(".choice:not([data-pass])")).to_have_text(["Ana"])
    evening.act("Ana", "vote", "Cy")
    evening.until_asked("Cy", "rest")
    question(cy, "rest").get_by_role("button").tap()
    evening.until_answered("Cy", "rest")

    evening.skip_to(lambda view: view["phase"] == "day" and evening.prompt("s3", "forecast"))
    check(cy, question(cy, "forecast"))
    cy.get_by_role("button", name="Name the wolves").tap()
    expect(question(cy, "predict")).to_be_visible()
    expect(cy.locator(".choices")).to_have_count(1)
    choose(cy, "Ana")
    expect(cy.get_by_role("button", name="You have named the wolves")).to_be_visible()
    choose(cy, "Dee")
    expect(cy.locator(".choices")).to_have_count(0)
    evening.until_asked("Ana", "vote")
    evening.act("Ana", "vote", "Dee")
    evening.skip_to(lambda view: view["phase"] == "night")
    expect(cy.locator(".standing")).to_have_text("Cy1 point")


def test_a_caption_follows_the_voice_and_stands_still_in_a_pause(server, open_page):
    page = open_page(None)
    page.clock.install(time=0)
    page.goto(server.origin)
    page.clock.pause_at(600)

    def said_after(seconds):
        page.clock.run_for(int(1000 * seconds))
        return page.evaluate("said")

    assert page.evaluate(FOLLOW_CAPTION, [LINE, {"line_ends_in": None}]) == "Dawn comes."
    assert said_after(20) == "Dawn comes."
    page.evaluate(FOLLOW_CAPTION, [LINE, {"line_ends_in": 9}])
    assert said_after(2) == "Dawn comes."
    assert said_after(1) == "Dawn comes. One door stays shut!"
    page.evaluate(FOLLOW_CAPTION, [LINE, {"line_ends_in": 6, "paused": True}])
    assert said_after(20) == "Dawn comes. One door stays shut!"
    page.evaluate(FOLLOW_CAPTION, [LINE, {"line_ends_in": 6}])
    assert said_after(4) == LINE
    assert page.evaluate(FOLLOW_CAPTION, [f"{LINE} Sh.", {"line_ends_in": 0}]) == f"{LINE} Sh."
    quoted = "«\xa0Au loup\xa0!\xa0»"
    assert page.evaluate(FOLLOW_CAPTION, [f"{quoted} Rien.", {"line_ends_in": None}]) == quoted
