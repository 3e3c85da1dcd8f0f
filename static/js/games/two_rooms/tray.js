// What comes to a player unasked: an offer to answer, and the news of what they were shown.
// It floats above the dock, so it is in reach wherever the page is scrolled to.

import { emblem, h } from "../../common/dom.js";
import { announce } from "../../common/overlays.js";
import { t } from "../../common/words.js";

/** @typedef {import("./hand.js").Hand} Hand */

const ASKS = ["reply", "succeed", "join"];
const STEADY_MS = 500; // a tap meant for something else must not accept an offer
const WATCHING_MS = 10_000; // so soon after an offer, the owner is still looking at the phone
const GLANCE_MS = 3000;
const LINE_MS = 2000;

/** @param {Hand} hand */
export function tray(hand) {
  const content = [news(hand), ask(hand)];
  return content.some(Boolean) && h("div.rooms-tray", null, content);
}

/** One at a time, and the one on show stays until it is answered. @param {Hand} hand */
function ask(hand) {
  const open = hand.view.prompts.filter(({ verb }) => ASKS.includes(verb));
  const prompt = open.find(({ id }) => id === hand.ask?.id) ?? open[0];
  if (!prompt) {
    hand.ask = null;
    return null;
  }
  if (hand.ask?.id !== prompt.id) {
    const fresh = { id: prompt.id, steady: false };
    hand.ask = fresh;
    announce(prompt.text);
    setTimeout(() => {
      fresh.steady = true;
      hand.page.redraw();
    }, STEADY_MS);
  }
  const { ask: shown } = hand;
  const button = ({ id, label }, index) => {
    async function onclick() {
      if (!shown.steady) return;
      shown.steady = false;
      if (!(await hand.answer(prompt, [id]))) shown.steady = true;
      hand.page.redraw();
    }
    const props = { key: id, onclick, "aria-disabled": !shown.steady };
    return h(index ? "button.big" : "button.primary.big", props, label);
  };
  const count = open.length - 1;
  return h(
    "div.rooms-ask.panel.stack",
    { role: "group", "aria-labelledby": "rooms-ask" },
    h("h2", { id: "rooms-ask" }, prompt.text),
    count > 0 && h("p.small.muted", null, t("ui.game.two_rooms.more_waiting", { count })),
    h("div.actions", null, prompt.choices.map(button)),
  );
}

/** It arrives face down, unless the player has just asked for it. @param {Hand} hand */
function news(hand) {
  const { number = 0, texts, sight } = hand.view.me.extra.news ?? {};
  if (!hand.news || !number) hand.news = { number, side: "gone" };
  if (hand.news.number !== number) {
    clearTimeout(hand.news.timer);
    hand.news = { number, side: "down" };
    const watching = performance.now() - hand.sharedAt < WATCHING_MS;
    if (watching && !document.hidden && !hand.dialog) turnUp(hand, texts.length);
    else announce(t("ui.game.two_rooms.news.waiting"));
  }
  const { news: latest } = hand;
  if (latest.side === "gone") return null;
  const button = (label, change) => {
    const onclick = () => {
      change();
      hand.page.redraw();
    };
    return h("button", { onclick }, label);
  };
  if (latest.side === "down") {
    return h(
      "div.rooms-sealed.panel.row",
      null,
      h("p.grow", null, t("ui.game.two_rooms.news.waiting")),
      button(t("ui.game.two_rooms.news.look"), () => turnUp(hand, texts.length)),
    );
  }
  const picture = sight?.emblem && emblem(`/static/emblems/${sight.emblem}.svg`);
  return h(
    "div.rooms-news.panel.stack",
    { role: "group", tabindex: -1, "aria-labelledby": "rooms-news" },
    sight && h("p.rooms-sight", { "data-colour": sight.colour }, picture, sight.name),
    h(
      "div",
      { id: "rooms-news" },
      texts.map((text) => h("p", null, text)),
    ),
    button(t("ui.game.two_rooms.news.hide"), () => putAway(hand, latest)),
  );
}

/** Focus goes to it, so a screen reader reads it without the live region. @param {Hand} hand */
function turnUp(hand, /** @type {number} */ lines) {
  const { news: latest } = hand;
  latest.side = "up";
  latest.timer = setTimeout(() => putAway(hand, latest), GLANCE_MS + lines * LINE_MS);
  queueMicrotask(() => {
    if (document.activeElement?.matches("input")) return;
    document.querySelector(".rooms-news")?.focus({ preventScroll: true });
  });
}

/** @param {Hand} hand @param {NonNullable<Hand["news"]>} latest */
function putAway({ page }, latest) {
  const focused = document.activeElement?.closest(".rooms-news");
  clearTimeout(latest.timer);
  latest.side = "gone";
  page.redraw();
  if (focused)
    document.querySelector(".rooms-ask button, .rooms-tile")?.focus({ preventScroll: true });
}
