// Typed commands, such as "/vote ana".

import { h } from "./dom.js";
import { openDialog } from "./overlays.js";
import { list, t } from "./words.js";

/** @typedef {{id: string, label: string}} Choice */
/** @typedef {{usage: string, run: (rest: string) => unknown}} Command */

/** @param {string} text */
const fold = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/**
 * The choice with that name in any case, else the only one that contains it.
 * @param {string} typed
 * @param {Choice[]} choices
 * @returns {Choice}
 * @throws an Error whose message can be shown
 */
export function matchName(typed, choices) {
  const part = fold(typed);
  if (!part) throw new Error(t("ui.common.commands.no_name"));
  const exact = choices.find((choice) => fold(choice.label) === part);
  const found = exact ? [exact] : choices.filter((choice) => fold(choice.label).includes(part));
  if (found.length === 1) return found[0];
  const names = list((found.length ? found : choices).map((choice) => choice.label));
  const key = found.length ? "ui.common.commands.ambiguous" : "ui.common.commands.no_match";
  throw new Error(t(key, { typed: typed.trim(), names }));
}

/**
 * Opens the command box. It closes when a command has run, and shows what a command throws.
 * @param {() => Record<string, Command>} available by name, without the slash; an empty usage is not listed
 */
export function openCommands(available) {
  const input = h("input", { value: "/", autocapitalize: "off", autocomplete: "off" });
  let problem = "";

  async function run(event) {
    event.preventDefault();
    const [, typed, rest] = input.value.trim().match(/^\/*(\S*)\s*(.*)$/);
    const commands = available();
    const name = typed.toLowerCase();
    try {
      if (!Object.hasOwn(commands, name))
        throw new Error(t("ui.common.commands.unknown", { name }));
      await commands[name].run(rest);
      dialog.close();
    } catch (error) {
      problem = error.message;
      dialog.redraw();
    }
  }

  const field = h("label.field", null, t("ui.common.commands.label"), input);
  const submit = h("button.primary", null, t("ui.common.commands.run"));
  const form = h("form.stack", { onsubmit: run }, field, submit);
  const usages = () =>
    Object.values(available()).map(({ usage }) => usage && h("code", null, usage));
  const dialog = openDialog(t("ui.common.commands.title"), () => [
    form,
    h("p.problem", { role: "alert" }, problem),
    h("p.row.small.muted", null, usages()),
  ]);
  input.focus();
}
