// Plays what a view asks the room to hear.

import { playBed, playSign, speak } from "./sound.js";

/** @param {any} view */
export function playVoice(view) {
  speak(view.paused ? null : view.line);
}

/** A sign that was there before the page opened is not played late. @param {any} view */
export function playMusic(view, /** @type {any} */ before) {
  playBed(view.mood);
  if (before && view.sign && view.sign.id !== before.sign?.id) playSign(view.sign.name);
}

export function silence() {
  speak(null);
  playBed(null);
}
