// The verdict so far, or who has the most ballots.

import { h } from "../common/dom.js";
import { has, nameOf, t } from "../common/words.js";

const LEADERS = 3;
const WIDEST_TIE = 6;

/** Null while nobody has voted. @param {any} view */
export function tally(view) {
  const verdict = (/** @type {string} */ choice) => `ui.common.verdict.${choice}`;
  const label = (choice) => (has(verdict(choice)) ? t(verdict(choice)) : nameOf(view, choice));
  const rows = Object.entries(view.tally).filter(([, count]) => count > 0);
  if (!rows.length) return null;
  rows.sort(([, one], [, other]) => other - one);
  const row = ([choice, count]) =>
    h("li", { key: choice }, h("span.name", null, label(choice)), " ", h("b", null, count));
  // Cutting a tie short would show some of the tied as ahead of the others.
  const [, cut = 0] = rows[LEADERS] ?? [];
  const ahead = rows.filter(([, count]) => count > cut);
  const leaders = ahead.length ? ahead : rows.filter(([, count]) => count === cut);
  if (leaders.length > WIDEST_TIE) return null; // each seat shows its own count
  return h("ol.tally.plain", { "aria-label": t("ui.host.tally") }, leaders.map(row));
}
