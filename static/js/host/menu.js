// The host's menu: all that is needed only now and then.

import { h } from "../common/dom.js";
import { client } from "../common/net.js";
import { lang, t } from "../common/words.js";
import { onThisOrigin, recall, TABLE_PATH } from "./access.js";
import { offerResult } from "./cards_mode.js";
import { narratorSection, screensSection } from "./handover.js";
import { openJoining } from "./joining.js";
import { catalogOf, command, isPlaying, liveDialog, page } from "./page.js";
import { openSeatMenu } from "./seat_menu.js";
import { setVolume, volume } from "./sound.js";
import { button, confirmCommand, section } from "./widgets.js";

export function menuButton() {
  return button(t("ui.host.menu"), openMenu);
}

function openMenu() {
  const dialog = liveDialog(t("ui.host.menu"), (close) => {
    const { view } = page;
    if (!view.host) return soundSection();
    return h(
      "div.menu",
      null,
      soundSection(quietNight(view)),
      playersSection(view, close),
      narratorSection(view),
      screensSection(view),
      villageSection(view, close),
      isPlaying(view) && timersSection(view),
    );
  });
  dialog.element.classList.toggle("wide", Boolean(page.view.host));
}

/** @param {import("../common/dom.js").Child} [more] */
function soundSection(more) {
  const slider = (/** @type {import("./sound.js").Channel} */ channel) => {
    const oninput = (event) => setVolume(channel, event.currentTarget.valueAsNumber);
    const range = { type: "range", min: 0, max: 1, step: 0.05, value: volume(channel), oninput };
    return h("label.setting", null, t(`ui.host.sound.${channel}`), h("input", range));
  };
  return section(t("ui.host.sound.title"), slider("voice"), slider("music"), more);
}

/** @param {any} view */
function quietNight(view) {
  const option = optionsOf(view).find(({ id }) => id === "quiet_night");
  if (!option || !("night" in view.host.setup.options)) return null;
  async function onchange({ currentTarget: { checked } }) {
    if (!(await command("configure", { options: { quiet_night: checked } }))) page.redraw();
  }
  const help = "quiet-night-help";
  const box = { type: "checkbox", checked: view.quiet_night, onchange, "aria-describedby": help };
  return [
    h("label.check", null, h("input", box), option.name),
    h("p.small.muted", { id: help }, option.help),
  ];
}

/** @param {any} view @returns {any[]} */
function optionsOf(view) {
  return catalogOf(view)?.options ?? [];
}

/** @param {any} view @param {() => void} close */
function playersSection(view, close) {
  const open = (/** @type {string} */ id) => {
    close();
    openSeatMenu(id);
  };
  const seats = view.seats.map(({ id, name }) => button(name, () => open(id), "", { key: id }));
  return section(
    t("ui.host.players.title"),
    h("p.small.muted", null, t("ui.host.players.help")),
    h("div.row", null, seats, button(t("ui.host.join.show"), openJoining, "quiet")),
  );
}

/** @param {any} view */
function timersSection(view) {
  const timers = optionsOf(view).filter((option) => option.live && option.kind === "number");
  if (view.mode === "cards" || !timers.length) return null;
  const field = ({ id, name, low, high }) => {
    const value = view.host.setup.options[id];
    async function onchange({ currentTarget: input }) {
      const wanted = input.value === "" ? null : input.valueAsNumber;
      if (!(await command("configure", { options: { [id]: wanted } }))) input.value = value ?? "";
    }
    const input = h("input", { type: "number", min: low, max: high, value, onchange });
    return h("label.setting", { key: id }, name, input);
  };
  return section(
    t("ui.host.timers"),
    h("p.small.muted", null, t("ui.host.timers_help")),
    timers.map(field),
  );
}

async function newVillage() {
  const reply = await client(page.key).send("/v/new", { options: { language: lang } });
  if (reply)
    location.assign(`${onThisOrigin(reply.table_url)}&key=${encodeURIComponent(page.key)}`);
}

/** @param {any} view @param {() => void} close */
function villageSection(view, close) {
  const ending = (/** @type {string} */ what, /** @type {string} */ name, body = {}) => {
    const label = t(`ui.host.${what}.do`);
    async function run() {
      const asked = what === "end" && offerResult({ label, without: () => command(name) });
      if (asked || (await confirmCommand(what, view, name, body))) close();
    }
    return button(label, run, "danger");
  };
  const past = {
    href: `/v/past?lang=${view.language}#key=${encodeURIComponent(page.key)}`,
    target: "_blank",
  };
  const fullScreen = () => {
    close();
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  };
  return section(
    t("ui.host.village"),
    h(
      "div.actions",
      null,
      document.fullscreenEnabled && button(t("ui.host.full_screen"), fullScreen),
      page.kind === "narrator" &&
        recall(TABLE_PATH) &&
        h("a.button", { href: TABLE_PATH }, t("ui.host.to_table")),
      page.key && [
        h("a.button", past, t("ui.host.past")),
        !isPlaying(view) && button(t("ui.host.new_village"), newVillage),
      ],
    ),
    h(
      "div.actions",
      null,
      isPlaying(view) && ending("end", "end"),
      isPlaying(view) && view.mode !== "cards" && ending("draw", "end", { draw: true }),
      ending("delete", "forcedelete"),
    ),
  );
}

/** After a village is gone, the holder of the host key can open another. */
export function newVillageButton() {
  return page.key && button(t("ui.host.new_village"), newVillage, "primary.big");
}
