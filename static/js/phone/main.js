// The phone: follows its seats' views and decides which screen to draw.

import { h, setLight, update } from "../common/dom.js";
import { client, connect, load } from "../common/net.js";
import { announce, announceChanges, newNotices, toast } from "../common/overlays.js";
import { t } from "../common/words.js";
import { hideCard, watchCard } from "./card.js";
import { playCues, watchDevice } from "./cues.js";
import { newlyAsked } from "./prompts.js";
import { gameScreen } from "./screen.js";
import * as seats from "./seats.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {typeof phone} Phone */

const app = document.getElementById("app");
const storeKey = `seats.${seats.code}`;
let adding = false;
let farewell = "";

const phone = {
  /** @type {Seat[]} */
  held: [],
  /** @type {Seat | null} the seat on screen; null while a shared phone is handed over */
  active: null,
  /** @type {{redraw: () => void} | null} the dialog that follows the view */
  dialog: null,
  redraw,
  release,
  /** Opens one of the dialogs that are loaded on first use. @param {string} name */
  async open(name) {
    const { open } = await load(`phone/${name}`);
    closeDialogs();
    if (phone.active?.view) phone.dialog = open(phone.active, phone);
  },
  addSeat() {
    adding = true;
    show(phone.active);
  },
  handOver: () => show(null),
};

function redraw() {
  update(app, screen());
  phone.dialog?.redraw();
}

function screen() {
  const { held, active } = phone;
  if (farewell) {
    const onclick = () => {
      farewell = "";
      redraw();
    };
    const next = t(held.length ? "ui.phone.out.go_on" : "ui.phone.out.again");
    return seats.doorway(
      t("ui.phone.out.title"),
      h("p", { role: "alert" }, farewell),
      h("p.muted", null, t("ui.phone.out.help")),
      h("button.big", { onclick }, next),
    );
  }
  if (adding || seats.ticket() || !held.length) {
    return seats.joinScreen({ held, joined, cancel: stopJoining, redraw });
  }
  if (!active) return seats.handOverScreen(held, show);
  if (active.view) return gameScreen(active, phone);
  const waiting = t(active.offline ? "ui.common.offline" : "ui.phone.connecting");
  return seats.doorway("Nightcaller", h("p.muted", { role: "status" }, waiting));
}

/** @param {Seat | null} seat */
function show(seat) {
  phone.active = seat;
  closeDialogs();
  hideCard();
  redraw();
  scrollTo(0, 0);
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  phone.dialog = null;
}

/** @param {string} token @param {string} name */
function joined(token, name) {
  phone.active = hold({ token, name });
  save();
  stopJoining();
}

function stopJoining() {
  adding = false;
  seats.dropTicket();
  show(phone.active);
}

/** @param {{token: string, name: string}} saved */
function hold({ token, name }) {
  const page = { kind: "phone", redraw, ...client(token) };
  const seat = { token, name, page, drafts: new Map() };
  seat.stop = connect(
    token,
    (view) => receive(seat, view),
    (state, message) => {
      if (state === "signed_out") return signOut(seat, message);
      seat.offline = state === "offline";
      if (seat.offline) announce(t("ui.common.offline"));
      redraw();
    },
  );
  phone.held.push(seat);
  return seat;
}

/** @param {Seat} seat @param {string} message */
function signOut(seat, message) {
  // Leaving and taking a ticket are the player's own doing, and need no explanation.
  if (seat === phone.active && !seat.leaving && !seats.ticket()) farewell = message;
  release(seat);
}

/** Forgets a seat. @param {Seat} seat */
function release(seat) {
  seat.stop();
  phone.held = phone.held.filter((other) => other !== seat);
  save();
  if (!phone.held.length) setLight("lobby");
  if (phone.active === seat || !phone.active) show(onlySeat());
  else redraw();
}

function onlySeat() {
  return phone.held.length === 1 ? phone.held[0] : null;
}

function save() {
  const saved = phone.held.map(({ token, name }) => ({ token, name }));
  seats.remember(storeKey, saved);
}

/** @param {Seat} seat @param {any} view */
function receive(seat, view) {
  const before = seat.view;
  seat.view = view;
  seat.name = view.me?.name ?? seat.name;
  setLight(view.phase);
  playCues(seat, before);
  if (seat === (phone.active ?? phone.held[0])) {
    announceChanges(before, view);
    const notices = newNotices(before, view).map((notice) => notice.text);
    if (notices.length) toast(notices.join(" "));
  }
  if (seat === phone.active && before) makeWay(before, view);
  redraw();
}

/** Clears the screen for a new game or a new question. @param {any} before @param {any} view */
function makeWay(before, view) {
  const asked = newlyAsked(before, view).length > 0;
  const newGame = view.number !== before.number || !view.me?.card !== !before.me?.card;
  if (newGame) hideCard();
  if (asked || newGame) closeDialogs();
  if (asked || newGame || view.phase !== before.phase) scrollTo(0, 0);
  // Enter leads to the question, unless it would press some other button.
  if (asked && document.activeElement?.matches("button")) document.activeElement.blur();
}

/** Most phones have no keyboard, so the keys are loaded when the first one is pressed. */
function awaitKeyboard() {
  const pressed = [];
  async function onKey(event) {
    if (!phone.active?.view || pressed.push(event) > 1) return;
    try {
      const listener = (await load("phone/keyboard")).bindPhoneKeys(phone);
      removeEventListener("keydown", onKey);
      pressed.forEach(listener);
    } finally {
      pressed.length = 0;
    }
  }
  addEventListener("keydown", onKey);
}

if (!seats.restoreLanguage()) {
  for (const saved of seats.recall(storeKey) ?? []) hold(saved);
  watchCard(redraw);
  watchDevice(phone);
  awaitKeyboard();
  addEventListener("hashchange", () => {
    farewell = "";
    show(phone.active);
  });
  show(onlySeat());
}
