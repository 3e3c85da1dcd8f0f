// The lobby's set-up panel. The defaults need no touch; everything rarer is behind a button.

import { h, update } from "../common/dom.js";
import { toast } from "../common/overlays.js";
import { has, loadWords, t } from "../common/words.js";
import { hand, headcount, meter, odds, warnings } from "./balance.js";
import { openBuilder } from "./builder.js";
import { checkbox, tiles } from "./controls.js";
import { pickMode } from "./modes.js";
import { openRules, presetOptions } from "./options.js";
import { dealtDeck, readyDecks } from "./own/ready.js";
import { refit } from "./refit.js";
import { openShelf } from "./shelf.js";
import { commonEmblem, Store } from "./store.js";
import { openVoice } from "./voice.js";

const MODES = { full: "moon", semi: "candle", cards: "card" };
const OWN = "own"; // as a preset: the deck that the host last built

/**
 * @param {HTMLElement} container inside a dialog
 * @param {any} api from `client(token)`, with a table or narrator token
 * @param {string} [place] where to open, as `place()` gave it before a reload
 * @returns {{update: (view: any) => void, settled: () => Promise<boolean>, place: () => "panel" | "voice"}}
 */
export function mountSetup(container, api, place) {
  let returning = place === "voice";
  const store = new Store(api, () => {
    if (!has("ui.setup.title")) return;
    update(container, panel(store));
    if (!returning) return;
    returning = false;
    openVoice(store);
    languageField().focus();
  });
  if (!has("ui.setup.title")) loadWords("setup").then(() => store.redraw());
  // The page closes the panel when a game starts, which may happen on another device.
  container.closest("dialog").addEventListener("close", () => store.closeDialogs());
  return {
    update: (view) => store.update(view),
    settled: () => store.settled(),
    place: () => (languageField() ? "voice" : "panel"),
  };
}

const languageField = () => document.getElementById("setup-option-language");

/** @param {Store} store */
function panel(store) {
  const { game, mode } = store.setup;
  const modes = Object.entries(MODES).map(([id, picture]) => ({
    id,
    name: t(`ui.setup.mode.${id}.name`),
    note: t(`ui.setup.mode.${id}.note`),
    emblem: commonEmblem(picture),
  }));
  const door = (key, open) =>
    h("button.quiet", { key, "aria-haspopup": "dialog", onclick: () => open(store) }, t(key));
  const pickGame = (game) => store.change(store.gameFields(game));
  return h(
    "div.setup",
    { role: "group", "aria-label": t("ui.setup.title") },
    h(
      "div.setup-games",
      null,
      tiles("game", t("ui.setup.game"), store.catalog.games, game, pickGame, "chips"),
      readyDecks(store),
    ),
    !store.dealtOnly &&
      h(
        "div.setup-ways",
        null,
        h(
          "div.setup-explained",
          { key: "mode" },
          tiles("mode", t("ui.setup.mode.title"), modes, mode, (mode) => pickMode(store, mode)),
          h("p.small.muted", null, t(`ui.setup.mode.${mode}.help`)),
        ),
        nights(store),
        practice(store),
      ),
    store.dealtOnly ? dealtDeck(store) : deck(store),
    h(
      "div.setup-doors",
      null,
      !store.dealtOnly && door("ui.setup.builder.title", openBuilder),
      door("ui.setup.shelf.title", openShelf),
      door("ui.setup.rules.title", openRules),
      door("ui.setup.voice.title", openVoice),
    ),
  );
}

/** @param {Store} store */
function nights(store) {
  const { mode, options, night_seconds } = store.setup;
  const option = store.catalog.options.find(({ id }) => id === "night");
  if (!option || mode === "cards") return null;
  const kinds = option.values.map(({ id, name }) => ({
    id,
    name,
    note: night_seconds[id] && about(night_seconds[id]),
  }));
  const pick = (night) => store.change({ options: { night } });
  return h(
    "div.setup-explained",
    { key: "night" },
    tiles("night", option.name, kinds, options.night, pick),
    h("p.small.muted", null, option.help),
  );
}

/** A first evening's host does not open the house rules. @param {Store} store */
function practice(store) {
  const option = store.catalog.options.find(({ id }) => id === "practice");
  const set = (practice) => store.change({ options: { practice } });
  return option && checkbox(option.name, Boolean(store.setup.options.practice), set);
}

/** @param {number} seconds */
function about(seconds) {
  const rounded = Math.max(10, Math.round(seconds / 10) * 10);
  const facts = { minutes: Math.floor(rounded / 60), seconds: rounded % 60 };
  const unit = facts.minutes ? (facts.seconds ? "both" : "minutes") : "seconds";
  return t(`ui.setup.night.${unit}`, facts);
}

/** @param {Store} store */
function deck(store) {
  const { preset, custom_deck } = store.setup;
  const { presets } = store.catalog;
  const own = { id: OWN, name: t("ui.setup.deck.own"), text: headcount(store) };
  const choices = [...presets, own];
  const chosen = custom_deck ? own : (choices.find(({ id }) => id === preset) ?? presets[0]);
  const noneYet = (message, code) => (code === "not_one_of" ? openBuilder(store) : toast(message));
  const pick = (preset) =>
    preset === OWN
      ? store.change({ preset }, noneYet)
      : store.change({ preset, deck: null, roles: {} });
  const cure = custom_deck && refit(store.view, store.catalog);
  return h(
    "div.setup-deck.stack",
    null,
    tiles("preset", t("ui.setup.deck.title"), choices, chosen.id, pick, "chips"),
    h("p.small.muted", null, chosen.text),
    presetOptions(store),
    hand(store),
    meter(store),
    custom_deck && [
      odds(store),
      warnings([cure && store.setup.problem, ...store.setup.warnings].filter(Boolean)),
    ],
    cure && h("button", { key: "refit", onclick: () => store.change(cure.fields) }, cure.label),
  );
}
