// @ts-check
// Keeps a caption from running ahead of the voice: a sentence shows when it is about to be said.

/** @import { View } from "../types/view.js" */

// A full stop after a digit is German for "first", "second" and so on.
const SENTENCE_START = /\D[.!?…]+(?:["”“»«]|\u00a0»)?\s+(?=[^\s»])/gu;
const LOOK_AGAIN = 0.2; // seconds

/** The line being said. `seconds` is its length, and `left` what remained at `heardAt`. */
let line = { key: "", seconds: 0, left: 0, heardAt: 0, shown: 0 };
/** @type {WeakSet<View>} */
const heard = new WeakSet();
let timer = 0;

/**
 * The line's text, split where the voice is. `redraw` is called when the next sentence is due.
 * @param {View} view @param {() => void} redraw @returns {[said: string, unsaid: string]}
 */
export function spokenSoFar(view, redraw) {
  clearTimeout(timer);
  if (!view.line) return ["", ""];
  const { id, text } = view.line;
  const key = `${id} ${text}`;
  if (key !== line.key) line = { key, seconds: 0, left: 0, heardAt: 0, shown: 0 };
  // `connect` fills in the line's length once the laptop knows it. Until then nothing is said.
  const known = view.line_ends_in !== null;
  if (known && (!heard.has(view) || !line.heardAt)) {
    heard.add(view);
    line.left = view.line_ends_in ?? 0;
    line.seconds = Math.max(line.seconds, line.left);
    line.heardAt = performance.now();
  }
  const left = line.left - (view.paused ? 0 : (performance.now() - line.heardAt) / 1000);
  const share = left > 0 ? 1 - left / line.seconds : 1;
  const reached = known ? share * text.length : 0;
  const starts = [...text.matchAll(SENTENCE_START)].map((stop) => stop.index + stop[0].length);
  line.shown = Math.max(line.shown, starts.find((start) => start > reached) ?? text.length);
  if (line.shown < text.length && !view.paused) {
    const due = known ? ((line.shown - reached) / text.length) * line.seconds : LOOK_AGAIN;
    timer = window.setTimeout(redraw, 1000 * due + 20);
  }
  return [text.slice(0, line.shown), text.slice(line.shown)];
}
