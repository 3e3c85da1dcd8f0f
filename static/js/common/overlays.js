// What appears over a page or is spoken by a screen reader: toasts, dialogs and the live region.

import { h, update } from "./dom.js";
import { t } from "./words.js";

const TOAST_MS = 5000;
const LOG_LENGTH = 8;
const toasts = document.getElementById("toasts");
const announcer = document.getElementById("announcer");

/** Shows a message for a moment. Screen readers say it too. @param {string} text */
export function toast(text) {
  const note = h("p", null, text);
  rehome(toasts).replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS + text.length * 30);
}

/** Tells screen readers something public. Never give it a secret. @param {string} text */
export function announce(text) {
  rehome(announcer).append(h("p", null, text));
  if (announcer.children.length > LOG_LENGTH) announcer.firstChild.remove();
}

/** Announces what is new and public in a view. @param {any} before or null @param {any} view */
export function announceChanges(before, view) {
  if (view.title !== before?.title) announce(view.title);
  if (view.status && view.status !== before?.status) announce(view.status);
  if (view.line?.text && view.line.id !== before?.line?.id) announce(view.line.text);
  if (view.paused && !before?.paused) announce(view.pause_text ?? t("ui.common.paused"));
}

/** The notices in `view` that `before` lacked. @param {any} before or null @param {any} view */
export function newNotices(before, view) {
  const seen = new Set((before ?? view).notices.map((notice) => notice.id));
  return view.notices.filter((notice) => !seen.has(notice.id));
}

/**
 * Opens a modal dialog with a title and a Close button. Call `redraw` when its content changes.
 * @param {string} title
 * @param {(close: () => void) => import("./dom.js").Child} content
 * @returns {{element: HTMLDialogElement, redraw: () => void, close: () => void}}
 */
export function openDialog(title, content) {
  const body = h("div.stack");
  const close = () => element.close();
  const redraw = () => update(body, content(close));
  const closer = h("button.quiet", { onclick: close }, t("ui.common.close"));
  const header = h("div.dialog-title.row", null, h("h2.grow", null, title), closer);
  redraw();
  const element = showModal(title, header, body);
  return { element, redraw, close };
}

/**
 * Asks before doing something that cannot be taken back.
 * @param {string} question
 * @param {string} yes the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, yes) {
  const button = (kind, label, answer) =>
    h(`button.${kind}`, { onclick: () => dialog.close(answer) }, label);
  const buttons = [button("quiet", t("ui.common.cancel"), ""), button("danger", yes, "yes")];
  const dialog = showModal(question, h("h2", null, question), h("div.actions", null, buttons));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** @param {string} label @param {Node[]} content */
function showModal(label, ...content) {
  const dialog = h("dialog", { "aria-label": label }, h("div.stack", null, content));
  document.body.append(dialog);
  dialog.showModal();
  for (const region of [toasts, announcer]) rehome(region);
  dialog.addEventListener("close", () => {
    dialog.remove();
    for (const region of [toasts, announcer]) rehome(region);
  });
  return dialog;
}

/** A modal dialog makes all else inert, so live regions move into it. @param {Element} region */
function rehome(region) {
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentNode !== home) home.append(region);
  return region;
}
