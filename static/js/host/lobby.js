// Getting a game ready: players without phones, the deck, the voice, and why it cannot start.

import { emblem, h } from "../common/dom.js";
import { load } from "../common/net.js";
import { list, t } from "../common/words.js";
import { laptopStatus } from "../connection/status.js";
import { refit } from "../setup/refit.js";
import { cardsInPlay, catalogOf, command, page } from "./page.js";
import { voiceNews } from "./voice_offer.js";
import { button } from "./widgets.js";

const MORE_SEATS = 5;

const setupDialog = document.getElementById("setup-dialog");
/** @type {?ReturnType<typeof import("../setup/panel.js").mountSetup>} */
let setupPanel = null;

const setupStart = document.getElementById("setup-start");
const setupDone = document.getElementById("setup-done");

setupDone.onclick = () => setupDialog.close();
setupStart.onclick = async () => (await setupPanel.settled()) && command("start");

/** Cards can be dealt straight from the panel. @param {any} view */
function showSetup(view) {
  setupPanel.update(view);
  setupStart.hidden = view.mode !== "cards" || Boolean(view.host.setup.problem);
  setupDone.className = setupStart.hidden ? "primary" : "quiet";
}

async function openSetup() {
  const { mountSetup } = await load("setup/panel");
  setupPanel ??= mountSetup(document.getElementById("setup"), page);
  showSetup(page.view);
  if (!setupDialog.open) setupDialog.showModal();
}

/** @param {any} view */
export function updateSetup(view) {
  if (view.phase !== "lobby") setupDialog.close();
  else if (setupDialog.open) showSetup(view);
}

export const addBotButton = () => button(t("ui.host.lobby.add_bot"), () => command("addbot"));

/** Stays ready for the next name, so that a whole table can be typed in one go. */
export function nameForm() {
  async function onsubmit(event) {
    event.preventDefault();
    const input = event.currentTarget.elements.player;
    const name = input.value;
    input.value = "";
    input.focus();
    if (!(await command("addseat", { name })) && !input.value) input.value = name;
  }
  const label = t("ui.host.lobby.name");
  const field = { name: "player", required: true, autocomplete: "off", placeholder: label };
  return h(
    "form.row",
    { onsubmit },
    h("input.grow", { ...field, "aria-label": label }),
    h("button", null, t("ui.host.lobby.add")),
  );
}

/** @param {any} view @param {string} label @param {string} [kind] */
export function startButton(view, label, kind = "primary") {
  const { problem } = view.host.setup;
  const props = { disabled: Boolean(problem), "aria-describedby": problem && "start-problem" };
  return button(label, () => command("start"), `${kind}.big.start`, props);
}

/** @param {any} view */
export function startProblem(view) {
  const { problem } = view.host.setup;
  return problem && h("p.muted", { id: "start-problem" }, problem);
}

/** @param {any} view */
export function deckSummary(view) {
  const { deck, warnings, suggestion, kit } = view.host.setup;
  const cards = cardsInPlay(view).filter((card) => deck[card.id]);
  const card = ({ id, name, emblem: picture }) =>
    h(
      "li",
      { key: id },
      emblem(picture),
      deck[id] > 1 ? t("ui.host.lobby.copies", { name, number: deck[id] }) : name,
    );
  return h(
    "section.deck.panel",
    { "aria-label": t("ui.host.lobby.deck") },
    h(
      "div.grow",
      null,
      h("h2.eyebrow", null, t(`ui.host.lobby.mode.${view.mode}`)),
      // The whole room sees the lobby.
      kit.possible ? h("p", null, t("ui.setup.deck.hidden")) : h("ul.plain", null, cards.map(card)),
      kit.text && h("p.small.muted.own-text", null, kit.text),
      warnings.map((warning) => h("p.small.warning", null, warning)),
      voiceNews(view.mode),
      suggestion && h("p.small", null, suggestion.text),
      view.host.inherited && h("p.small.muted", null, t("ui.host.lobby.inherited")),
    ),
    view.host.inherited && button(t("ui.host.lobby.defaults"), () => command("defaults"), "quiet"),
    refitButton(view),
    suggestion && button(suggestion.button, () => command("configure", suggestion.fields)),
    button(t("ui.host.lobby.setup"), openSetup),
  );
}

/** A guest who is turned away sees why. So does the host, with the cure.
 * @param {any} view @param {string} [full] what is said while nobody waits */
export function fullRoom(view, full = "") {
  const most = catalogOf(view)?.players[1] ?? 0;
  const seated = view.seats.length;
  if (!most || seated < Math.min(most, view.host.setup.options.max_players)) return null;
  const waiting = laptopStatus()?.turned_away ?? [];
  const count = Math.min(most, seated + Math.max(MORE_SEATS, waiting.length));
  const raise = () => command("configure", { options: { max_players: count } });
  const news = waiting.length
    ? t("ui.host.lobby.turned_away", { names: list(waiting), count: waiting.length })
    : full;
  return h(
    "div.hint.row.full-room",
    null,
    h("p", { role: "status" }, news),
    count > seated &&
      button(t("ui.host.lobby.more_seats", { count }), raise, waiting.length ? "primary" : "quiet"),
  );
}

/** @param {any} view */
function refitButton(view) {
  const { custom_deck, problem } = view.host.setup;
  const catalog = custom_deck && problem && catalogOf(view);
  const cure = catalog && refit(view, catalog);
  return cure && button(cure.label, () => command("configure", cure.fields), "primary");
}
