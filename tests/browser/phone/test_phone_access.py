"""A phone works by keyboard, by screen reader and with large text."""

from playwright.sync_api import expect

from tests.support.browsers import assert_accessible
from tests.support.live import until
from tests.support.phones import Evening, button, join, open_more, question, shared_server  # noqa: F401

RECORD_ANNOUNCEMENTS = """
window.announced = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.("[aria-live], [role=alert], [role=status], [role=log]")) continue;
    for (const node of addedNodes) announced.push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""
SMALL_TARGETS = """
() => [...document.querySelectorAll("button, a, input, select, textarea, summary")]
  .map((control) => control.closest("label") ?? control)
  .filter(({ offsetWidth: w, offsetHeight: h }) => w && (w < 44 || h < 44))
  .map((control) => control.outerHTML)
"""
OVERFLOW_AT_DOUBLE_SIZE = """
() => {
  const root = document.documentElement;
  root.style.fontSize = "200%";
  const boxes = [root, ...document.querySelectorAll("dialog, .face")];
  const spill = Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
  root.style.fontSize = "";
  return spill;
}
"""


def pick_by_keyboard(page, verb, label):
    expect(question(page, verb)).to_be_visible()
    page.keyboard.press("Enter")
    expect(question(page, verb).locator(":focus")).to_have_count(1)
    for _ in range(10):
        if page.locator(":focus").get_attribute("aria-label") == label:
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(button(page, "Confirm")).to_be_focused()
    page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_keeps_secrets_out_of_the_live_region(server, open_page):
    evening = Evening(server, open_page, ["seer", "werewolf", "villager", "villager"], seated=False)
    page = open_page(evening.url, script=RECORD_ANNOUNCEMENTS)
    press, told = page.keyboard.press, page.locator("#toasts")
    expect(page.get_by_role("textbox")).to_be_visible()
    press("Tab")
    page.keyboard.type("Ana\n")
    expect(page.get_by_role("banner")).to_contain_text("Ana")
    for name in ("Ben", "Cy", "Dee"):
        evening.join(name)
    press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Tell the votes")
    press("Escape")

    evening.deal()
    expect(question(page, "ready").get_by_role("button")).to_be_enabled()
    press("r")
    expect(page.get_by_role("region", name="Seer")).to_be_focused()
    press("r")
    press("Shift+Tab")
    press("Shift+Tab")
    expect(button(page, "Roles in play")).to_be_focused()
    press("Shift+Tab")
    expect(question(page, "ready").get_by_role("button")).to_be_focused()
    press("Enter")
    until(lambda: any(asked["answer"] for asked in evening.view(evening.narrator)["prompts"]))

    evening.skip_to(lambda view: view["call"] == "seer")
    asked = question(page, "inspect").get_by_role("heading").inner_text()
    pick_by_keyboard(page, "inspect", "Ben")
    learned = page.locator(".answer").inner_text()

    evening.until_asked("Cy", "vote")
    pick_by_keyboard(page, "vote", "Ben")
    evening.act("Cy", "vote", "Ben")
    expect(button(page, "Ben")).to_contain_text("2: Ana, Cy")
    press("v")
    expect(told).to_have_text("Ben: Ana and Cy.")
    press("t")
    expect(told).to_contain_text("minutes")
    expect(told).to_contain_text(evening.view()["title"])

    choices = evening.until_asked("Cy", "verdict")["choices"]
    pick_by_keyboard(page, "verdict", next(c["label"] for c in choices if c["id"] == "kill"))
    expect(page.get_by_text("says: Kill")).to_be_visible()
    ending = evening.skip_to(lambda view: view["result"])["line"]["text"]
    expect(page.get_by_role("heading", name="You won")).to_be_visible()

    announced = " ".join(page.evaluate("announced"))
    assert ending in announced
    assert asked not in announced
    assert learned not in announced


def test_every_screen_passes_axe_has_large_targets_and_fits_large_text(server, open_page):
    evening = Evening(server, open_page, seated=False)
    page = open_page(server.origin, width=320, height=568, reduced_motion="reduce")

    def check(landmark):
        expect(landmark).to_be_visible()
        assert_accessible(page)
        assert page.evaluate(SMALL_TARGETS) == []
        assert page.evaluate(OVERFLOW_AT_DOUBLE_SIZE) == 0

    def check_dialog(landmark):
        check(landmark)
        page.keyboard.press("Escape")

    check(page.get_by_label("Room code"))
    page.goto(f"{server.origin}/v/join/IIII")
    check(page.locator(".problem"))
    page.goto(evening.url)
    check(button(page, "Join"))
    join(page, "Ana")
    for name in ("Ben", "Cy", "Dee", "W" * 24):
        evening.join(name)
    check(page.get_by_text("5 players"))
    button(page, "Check this phone").tap()
    page.get_by_label("Leave my card open").check()
    check_dialog(button(page, "Play a chime"))
    button(page, "More").tap()
    check_dialog(button(page, "Leave the table"))

    evening.host("remote", seat="s1")
    evening.deal()
    check(question(page, "ready"))
    button(page, "Show my card").tap()
    check_dialog(page.get_by_role("region", name="Werewolf"))
    evening.skip_to(lambda view: view["call"] == "werewolf")
    button(page, "Ben").tap()
    check(question(page, "bite"))
    evening.until_asked("Ben", "inspect")
    check(page.locator(".moon"))

    evening.until_asked("Ben", "vote")
    evening.act("W" * 24, "vote", "Ben")
    check(page.get_by_text("votes for Ben"))
    button(page, "Notes").tap()
    check(page.get_by_label("Private notes"))
    button(page, "Roles and rules").tap()
    check_dialog(page.get_by_text("House rules"))
    open_more(page, "Type a command")
    check_dialog(page.get_by_role("textbox", name="Command"))

    evening.host("modkill", seat="s1")
    evening.skip_to(lambda view: view["result"])
    check(page.locator(".recap-home > *").first)
    evening.host("rematch")
    open_more(page, "Add a second player")
    join(page, "Zed")
    button(page, "Hand over").tap()
    check(button(page, "I am Ana"))
    button(page, "I am Ana").tap()
    evening.host("forcekick", seat="s1")
    check(page.get_by_role("heading", name="Signed out"))
