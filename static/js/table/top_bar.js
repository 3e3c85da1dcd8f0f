// The strip above the table: the village, the way in for late arrivals, and the host's buttons.

import { h } from "../common/dom.js";
import { t } from "../common/words.js";
import { moreTimeButton, next, pauseButton, undoButton } from "../host/controls.js";
import { openJoining } from "../host/joining.js";
import { menuButton } from "../host/menu.js";
import { command, isPlaying } from "../host/page.js";
import { button, confirmCommand, icon } from "../host/widgets.js";

/** @param {any} view */
export function topBar(view) {
  const code = t("ui.table.code", view);
  return h(
    "header.top-bar.row",
    null,
    h("p.village.grow", null, icon("candle"), view.name || "Nightcaller"),
    view.phase !== "lobby" && button(code, openJoining),
    view.host && view.phase !== "lobby" && controls(view),
    menuButton(),
  );
}

/** @param {any} view */
function controls(view) {
  const dealing = view.phase === "deal";
  if (view.mode === "cards") {
    return [
      dealing && button(t("ui.table.begin"), () => next(view)),
      (view.clock || view.line || view.paused) && pauseButton(view),
      moreTimeButton(view),
    ];
  }
  // Skipping a clock takes choices away from people, so it asks first.
  const skip = () =>
    view.clock ? confirmCommand("skip", {}, "next", { line: view.line?.id }) : next(view);
  // After the deal, first-timers hear a lesson on each card. Those are skipped one by one.
  const lesson = view.mode === "full" && view.seats.every(({ badges }) => badges.length === 0);
  return [
    isPlaying(view) && [
      moreTimeButton(view),
      view.mode === "full" && button(t("ui.host.repeat"), () => command("repeat")),
      button(t(dealing && !lesson ? "ui.table.begin" : "ui.host.skip.do"), skip),
    ],
    undoButton(view),
    pauseButton(view),
  ];
}
