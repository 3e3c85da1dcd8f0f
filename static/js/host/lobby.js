// Getting a game ready: players without phones, the deck, the voice, and why it cannot start.

import { emblem, h } from "../common/dom.js";
import { load } from "../common/net.js";
import { lang, t } from "../common/words.js";
import { laptopStatus } from "./joining.js";
import { cardsInPlay, command, page } from "./page.js";
import { button } from "./widgets.js";

const PLACE = "setup:place";

const setupDialog = document.getElementById("setup-dialog");
/** @type {?ReturnType<typeof import("../setup/panel.js").mountSetup>} */
let setupPanel = null;

document.getElementById("setup-done").onclick = () => setupDialog.close();

/** @param {string} [place] as the panel gave it */
async function openSetup(place) {
  const { mountSetup } = await load("setup/panel");
  setupPanel ??= mountSetup(document.getElementById("setup"), page, place);
  setupPanel.update(page.view);
  if (!setupDialog.open) setupDialog.showModal();
}

/** @param {any} view */
export function updateSetup(view) {
  // A new language reloads the page, and the host comes back to where they were.
  if (setupDialog.open && view.language !== lang) {
    return sessionStorage.setItem(PLACE, setupPanel.place());
  }
  const place = sessionStorage.getItem(PLACE);
  sessionStorage.removeItem(PLACE);
  if (view.phase !== "lobby") setupDialog.close();
  else if (setupDialog.open) setupPanel.update(view);
  else if (place) openSetup(place);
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
  const { deck, warnings } = view.host.setup;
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
      h("ul.plain", null, cards.map(card)),
      warnings.map((warning) => h("p.small.warning", null, warning)),
      voiceNews(),
    ),
    refitButton(view, cards),
    button(t("ui.host.lobby.setup"), openSetup),
  );
}

/** When a friend comes or goes, the plainest card of a built deck can make up the difference.
 * @param {any} view @param {any[]} cards */
function refitButton(view, cards) {
  const { deck, roles, seats, custom_deck, problem } = view.host.setup;
  const missing = view.seats.length - seats;
  const [most, second] = [...cards].sort((one, other) => deck[other.id] - deck[one.id]);
  const plain = second && deck[most.id] > deck[second.id] && most.weight >= 0;
  if (!custom_deck || !problem || !missing || !plain || deck[most.id] + missing < 1) return null;
  const facts = { name: most.name, number: Math.abs(missing) };
  const label = t(missing > 0 ? "ui.host.lobby.pad" : "ui.host.lobby.trim", facts);
  const refitted = { ...deck, [most.id]: deck[most.id] + missing };
  return button(label, () => command("configure", { deck: refitted, roles }), "primary");
}

function voiceNews() {
  const { download, problem } = laptopStatus()?.voice ?? {};
  if (typeof download === "number") {
    const label = t("ui.host.voice.download", { percent: Math.floor(download * 100) });
    return h("label.row.small.muted", null, h("progress", { max: 1, value: download }), label);
  }
  return problem && h("p.small.problem", null, t(`ui.host.voice.${problem}`));
}
