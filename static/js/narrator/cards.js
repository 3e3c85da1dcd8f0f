// Cards for people without phones: dealt here and shown in turn, or drawn from a real deck.

import { emblem, h } from "../common/dom.js";
import { t } from "../common/words.js";
import { cardsInPlay, command, liveDialog, page } from "../host/page.js";
import { button, icon } from "../host/widgets.js";
import { coverButton, openCover } from "./cover.js";

/** @param {any} view */
export const withoutPhone = (view) => view.seats.filter((seat) => !seat.phone && !seat.bot);

export function recordCards() {
  /** @type {Record<string, string>} */
  const drawn = {};
  const dialog = liveDialog(t("ui.narrator.record.title"), (close) => {
    const { view } = page;
    if (view.phase !== "lobby") close();
    const { deck } = view.host.setup;
    const cards = cardsInPlay(view).filter((card) => deck[card.id]);
    const taken = view.seats.map((seat) => drawn[seat.id]);
    const left = cards.filter(({ id }) => deck[id] > taken.filter((role) => role === id).length);
    // Once a single kind of card is left, everyone else must hold it.
    const rest = left.length === 1 ? left[0] : null;
    const held = view.seats.map((seat) => [seat.id, drawn[seat.id] || rest?.id]);

    const row = (/** @type {any} */ seat) => {
      const onchange = (event) => {
        drawn[seat.id] = event.currentTarget.value;
        dialog.redraw();
      };
      const option = (/** @type {any} */ card) => {
        const disabled = !left.includes(card) && drawn[seat.id] !== card.id;
        return h("option", { key: card.id, value: card.id, disabled }, card.name);
      };
      const blank = h("option", { value: "" }, rest?.name ?? t("ui.narrator.record.choose"));
      const select = h("select", { onchange }, blank, cards.map(option));
      return h("label.setting", { key: seat.id }, h("span", null, seat.name), select);
    };
    const start = () => startWith(Object.fromEntries(held));
    const disabled = held.some(([, role]) => !role);
    return [
      h("p.muted", null, t("ui.narrator.record.help")),
      view.seats.map(row),
      button(t("ui.narrator.record.start"), start, "primary.big", { disabled }),
    ];
  });
}

/** Whoever holds a real card has seen it already. @param {Record<string, string>} cards by seat */
async function startWith(cards) {
  if (!(await command("start", { cards }))) return;
  const view = await page.get("/g/view");
  const seats = withoutPhone(view).map((seat) => seat.id);
  const ready = view.prompts.filter(({ verb, seat }) => verb === "ready" && seats.includes(seat));
  if (ready.length) command("hands", { prompts: ready.map(({ id }) => id), targets: ["yes"] });
}

export function showCards() {
  const queue = withoutPhone(page.view).map((seat) => seat.id);
  let faceUp = false;

  function turn() {
    if (faceUp) {
      const seat = queue.shift();
      const ready = page.view.prompts.find((one) => one.seat === seat && one.verb === "ready");
      if (ready) page.answer(ready, ["yes"]);
    }
    faceUp = !faceUp;
  }

  function stop() {
    queue.length = 0;
    page.redraw();
  }

  openCover(t("ui.narrator.show.title"), (close) => {
    const seat = page.view.seats.find(({ id }) => id === queue[0]);
    if (!seat) {
      const done = h("p.hand-to", null, t("ui.narrator.show.done"));
      return [icon("candle"), done, coverButton(t("ui.narrator.show.back"), close)];
    }
    if (faceUp) return [face(page.view, seat), coverButton(t("ui.narrator.show.hide"), turn)];
    return [
      icon("back"),
      h("p.hand-to", null, t("ui.narrator.show.for", seat)),
      button(t("ui.narrator.show.stop"), stop, "quiet.small"),
      coverButton(t("ui.narrator.show.turn", seat), turn),
    ];
  });
}

/** @param {any} view @param {any} seat */
function face(view, seat) {
  const card = cardsInPlay(view).find(({ id }) => id === seat.role);
  const learned = view.narrator.learned[seat.id] ?? [];
  return [
    emblem(seat.emblem),
    h("p.hand-to", null, seat.role_name),
    card && [h("p.eyebrow", null, card.team_name), h("p", null, card.text)],
    learned.map(({ text }) => h("p.muted", null, text)),
  ];
}
