// Draws any prompt from its own description, and keeps a half-made answer through updates.

import { h } from "../common/dom.js";
import { nameOf, passLabel, t } from "../common/words.js";

/** @typedef {import("./seats.js").Seat} Seat */

// The second half of a double tap must not press a button that the first half brought up.
const DOUBLE_TAP_MS = 400;
const CROWD = 9;
const SHORT_NAME = 8;

/** The prompts that the game waits for and that lie in the open. @param {any} view */
export function awaited(view) {
  return view.prompts.filter((prompt) => !prompt.optional && !prompt.covered);
}

/** Those that are new, or whose text has turned into the answer. @param {any} before */
export function newlyAsked(before, /** @type {any} */ view) {
  const seen = ({ id, text }) => before.prompts.some((old) => old.id === id && old.text === text);
  return awaited(view).filter((prompt) => !seen(prompt));
}

/** At night a second question, such as the Witch's poison, would lie unseen below the first.
 * So they take turns on the screen until all are answered. @param {any} prompt */
export function queued(prompt, /** @type {any} */ view) {
  const turn = nightQuestions(view);
  const current = turn.find(({ answer }) => answer === null);
  return Boolean(current) && prompt !== current && turn.includes(prompt);
}

/** @param {any} view */
function nightQuestions(view) {
  return view.phase === "night" ? awaited(view) : [];
}

/** @param {any} prompt @param {any} view */
function isWord({ choices }, view) {
  return choices.length === 1 && !view.seats.some(({ id }) => id === choices[0].id);
}

/** Something to acknowledge takes one tap. Every real decision takes a pick and Confirm.
 * @param {any} prompt @param {any} view */
export function isOneTap(prompt, view) {
  return isWord(prompt, view) && !prompt.may_pass && !prompt.optional && !prompt.typed;
}

/** What passing is called, or null if it is not offered. @param {any} prompt @param {any} view */
export function passOf(prompt, view) {
  if (!prompt.may_pass || prompt.typed || (prompt.optional && !prompt.answer)) return null;
  return ballotsOf(prompt, view) ? t("ui.phone.prompt.abstain") : passLabel(prompt);
}

/** Confirm floats over a long list, which may then look as if it ended there. */
export function markHiddenChoices() {
  for (const bar of document.querySelectorAll(".choices + .confirm")) {
    const last = bar.previousElementSibling.lastElementChild.getBoundingClientRect();
    const covered = last.top + last.height / 2 > bar.getBoundingClientRect().top;
    bar.toggleAttribute("data-more", covered);
  }
}

for (const name of ["scroll", "resize"]) addEventListener(name, markHiddenChoices);

/** @param {Seat} seat */
export function pruneDrafts({ drafts, view }) {
  for (const id of drafts.keys()) {
    if (!view.prompts.some((prompt) => prompt.id === id)) drafts.delete(id);
  }
}

/** @param {any} prompt @param {Seat} seat */
export function promptForm(prompt, seat) {
  const draft = draftFor(prompt, seat);
  const [only] = prompt.choices;
  const word = isWord(prompt, seat.view);
  const oneTap = isOneTap(prompt, seat.view);
  const implied = prompt.typed && prompt.choices.length === 0 ? [] : null;
  const preset = oneTap || (word && prompt.typed) ? [only.id] : implied;
  const picks = preset ?? draft.picks ?? prompt.answer;
  const closed = prompt.final && prompt.answer !== null;
  const sent = closed || (same(picks, prompt.answer) && !draft.text);
  const ready =
    !sent && !draft.sending && complete(prompt, picks, draft.text) && !(oneTap && draft.fresh);
  const title = `ask-${seat.view.prompts.indexOf(prompt)}`;

  async function onsubmit(event) {
    event.preventDefault();
    if (!ready || draft.sending) return;
    draft.sending = true;
    seat.page.redraw();
    const accepted = await seat.page.answer(prompt, picks, prompt.typed ? draft.text : undefined);
    // The view with the answer may be a moment behind the reply.
    const settle = () => {
      draft.sending = false;
      seat.page.redraw();
    };
    if (accepted) Object.assign(draft, { text: "", again: false });
    setTimeout(settle, accepted ? DOUBLE_TAP_MS : 0);
  }

  const look = (again) => () => {
    if (draft.sending) return;
    draft.again = again;
    seat.page.redraw();
  };
  // With eyes open, a phone that goes back on the table must not show what it was asked.
  const discreet = oneTap || !(seat.view.call || prompt.optional || ballotsOf(prompt, seat.view));
  if (sent && discreet && !draft.again) return putAway(prompt, look(true));
  // A choice that brings an answer, as the Seer's does, comes back with that answer as its text.
  if (closed && !discreet && prompt.text !== draft.question) {
    return h("div.prompt.stack", { key: prompt.id }, h("h2.answer", null, prompt.text));
  }
  const label = oneTap ? only.label : t("ui.common.confirm");
  const describes = { "aria-disabled": !ready, "aria-describedby": oneTap ? title : null };
  const button =
    sent && discreet
      ? h("button.big", { type: "button", onclick: look(false) }, t("ui.phone.prompt.put_away"))
      : h("button.primary.big", describes, label);
  const unobtrusive = prompt.optional && !picks && !prompt.typed;
  return h(
    "form.prompt.stack",
    { key: prompt.id, onsubmit, "data-verb": prompt.verb, "data-optional": prompt.optional },
    h("h2", { id: title }, ordinal(prompt, seat.view), prompt.text),
    !preset && choices(prompt, seat, picks, title),
    prompt.typed > 0 && textBox(prompt, seat, title, closed),
    !unobtrusive &&
      h(
        "div.confirm",
        null,
        !sent && !ready && h("p.more.small", { "aria-hidden": true }, t("ui.phone.prompt.more")),
        h("p.small.muted", null, hint(prompt, sent, preset)),
        button,
      ),
  );
}

/** @param {any} prompt @param {any} view */
function ordinal(prompt, view) {
  const turn = nightQuestions(view);
  const facts = { n: turn.indexOf(prompt) + 1, total: turn.length };
  return facts.n > 0 && facts.total > 1 && h("span.eyebrow", null, t("ui.phone.prompt.of", facts));
}

/** @param {any} prompt @param {() => void} onclick brings it back */
function putAway(prompt, onclick) {
  return h(
    "div.prompt.done.stack",
    { key: prompt.id },
    h("h2", null, t("ui.phone.prompt.sent")),
    h("p.put-down.muted", null, t("ui.phone.prompt.waiting")),
    h("button.quiet", { onclick }, t("ui.phone.prompt.look_again")),
  );
}

/** The public ballots that a prompt adds to, if any. @param {any} prompt @param {any} view */
function ballotsOf(prompt, view) {
  return { vote: view.votes, verdict: view.verdicts }[prompt.verb];
}

/** @param {any} prompt @param {Seat} seat */
function draftFor(prompt, { drafts, page }) {
  if (!drafts.has(prompt.id)) {
    const draft = { question: prompt.text, picks: null, text: "", sending: false, fresh: true };
    drafts.set(prompt.id, draft);
    setTimeout(() => {
      draft.fresh = false;
      page.redraw();
    }, DOUBLE_TAP_MS);
  }
  const draft = drafts.get(prompt.id);
  if (same(draft.picks, prompt.answer) || (prompt.final && prompt.answer)) draft.picks = null;
  return draft;
}

/** @param {string[] | null} picks @param {string[] | null} answer */
function same(picks, answer) {
  return Boolean(picks && answer) && JSON.stringify(picks) === JSON.stringify(answer);
}

/** @param {any} prompt @param {string[] | null} picks none is a pass @param {string} text */
function complete(prompt, picks, text) {
  if (!picks || (prompt.typed && !text.trim())) return false;
  return picks.length === 0 || picks.length >= prompt.picks_needed;
}

/** @param {any} prompt @param {boolean} sent @param {string[] | null} preset */
function hint(prompt, sent, preset) {
  const { picks_needed: least, max: most } = prompt;
  if (sent) return t(prompt.final ? "ui.phone.prompt.sent" : "ui.phone.prompt.changeable");
  if (preset) return null;
  return t(least === most ? "ui.phone.prompt.pick" : "ui.phone.prompt.pick_some", { least, most });
}

/** @param {any} prompt @param {Seat} seat @param {string[] | null} picks @param {string} title */
function choices(prompt, { view, page, drafts }, picks, title) {
  const closed = prompt.final && prompt.answer !== null;

  function choose(next, event) {
    if (closed) return;
    const { form } = event.currentTarget;
    drafts.get(prompt.id).picks = next;
    page.redraw();
    const full = next && (next.length === 0 || next.length === prompt.max);
    if (event.detail === 0 && full) form.querySelector(".confirm button").focus();
  }

  function toggled(id) {
    if (prompt.max === 1 && !prompt.optional) return [id];
    const others = (picks ?? []).filter((pick) => pick !== id);
    const next = picks?.includes(id) ? others : [...others, id].slice(-prompt.max);
    return next.length ? next : null;
  }

  const tile = (key, label, pressed, next, note) =>
    h(
      "button.choice",
      {
        key,
        type: "button",
        onclick: (event) => choose(next, event),
        "data-pass": key === "pass",
        "aria-label": label,
        "aria-pressed": pressed,
        "aria-disabled": closed,
        "aria-describedby": note ? `${title}-${key}` : null,
      },
      h("bdi", null, label),
      note && h("span.note", { id: `${title}-${key}` }, note),
    );

  const tiles = prompt.choices.map(({ id, label }, index) => {
    const place = picks?.indexOf(id) ?? -1;
    // The order of several picks can matter, as when one player is swapped for another.
    const order = place >= 0 && prompt.max > 1 && t("ui.phone.prompt.nth", { n: place + 1 });
    const note = [order, backers(prompt, view, id)].filter(Boolean).join(" · ");
    return tile(index, label, place >= 0, toggled(id), note);
  });
  // Passing is a pick like any other, so that it takes as many taps.
  const passing = passOf(prompt, view);
  const pass = passing && tile("pass", passing, picks?.length === 0, []);
  const style = { "--choice": tileWidth(prompt, view) };
  return h("div.choices", { role: "group", "aria-labelledby": title, style }, tiles, pass);
}

/** Narrow tiles for letters, and for a large table of short names. @param {any} prompt */
function tileWidth({ verb, choices }, /** @type {any} */ { seats }) {
  if (verb === "verdict") return null;
  if (choices.length > CROWD && choices.every(({ label }) => label.length === 1)) return "3rem";
  const labels = [...choices.map(({ label }) => label), ...seats.map(({ name }) => name)];
  const short = labels.every((label) => label.length <= SHORT_NAME);
  return seats.length > CROWD && short ? "5.5rem" : null;
}

/** Who else has made a choice: teammates, or voters. @param {string} choice */
function backers(/** @type {any} */ prompt, /** @type {any} */ view, choice) {
  const ballots = ballotsOf(prompt, view) ?? prompt.picks;
  const names = Object.keys(ballots)
    .filter((voter) => [ballots[voter]].flat().includes(choice))
    .filter((voter) => ballots !== prompt.picks || voter !== prompt.seat)
    .map((voter) => nameOf(view, voter));
  const count = names.length;
  // A narrow tile has room only for the terse form.
  const key = tileWidth(prompt, view) ? "ui.phone.prompt.backers.other" : "ui.phone.prompt.backers";
  return count > 0 && t(key, { count, names: names.join(", ") });
}

/** @param {any} prompt @param {Seat} seat @param {string} title @param {boolean} closed */
function textBox(prompt, { drafts, page }, title, closed) {
  const draft = drafts.get(prompt.id);
  return h("input.big", {
    value: draft.text,
    maxlength: prompt.typed,
    readonly: closed,
    autocomplete: "off",
    "aria-labelledby": title,
    oninput(event) {
      draft.text = event.currentTarget.value;
      page.redraw();
    },
  });
}
