// What a phone does besides showing things: it buzzes, stays awake, and passes cues to earphones.

import { h } from "../common/dom.js";
import { load } from "../common/net.js";
import { t } from "../common/words.js";
import { recall, remember } from "./seats.js";

/** Milliseconds on and off. `turn` and `call` last equally long, so one covers for the other. */
export const RHYTHMS = {
  call: [500],
  turn: [100, 100, 100, 100, 100],
  short: [60, 190, 60],
  wake: [300, 150, 700],
  sleep: [150],
  buzzer: [400, 150, 400, 150, 400],
};
const REWIND_SECONDS = 15;

export const video = document.getElementById("awake");
let earphones = null;
let redraw = () => {};

/** @param {() => void} draw */
export function watchDevice(draw) {
  redraw = draw;
  // Only a tap may start a video, and a lock or a call stops it again.
  const stayAwake = () => video.paused && video.play().catch(() => {});
  addEventListener("click", stayAwake, { capture: true });
  addEventListener("touchend", stayAwake, { capture: true });
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
  });
  if (recall("earphones")) loadEarphones();
}

export async function loadEarphones() {
  earphones = await load("phone/earphones");
  earphones.watch(redraw);
  redraw();
  return earphones;
}

/** @param {number[]} rhythm */
export function buzz(rhythm) {
  // Chrome refuses, and complains, until the page has been tapped.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(rhythm);
}

/**
 * @param {import("./seats.js").Seat} seat whose view has just arrived
 * @param {any} before
 * @param {import("./main.js").Phone} phone
 */
export function playCues(seat, before, { held }) {
  const { view } = seat;
  // A shared phone gives each cue once, and never says which of its seats is meant.
  if (seat !== (held.find(isAlive) ?? held[0])) return;
  const alone = held.length === 1;
  earphones?.follow(before, view, alone);
  const { cue } = view;
  const id = `${view.code} ${view.number} ${cue?.id}`;
  if (!cue || cue.id === before?.cue?.id || (!before && id === recall("cue"))) return;
  remember("cue", id);
  if (cue.expires_in <= 0) return;
  const turn = cue.kind === "call" && cue.mine && alone;
  const rhythm = RHYTHMS[turn && cue.buzz === "personal" ? "turn" : cue.kind];
  if (rhythm && cue.buzz !== "off") buzz(rhythm);
  earphones?.chime(turn ? "turn" : cue.kind);
}

/** @param {import("./seats.js").Seat} seat */
function isAlive({ view }) {
  return view?.seats.some((seat) => seat.id === view.me?.seat && seat.alive);
}

/**
 * After a reload, a lock or a pulled plug, sound comes back only when the player says so.
 * In a quiet night, a player who skipped the check is led to it.
 * @param {any} view
 * @param {() => void} openCheck
 */
export function earphoneBanner(view, openCheck) {
  const wanted = recall("earphones"); // null until the player has said
  if (earphones?.worn() || !(wanted ? earphones : wanted === null && view.line?.audio)) return null;
  const staySilent = () => {
    remember("earphones", false);
    redraw();
  };
  const [text, action, onclick] = wanted
    ? ["ui.phone.earphones.muted", "ui.phone.earphones.back", earphones.putIn]
    : ["ui.phone.earphones.quiet_night", "ui.phone.check.title", openCheck];
  return h(
    "div.banner.stack",
    { key: "earphones" },
    h("p", null, t(text)),
    h(
      "div.actions",
      null,
      h("button", { onclick }, t(action)),
      h("button.quiet", { onclick: staySilent }, t("ui.phone.earphones.away")),
    ),
  );
}
