// Reads to a player in their earphones: one thing at a time, after the chime and the narrator.
// Nothing waits for it, so a turn lasts as long whoever uses it.

import { secondsLeft } from "../common/clock.js";
import { lang } from "../common/words.js";
import { whenTurned } from "./card.js";
import { chiming, narrating, worn } from "./earphones.js";
import { cardReading, news } from "./readings.js";

/** @typedef {import("./readings.js").Reading} Reading */

const LOOK_MS = 100;
const HUMAN_SPEED = 17; // characters a second, for a person who narrates
const LAST_SECONDS = 8; // with no more left of a turn, it is better to talk over the narrator

/** @type {import("./seats.js").Seat | null} */
let seat = null;
let view = null;
/** @type {Reading[]} */
let waiting = [];
/** @type {Reading | null} */
let current = null;
let timer = 0;
let lineBegan = 0;
/** @type {number | null} null until the laptop knows how long its line is */
let lineEnds = 0;
let asking = false;

window.speechSynthesis?.getVoices(); // some browsers list none until they have been asked once

whenTurned((up) => {
  if (!view?.me?.card) return;
  const replaced = (reading) => reading.card || (up && reading.deal);
  waiting = waiting.filter((reading) => !replaced(reading));
  if (current && replaced(current)) cut();
  if (!up) return;
  if (current) waiting.unshift(cut());
  waiting.unshift(cardReading(view));
  lookSoon();
});

/** @param {typeof seat} listener whose view is to be read, or null to stop */
export function follow(listener) {
  if (listener !== seat) {
    if (current) cut();
    [seat, view, waiting] = [listener, null, []];
  }
  if (!seat || seat.view === view) return;
  const before = view;
  view = seat.view;
  const fresh = news(before, view);
  // The card gives way to the game, and a new deal makes even results stale.
  const holds = (reading) =>
    view.number === before?.number &&
    !(reading.card && fresh.length) &&
    (reading.holds?.(view) ?? true);
  if (current && !holds(current)) cut();
  waiting = waiting.filter(holds);
  if (view.line?.id !== before?.line?.id) {
    lineBegan = performance.now();
    // A result is short, and is finished. A question starts again after the new line.
    if (current?.holds && !current.card && view.line) waiting.unshift(cut());
  }
  noteLineEnd(view);
  waiting.push(...fresh.filter(({ text }) => !waiting.some((other) => other.text === text)));
  lookSoon();
}

function cut() {
  const reading = current;
  current = null;
  window.speechSynthesis?.cancel();
  return reading;
}

function lookSoon() {
  if (!timer) timer = setTimeout(look, LOOK_MS);
}

/** Browsers lose an utterance's `end` event now and then, so this looks instead. */
function look() {
  timer = 0;
  if (!window.speechSynthesis?.speaking && !window.speechSynthesis?.pending) {
    current = null;
    if (waiting.length && (waiting[0].card || mayBegin())) {
      current = waiting.shift();
      say(current.text);
    }
  }
  if (current || waiting.length) lookSoon();
}

function mayBegin() {
  if (chiming()) return false;
  if ((secondsLeft() ?? LAST_SECONDS) < LAST_SECONDS) return true;
  if (lineEnds === null) askForLineEnd();
  const byPerson = view.mode === "semi" ? (view.line?.text.length ?? 0) / HUMAN_SPEED : 0;
  const ends = Math.max(lineEnds, lineBegan + 1000 * byPerson);
  return lineEnds !== null && performance.now() >= ends && !narrating();
}

/** @param {any} heard a view */
function noteLineEnd({ line_ends_in: seconds }) {
  lineEnds = seconds === null ? null : performance.now() + 1000 * seconds;
}

/** No view is sent when the laptop learns it. */
async function askForLineEnd() {
  if (asking) return;
  asking = true;
  const asked = view;
  const latest = await seat.page.get("/g/view").catch(() => ({ line_ends_in: 0 }));
  asking = false;
  if (view === asked) noteLineEnd(latest);
}

/** Any other voice would send secrets to its maker's servers. */
export function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(lang));
}

/** @param {string} text */
export function say(text) {
  const voice = localVoice();
  if (!worn() || !voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}
