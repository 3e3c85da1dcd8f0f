// The table: the screen that everyone sees and hears. It is never sent a secret.

import { h } from "../common/dom.js";
import { bindKeys } from "../common/keys.js";
import { announce } from "../common/overlays.js";
import { t } from "../common/words.js";
import { refreshStatusWhile } from "../connection/status.js";
import { keep, recall, TABLE_PATH, takeFragment } from "../host/access.js";
import { togglePause } from "../host/controls.js";
import { updateSetup } from "../host/lobby.js";
import { newVillageButton } from "../host/menu.js";
import { command, isPlaying, openPage, page, showDoorway } from "../host/page.js";
import { fetchMusic, silence } from "../host/room_sound.js";
import { openHostCommands } from "../host/seat_menu.js";
import { unlockOnTouch } from "../host/sound.js";
import { isLaidOut, readOut } from "./cards.js";
import { isRoomy, watchSize } from "./circle.js";
import { game } from "./game.js";
import { fadeWhenIdle } from "./idle.js";
import { lobby } from "./lobby.js";
import { newsOf } from "./news.js";
import { scene } from "./scene.js";
import { perform } from "./show.js";
import { aimSpotlight } from "./spotlight.js";
import { topBar } from "./top_bar.js";
import { followSound } from "./voice.js";

const { languages, ...linked } = takeFragment();
const stored = recall(TABLE_PATH);
const access = linked.token && linked.token !== stored?.token ? linked : { ...stored, ...linked };

/** @param {any} view */
function draw(view) {
  const screen = {
    class: [isRoomy() && "roomy", isLaidOut(view) && "laid"].filter(Boolean).join(" "),
    "data-phase": view.phase,
    "data-mode": view.mode,
    "data-theme": view.theme,
    "data-practice": view.practice,
  };
  const main = view.phase === "lobby" ? lobby(view) : game(view);
  const props = h("div.props", { "aria-hidden": true, keep: true });
  return h("div.screen", screen, scene(view), topBar(view), main, props);
}

/** @param {any} view @param {any} before */
function onView(view, before) {
  if (before) showNews(view, before);
  else firstView(view);
  followSound(view, before);
  if (view.phase === "lobby" && view.seats.length && !before?.seats.length) fetchMusic();
  if (view.host) updateSetup(view);
}

/** @param {any} view @param {any} before */
function showNews(view, before) {
  const news = newsOf(view, before);
  aimSpotlight(view, [...news.fallen, ...news.turned]);
  const faces = news.laidOut && readOut(view, [...news.turned, ...news.moves.flat()]);
  if (faces) announce(faces);
  queueMicrotask(() => perform(news));
}

/** @param {any} view */
function firstView(view) {
  if (view.host) keep(TABLE_PATH, access);
  if (view.host && languages) followBrowser(view, languages.split(","));
  const hostKeys = view.host && {
    p: { help: t("ui.host.keys.pause"), run: () => isPlaying(page.view) && togglePause() },
    "/": { help: t("ui.common.keys.command"), run: openHostCommands },
  };
  bindKeys(() => page.view, hostKeys);
}

/** The very first lobby's link lists the languages on offer.
 * @param {any} view @param {string[]} offered */
function followBrowser(view, offered) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const language = spoken.find((code) => offered.includes(code)) ?? view.language;
  if (language !== view.language) command("configure", { options: { language } });
}

/** @param {string} message */
function onSignedOut(message) {
  silence();
  showDoorway(t("ui.table.closed"), [h("p.muted", null, message), newVillageButton()]);
}

/** The browser drops the lock whenever the page is hidden, and may refuse it to save power. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

if (access.token) {
  keep(TABLE_PATH, access, [sessionStorage]);
  openPage("table", access, { draw, onView, onSignedOut });
  watchSize();
  fadeWhenIdle();
  refreshStatusWhile(() => page.view?.phase === "lobby");
  unlockOnTouch(() => {
    if (page.view) followSound(page.view, page.view);
    page.redraw();
  });
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
} else showDoorway(t("ui.table.no_link"), h("p.muted", null, t("ui.table.no_link_help")));
