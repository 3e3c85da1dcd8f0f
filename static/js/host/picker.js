// Draws any prompt's choices from its description alone.

import { h } from "../common/dom.js";
import { passLabel, t } from "../common/words.js";
import { page } from "./page.js";
import { button } from "./widgets.js";

/** Picks that are made but not yet confirmed, by picker. @type {Map<string, string[]>} */
const drafts = new Map();

export const hasDrafts = () => [...drafts.values()].some((draft) => draft.length);
export const dropDrafts = () => drafts.clear();

/**
 * @param {any} prompt
 * @param {(targets: string[], text?: string) => Promise<unknown>} send gives null if refused
 * @param {{oneTap: boolean, disabled?: boolean}} how `oneTap` sends a single pick unconfirmed
 */
export function picker(prompt, send, { oneTap, disabled }) {
  if (prompt.typed) return typedAnswer(prompt, send);
  const atOnce = oneTap && prompt.max === 1;
  const offered = (id) => prompt.choices.some((choice) => choice.id === id);
  const draft = drafts.get(prompt.id)?.filter(offered);
  const picked = draft ?? prompt.answer ?? [];

  async function submit(targets) {
    if (await send(targets)) drafts.delete(prompt.id);
    page.redraw();
  }

  function pick(id, /** @type {HTMLElement} */ pressed) {
    if (atOnce) return submit([id]);
    const toggled = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    drafts.set(prompt.id, toggled.slice(-prompt.max));
    page.redraw();
    const confirm = pressed.parentElement.nextElementSibling;
    if (toggled.length >= prompt.max) confirm.scrollIntoView({ block: "nearest" });
  }

  const choices = prompt.choices.map(({ id, label }) => {
    const onclick = (event) => pick(id, event.currentTarget);
    // The order of several picks can matter.
    const place = prompt.max > 1 && picked.indexOf(id) + 1;
    const props = { key: id, onclick, disabled, "aria-pressed": picked.includes(id) };
    return h("button", props, place > 0 && h("small", { "aria-hidden": true }, place), label);
  });
  const incomplete = !draft || draft.length < Math.max(1, prompt.picks_needed);
  const passed = prompt.answer?.length === 0 && !draft;
  const pass = { disabled, "aria-pressed": passed };
  return [
    prompt.picks_needed > 1 &&
      h("p.muted", null, t("ui.host.pick", { count: prompt.picks_needed })),
    h(
      "div.choices",
      { role: "group", "aria-label": prompt.text },
      choices,
      prompt.may_pass && button(passLabel(prompt), () => submit([]), "quiet", pass),
    ),
    !atOnce &&
      button(t("ui.common.confirm"), () => submit(picked), "primary", {
        disabled: disabled || incomplete,
      }),
  ];
}

/** @param {any} prompt @param {Parameters<typeof picker>[1]} send */
function typedAnswer(prompt, send) {
  function onsubmit(event) {
    event.preventDefault();
    const targets = prompt.choices.slice(0, prompt.picks_needed).map((choice) => choice.id);
    send(targets, event.currentTarget.elements.text.value);
  }
  const field = { name: "text", maxlength: prompt.typed, required: true, autocomplete: "off" };
  return h(
    "form.row",
    { onsubmit },
    h("input.grow", { ...field, "aria-label": prompt.text }),
    h("button.primary", null, t("ui.common.confirm")),
  );
}
