"""On a phone of 320 px, no word of any language is split or cut off."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES
from narration.render import Words
from tests.support.phones import Evening, shared_server  # noqa: F401

MISFITS = """
() => {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!parentElement.checkVisibility() || parentElement.closest(".sr-only")) continue;
    for (const word of data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const parts = [...range.getClientRects()];
      const box = (parentElement.closest("button") ?? document.body).getBoundingClientRect();
      const outside = ({ left, right }) => left < box.left - 1 || right > box.right + 1;
      if (parts.length > 1 || parts.some(outside)) found.push(word[0]);
    }
  }
  return found;
}
"""


def longest_named(words):
    def longest_word(role):
        return max(map(len, re.findall(r"\w+", words.role(role))))

    return max(GAMES["werewolf"].roles, key=longest_word)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_every_word_fits(server, open_page, language):
    words = Words(language, "werewolf")
    cast = [longest_named(words), "werewolf", "witch", "seer", "villager", "villager"]
    evening, misfits = Evening(server, open_page, cast, language=language), {}
    small = {"width": 320, "height": 568, "locale": language}
    page, witch = evening.phone("Ana", **small), evening.phone("Cy", **small)

    def look(at, where, selector):
        expect(at.locator(selector).first).to_be_visible()
        misfits[where] = at.evaluate(MISFITS)

    def look_into(key):
        page.get_by_role("button", name=words.text(key)).first.click()
        look(page, key, "dialog[open] button")
        page.keyboard.press("Escape")

    look(open_page(evening.url, **small), "join", "form")
    look(page, "lobby", ".player")
    look_into("ui.phone.check.title")
    evening.deal()
    look(page, "deal", "form[data-verb=ready]")
    page.keyboard.press("r")
    look(page, "card", f"text={words.role(cast[0])}")
    page.keyboard.press("r")
    for key in ("ui.phone.dock.more", "ui.phone.dock.notebook"):
        look_into(key)
    evening.until_asked("Ben", "bite")
    evening.act("Ben", "bite", "Eli")
    evening.until_asked("Cy", "heal")
    look(witch, "night", "form[data-verb=heal]")
    evening.until_asked("Ana", "vote")
    look(page, "vote", "form[data-verb=vote]")
    evening.host("end", draw=True)
    look(page, "recap", ".recap-role")
    assert {where: found for where, found in misfits.items() if found} == {}
