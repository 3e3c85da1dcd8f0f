// Plays what a view asks the room to hear.

import { hush, loadMusic, playBed, playSign, speak } from "./sound.js";

const MUSIC = ["night", "nightfall", "dawn", "death", "day", "vote", "hurry"];

/** A pause cuts the voice off, but what is announced during one is heard. @param {any} view */
export function playVoice(view, /** @type {any} */ before) {
  if (view.paused && !before?.paused) hush(view.line);
  else speak(view.line);
}

/** The laptop composes each piece the first time, which is best done while people are arriving. */
export async function fetchMusic() {
  for (const name of MUSIC) await loadMusic(name);
}

/** A sign that was there before the page opened is not played late. @param {any} view */
export function playMusic(view, /** @type {any} */ before) {
  playBed(view.mood);
  if (before && view.sign && view.sign.id !== before.sign?.id) playSign(view.sign.name);
}

export function silence() {
  hush(null);
  playBed(null);
}
