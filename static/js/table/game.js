// The table during a game and after it.

import { clockFace } from "../common/clock.js";
import { emblem, h } from "../common/dom.js";
import { has, list, nameOf, t } from "../common/words.js";
import { hostPrompts, togglePause } from "../host/controls.js";
import { endingButtons } from "../host/ending.js";
import { narratorButton } from "../host/handover.js";
import { cardsInPlay, ownScreens, page } from "../host/page.js";
import { isUnlocked } from "../host/sound.js";
import { button, icon } from "../host/widgets.js";
import { circle } from "./circle.js";

const SKY = { night: "moon", dawn: "sun", day: "sun", dusk: "candle", over: "crown" };
const LEADERS = 3;
const LONG_CAPTION = 170;

/** @param {any} view */
export function game(view) {
  const { panel, unclaimed } = ownScreens(view);
  return h(
    "main.game",
    null,
    !isUnlocked() && button(t("ui.table.unlock"), page.redraw, "primary.big.unlock"),
    circle(view, centre(view), panel),
    view.host && hostPrompts(view, unclaimed(view.host.prompts)),
    caption(view),
  );
}

/** @param {any} view */
function centre(view) {
  if (view.paused) return paused(view);
  if (view.result) {
    return [icon(SKY.over), h("h1.result", null, view.result.text), endingButtons(view)];
  }
  const called = cardsInPlay(view).find((card) => card.id === view.call);
  const count = tally(view);
  return [
    !count && (called ? emblem(called.emblem) : icon(SKY[view.phase] ?? "card")),
    h("h1", null, view.title),
    clockFace(),
    (called || view.status) && h("p.status", null, called?.name ?? view.status),
    count,
    view.mode === "semi" &&
      view.host &&
      !view.host.narrator_seen &&
      narratorButton(view, "primary"),
  ];
}

/** @param {any} view */
function paused(view) {
  return [
    h("h1", null, t("ui.common.paused")),
    clockFace(),
    h("p.status", null, view.pause_text ?? view.title),
    view.host && button(t("ui.table.go_on"), togglePause, "primary.big"),
  ];
}

/** The verdict so far, or who has the most ballots. @param {any} view */
function tally(view) {
  const verdict = (/** @type {string} */ choice) => `ui.common.verdict.${choice}`;
  const label = (choice) => (has(verdict(choice)) ? t(verdict(choice)) : nameOf(view, choice));
  const rows = Object.entries(view.tally).filter(([, count]) => count > 0);
  if (!rows.length) return null;
  rows.sort(([, one], [, other]) => other - one);
  const row = ([choice, count]) =>
    h("li", { key: choice }, h("span.name", null, label(choice)), h("b", null, count));
  const leaders = rows.slice(0, LEADERS).map(row);
  return h("ol.tally.plain", { "aria-label": t("ui.table.tally") }, leaders);
}

/** @param {any} view */
function caption(view) {
  const text = view.line?.text ?? "";
  const waiting =
    view.watchers.length > 0 && t("ui.table.watchers", { names: list(view.watchers) });
  return h(
    "div.captions",
    null,
    h(
      "p.caption",
      { style: { "--fit": Math.min(1, Math.sqrt(LONG_CAPTION / text.length)) } },
      text,
    ),
    waiting && h("p.small.muted", null, waiting),
  );
}
