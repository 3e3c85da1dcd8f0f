// What the table's and the narrator's pages share: a token, the live view, and redrawing.

import { h, setLight, update } from "../common/dom.js";
import { client, connect, gameScreens } from "../common/net.js";
import { announceChanges, newNotices, openDialog, toast } from "../common/overlays.js";
import { t } from "../common/words.js";
import { TABLE_LANGUAGE } from "./access.js";

/** @typedef {import("../common/dom.js").Child} Child */

export const root = document.getElementById("app");

/** Also what a game's own screens are given. `openPage` adds `kind` and the token's requests.
 * @type {any} */
export const page = { view: null, key: null, redraw };

const dialogs = new Set();
const fetched = new Map();
/** @type {() => Child} */
let drawPage;
let offline = false;
let signedOut = false;

/**
 * @param {"table" | "narrator"} kind
 * @param {{token: string, key?: string}} access
 * @param {{draw: (view: any) => Child, onView: (view: any, before: any) => void,
 *   onSignedOut: (message: string) => void}} screen
 */
export function openPage(kind, access, screen) {
  Object.assign(page, { kind, key: access.key }, client(access.token));
  drawPage = () => screen.draw(page.view);

  function onView(view) {
    const before = page.view;
    page.view = view;
    localStorage.setItem(TABLE_LANGUAGE, view.language);
    setLight(view.phase);
    announceChanges(before, view);
    const notices = newNotices(before, view);
    if (notices.length) toast(notices.map((notice) => notice.text).join(" "));
    screen.onView(view, before);
    redraw();
  }

  function onState(state, message) {
    offline = state === "offline";
    signedOut = state === "signed_out";
    if (!signedOut) return redraw();
    closeDialogs();
    screen.onSignedOut(message);
  }

  connect(access.token, onView, onState);
}

/** The table with the host's controls is the laptop, so its Wi-Fi is not what failed. */
const whyOffline = () =>
  t(page.kind === "table" && page.view?.host ? "ui.host.offline" : "ui.common.offline");

const banner = () => offline && h("p.offline", { role: "status" }, whyOffline());

function redraw() {
  if (signedOut) return;
  if (page.view) update(root, banner(), drawPage());
  else if (offline) showDoorway(whyOffline());
  for (const dialog of dialogs) dialog.redraw();
}

/** A page with nothing on it but a message. @param {string} message @param {Child} [more] */
export function showDoorway(message, more) {
  update(root, h("main.doorway.stack", null, h("span.candle"), h("h1", null, message), more));
}

/** Sends a host command. A refusal is shown, and gives null. @param {string} name */
export function command(name, /** @type {object=} */ body) {
  return page.send(`/v/m/${name}`, body);
}

/** A dialog that follows the view. @type {typeof openDialog} */
export function liveDialog(title, content) {
  return redrawWithPage(openDialog(title, (close) => [banner(), content(close)]));
}

/** @param {ReturnType<typeof openDialog>} dialog */
export function redrawWithPage(dialog) {
  dialogs.add(dialog);
  dialog.element.addEventListener("close", () => dialogs.delete(dialog));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}

/**
 * The last reply from `path`, or null before the first. It is fetched anew when `stamp`,
 * the theme or the language changes.
 * @param {string} path @param {unknown} stamp
 */
export function latest(path, stamp) {
  const entry = fetched.get(path) ?? { reply: null };
  const wanted = JSON.stringify([stamp, page.view?.theme, page.view?.language]);
  fetched.set(path, entry);
  if (entry.stamp !== wanted) {
    entry.stamp = wanted;
    page.get(path).then(
      (reply) => {
        if (entry.stamp !== wanted) return;
        entry.reply = reply;
        redraw();
      },
      () => {
        entry.stamp = null;
      },
    );
  }
  return entry.reply;
}

/** All that can be set up, or null while it is on its way. @param {any} view */
export const catalogOf = (view) => latest("/v/catalog", [view.game, view.mode]);

/** The cards that may be in play, each with its count. @param {any} view @returns {any[]} */
export function cardsInPlay(view) {
  const { deck, roles } = view.host?.setup ?? {};
  const stamp = [view.game, view.number, view.phase === "lobby", deck, roles];
  return latest("/g/rules", stamp)?.cards ?? [];
}

/** What the game's own screens draw, and which prompts they leave to the page. @param {any} view */
export function ownScreens(view) {
  const screens = gameScreens(view.game, redraw);
  return {
    panel: screens?.panel(view, page),
    unclaimed: (/** @type {any[]} */ prompts) =>
      prompts.filter((prompt) => !screens?.claims(prompt, view)),
  };
}

/** @param {any} view */
export const isPlaying = (view) => !["lobby", "over"].includes(view.phase);
