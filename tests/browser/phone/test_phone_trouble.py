"""Phones lock, die, lose Wi-Fi and keep the wrong time, and play goes on."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.live import until
from tests.support.phones import Evening, button, choose, join, question, shared_server  # noqa: F401

# Sockets that can be made to do what a locked iPhone's do: read OPEN and carry nothing.
MORTAL_SOCKETS = """
const sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
  }
  send(data) { if (!this.dead) super.send(data); }
};
window.killSockets = () => sockets.forEach((socket) => { socket.dead = true; });
"""
FIVE_MINUTES_FAST = """
const RightDate = Date;
window.Date = class extends RightDate {
  constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  static now() { return RightDate.now() + 300000; }
};
"""
BLOCKED_SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("/ws", "/health")); }
};
"""


def test_a_dead_phone_is_replaced_mid_night_and_the_old_one_is_locked_out(server, open_page):
    evening = Evening(server, open_page)
    old = evening.phone("Ana")
    evening.deal()
    evening.until_asked("Ana", "bite")
    expect(question(old, "bite")).to_be_visible()

    link = evening.host("sub", seat="s1")["join_url"]
    new = open_page(link)
    join(new, "Ana")
    assert "ticket" not in new.url
    choose(new, "Eli")
    expect(new.get_by_text("Your answer is in")).to_be_visible()
    assert evening.view(evening.narrator)["prompts"][0]["answer"] == ["s5"]

    expect(old.get_by_role("heading", name="Signed out")).to_be_visible()
    assert question(old, "bite").count() == button(old, "Hold to peek").count() == 0
    assert server.request("GET", "/g/view", evening.tokens["s1"])[0] == 401
    old.goto(link)
    old.get_by_role("textbox").fill("Ana")
    button(old, "Join").click()
    expect(old.locator("#join-problem")).not_to_be_empty()


def test_frozen_deaf_and_socketless_phones_all_reach_the_next_phase(server, open_page):
    evening = Evening(server, open_page)
    frozen = evening.phone("Ana")
    deaf = evening.phone("Ben", script=MORTAL_SOCKETS)
    socketless = evening.phone("Cy", script=BLOCKED_SOCKETS)
    evening.deal()
    evening.until_asked("Ana", "bite")
    expect(question(frozen, "bite")).to_be_visible()

    deaf.evaluate("killSockets()")
    lifecycle = frozen.context.new_cdp_session(frozen)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    evening.until_asked("Ana", "vote")
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})

    for page in (frozen, socketless, deaf):
        choose(page, "Eli")
    expect(button(socketless, "Eli")).to_contain_text("3: Ana")
    assert evening.view()["tally"]["s5"] == 3


def test_a_phone_says_when_the_laptop_is_gone_and_comes_back_by_itself(serve, open_page):
    evening = Evening(serve(), open_page)
    page = evening.phone("Ana")
    evening.deal()
    evening.until_asked("Ana", "bite")
    button(page, "Eli").tap()

    evening.server.kill()
    expect(page.get_by_role("main")).to_contain_text("No connection")
    evening.server.start()
    expect(page.get_by_role("main")).to_contain_text("Paused")
    expect(page.get_by_role("main")).not_to_contain_text("No connection")
    evening.host("resume")
    button(page, "Confirm").tap()
    until(lambda: evening.answer_of("Ana", "bite") == ["s5"])


def test_a_double_tap_and_a_lost_reply_act_once(server, open_page):
    evening = Evening(server, open_page)
    page = evening.phone("Ben", script=BLOCKED_SOCKETS)
    evening.deal()
    evening.until_asked("Ben", "inspect")
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        server.post("/g/a/inspect", evening.tokens["s2"], **sent[0])
        return route.abort()

    page.route("**/g/a/inspect*", lose_the_first_reply)
    button(page, "Ana").tap()
    with page.expect_response("**/g/a/inspect*") as retry:
        button(page, "Confirm").evaluate("(button) => { button.click(); button.click(); }")

    assert retry.value.ok
    assert sent == [sent[0]] * 2
    assert len(evening.view("s2")["me"]["learned"]) == 1
    expect(page.locator("#toasts")).to_be_empty()


@pytest.mark.parametrize("lost", ["nothing", "answer", "answered"])
def test_an_answer_goes_by_socket_and_by_post_only_if_that_stays_silent(server, open_page, lost):
    evening, answers, replies, posts = Evening(server, open_page), [], [], []

    def lossy(route):
        def relay(message, to):
            fields = json.loads(message)
            if fields.get("type") == "answer":
                answers.append(fields["id"])
            if fields.get("type") != lost:
                to.send(message)
            if fields.get("type") == "answered":
                replies.append(fields["id"])

        laptop = route.connect_to_server()
        route.on_message(lambda message: relay(message, laptop))
        laptop.on_message(lambda message: relay(message, route))

    page = evening.phone("Ben", before=lambda page: page.route_web_socket("**/ws?*", lossy))
    page.on("response", lambda reply: "/g/a/" in reply.url and posts.append(reply))
    evening.deal()
    evening.until_asked("Ben", "inspect")
    button(page, "Ana").tap()
    page.clock.install()
    page.clock.pause_at(time.time() + 3)
    button(page, "Confirm").evaluate("(button) => { button.click(); button.click(); }")
    if lost != "answer":
        expect(page.locator(".answer")).to_be_visible()
        until(lambda: page.evaluate("true") and replies)  # asking the page runs the relay
        page.wait_for_timeout(200)
    page.clock.run_for(1100)
    page.wait_for_timeout(200)
    until(lambda: page.evaluate("true") and len(posts) == (lost != "nothing"))

    assert len(answers) == 1
    assert all(post.ok and post.request.post_data_json["id"] == answers[0] for post in posts)
    assert len(evening.view("s2")["me"]["learned"]) == 1
    expect(page.locator("#toasts")).to_be_empty()


def test_clocks_agree_though_one_phone_is_five_minutes_off(server, open_page):
    evening = Evening(server, open_page, first_phase="day")
    pages = [evening.phone("Ana"), evening.phone("Ben", script=FIVE_MINUTES_FAST)]
    evening.deal()
    evening.until_asked("Ana", "vote")

    def shown(page):
        minutes, seconds = page.get_by_role("timer").inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    for page in pages:
        first = shown(page)
        until(lambda page=page, first=first: shown(page) < first)
        # The laptop is asked before and after, so a slow machine cannot fail this.
        earlier = evening.view()["clock"]["remaining"]
        middle = shown(page) - 0.5  # a phone rounds up
        assert evening.view()["clock"]["remaining"] - 1 <= middle <= earlier + 1

    evening.host("halt")
    for page in pages:
        expect(page.get_by_role("main")).to_contain_text("Paused")
        assert abs(shown(page) - evening.view()["clock"]["remaining"]) <= 1


def test_a_phone_that_misses_an_update_mends_itself(server, open_page):
    evening, lost = Evening(server, open_page), []

    def lose_the_first_patch(route):
        def relay(message):
            if json.loads(message)["type"] == "patch" and "Zed" in message and not lost:
                lost.append(message)
            else:
                route.send(message)

        route.connect_to_server().on_message(relay)

    page = evening.phone(
        "Ana", before=lambda page: page.route_web_socket("**/ws?*", lose_the_first_patch)
    )
    evening.join("Zed")
    expect(page.locator(".player", has_text="Zed")).to_be_visible()
    assert lost
