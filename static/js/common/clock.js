// Counts down from the time that the laptop says remains. This device's own date is never used.

import { h } from "./dom.js";
import { t } from "./words.js";

const SHORT_SECONDS = 10;

/** @type {{remaining: number, total: number} | null} */
let clock = null;
let standing = false;
let heardAt = 0;

/** @param {typeof clock} heard @param {boolean} paused */
export function setClock(heard, paused) {
  clock = heard;
  standing = paused;
  heardAt = performance.now();
  paintAll();
}

/** @returns {number | null} */
export function secondsLeft() {
  if (!clock) return null;
  return Math.max(0, clock.remaining - (standing ? 0 : (performance.now() - heardAt) / 1000));
}

/** "4:05". @param {number} seconds */
export function formatTime(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** A clock that ticks by itself and hides when there is none. CSS gets `--left`, from 1 to 0. */
export function clockFace() {
  const label = t("ui.common.time_left");
  return paint(h("span.clock", { role: "timer", "aria-label": label, keep: true }));
}

/** @param {HTMLElement} face */
function paint(face) {
  const left = secondsLeft();
  const text = left === null ? "" : formatTime(left);
  if (face.textContent !== text) face.textContent = text;
  face.hidden = left === null;
  face.toggleAttribute("data-short", left !== null && left <= SHORT_SECONDS);
  face.style.setProperty("--left", clock?.total ? Math.min(1, left / clock.total).toFixed(3) : "0");
  return face;
}

function paintAll() {
  for (const face of document.querySelectorAll(".clock[role=timer]")) paint(face);
}

setInterval(paintAll, 200);
