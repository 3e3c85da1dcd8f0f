// The seats that this phone holds: remembering them, joining, and handing the phone over.

import { h } from "../common/dom.js";
import { client } from "../common/net.js";
import { lang, t } from "../common/words.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} name
 * @property {any} page its requests and `redraw`, as a game's own screens get them
 * @property {() => void} stop ends its connection
 * @property {any} [view]
 * @property {boolean} [offline]
 * @property {boolean} [reported] what the laptop was last told of the earphones
 * @property {string} [spelling] for the narrator, typed and not yet saved
 * @property {Map<string, any>} drafts half-made answers, by prompt
 */

export const code = document.documentElement.dataset.code;
const languages = JSON.parse(document.getElementById("languages").textContent);
const unsaved = new Map(); // for browsers that refuse storage

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`nightcaller.${key}`));
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`nightcaller.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The ticket of a link that hands over a seat. */
export function ticket() {
  return new URLSearchParams(location.hash.slice(1)).get("ticket") ?? undefined;
}

export function dropTicket() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** Goes to the language that was last chosen on this phone. Says whether the page is leaving. */
export function restoreLanguage() {
  const chosen = recall("language");
  const leaving = chosen in languages && chosen !== lang && !location.search.includes("lang=");
  if (leaving) location.replace(`?lang=${chosen}${location.hash}`);
  return leaving;
}

export function languageLinks() {
  const links = Object.entries(languages)
    .filter(([id]) => id !== lang)
    .map(([id, name]) => {
      const onclick = () => remember("language", id);
      return h("a.button.quiet", { href: `?lang=${id}${location.hash}`, lang: id, onclick }, name);
    });
  return links.length > 0 && h("nav.actions", { "aria-label": t("ui.phone.language") }, links);
}

/** A page with one thing to say. @param {string} title @param {any[]} content */
export function doorway(title, ...content) {
  return h("main.doorway.stack", { key: title }, h("span.candle"), h("h1", null, title), content);
}

const joining = { busy: false, problem: "" };

/**
 * @param {object} door
 * @param {Seat[]} door.held the seats that this phone already has
 * @param {(token: string, name: string) => void} door.joined
 * @param {() => void} door.cancel
 * @param {() => void} door.redraw
 */
export function joinScreen({ held, joined, cancel, redraw }) {
  async function onsubmit(event) {
    event.preventDefault();
    if (joining.busy) return;
    const name = event.target.elements.player.value.trim();
    const watching = held.filter((seat) => ticket() && seat.view?.viewer === "watcher");
    const shared = held.length > watching.length || undefined;
    Object.assign(joining, { busy: true, problem: "" });
    redraw();
    try {
      const { token } = await client().post(`/v/join/${code}`, { name, ticket: ticket(), shared });
      if (!shared) remember("name", name);
      joined(token, name);
      // A watcher who has been given a seat stops watching, unless the laptop has seen to it.
      for (const seat of watching) seat.page.post("/v/leave").catch(() => {});
    } catch (refusal) {
      joining.problem = refusal.message;
    }
    joining.busy = false;
    redraw();
  }

  const purpose = ticket() ? "ticket" : held.length ? "second" : "first";
  const input = h("input.big", {
    name: "player",
    value: purpose === "second" ? "" : recall("name"),
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-invalid": Boolean(joining.problem),
    "aria-describedby": "join-problem",
  });
  return doorway(
    "Nightcaller",
    h("p.eyebrow", null, t("ui.phone.room", { code })),
    h("p.muted", null, t(`ui.phone.join.${purpose}`)),
    h(
      "form.stack",
      { onsubmit },
      h("label.field", null, t("ui.phone.join.name"), input),
      h("p.problem", { id: "join-problem", role: "alert" }, joining.problem),
      h("button.primary.big", { "aria-disabled": joining.busy }, t("ui.phone.join.button")),
      held.length > 0 &&
        h("button.quiet", { type: "button", onclick: cancel }, t("ui.common.cancel")),
    ),
    languageLinks(),
  );
}

/** Shows nothing of any seat. @param {Seat[]} held @param {(seat: Seat) => void} take */
export function handOverScreen(held, take) {
  const button = (seat) =>
    h("button.big", { onclick: () => take(seat) }, t("ui.phone.share.take", { name: seat.name }));
  return doorway(
    t("ui.phone.share.title"),
    h("p.muted", null, t("ui.phone.share.text")),
    held.map(button),
  );
}
