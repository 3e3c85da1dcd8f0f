// House rules. Options describe themselves, so one form draws them all.

import { h } from "../common/dom.js";
import { toast } from "../common/overlays.js";
import { lang, t } from "../common/words.js";
import { select } from "./controls.js";

/** @typedef {import("./store.js").Store} Store */

const ROOM = ["max_players"];
const SLIDER_SPAN = 3;

/** @param {Store} store */
export function presetOptions(store) {
  const { preset, custom_deck } = store.setup;
  return store.catalog.options
    .filter((option) => !custom_deck && option.preset === preset)
    .map((option) => optionRow(store, { ...option, help: "" }));
}

/** @param {Store} store */
export function openRules(store) {
  store.open(t("ui.setup.rules.title"), () => {
    const { mode, deck, name, set_options } = store.setup;
    const { options } = store.catalog;
    const rules = options.filter((option) => mode !== "cards" && !ROOM.includes(option.id));
    const rows = (...groups) =>
      rules
        .filter(({ id, group, preset }) => groups.includes(group) && id !== "night" && !preset)
        .filter(({ role }) => !role || deck[role])
        .map((option) => optionRow(store, option));
    const fold = (group) => {
      const inside = rows(group);
      const title = h("summary", null, t(`ui.setup.rules.${group}`));
      return inside.length > 0 && h("details.setup-fold", { key: group }, title, inside);
    };
    const changed = rules.filter(({ id, group }) => group !== "voice" && id in set_options);
    const restore = () =>
      store.change({ options: Object.fromEntries(changed.map(({ id }) => [id, null])) });
    const rename = ({ currentTarget }) => store.change({ name: currentTarget.value });
    return h(
      "div",
      null,
      row({ id: "name", name: t("ui.setup.rules.name") }, (props) =>
        h("input", { ...props, value: name, maxlength: 40, onchange: rename }),
      ),
      options.filter(({ id }) => ROOM.includes(id)).map((option) => optionRow(store, option)),
      rows("main"),
      ["role", "time", "more"].map(fold),
      rules.length > 0 &&
        h(
          "button.quiet.setup-last",
          { onclick: restore, "aria-disabled": !changed.length },
          t("ui.setup.rules.restore"),
        ),
    );
  });
}

/** @param {{id: string, name: string, help?: string}} option @param {(props: any) => any} control */
function row({ id, name, help }, control) {
  const own = `setup-option-${id}`;
  return h(
    "div.setup-option",
    { key: id },
    h("label", { for: own }, name),
    control({ id: own, "aria-describedby": help ? `${own}-help` : null }),
    help && h("p.small.muted", { id: `${own}-help` }, help),
  );
}

/** @param {Store} store @param {any} option */
export function optionRow(store, option) {
  const { id, kind, low, high } = option;
  const value = option.inForce ?? store.setup.options[id] ?? option.default;
  const shown = kind === "numbers" ? value.join(", ") : value;
  // A cleared box means the default. After a refusal the box shows what is in force again.
  const onchange = async ({ currentTarget: input }) => {
    const next = kind === "flag" ? input.checked : parse(kind, input.value);
    const refuse = (message) => toast(message.replace(id, `“${option.name}”`));
    await store.change({ options: { [id]: next } }, refuse);
    const settled = store.setup.options[id];
    if (kind !== "flag" && String(settled) !== String(next)) input.value = settled;
  };
  return row(option, (own) => {
    const props = { ...own, onchange, value: shown };
    if (kind === "flag") return h("input", { ...own, onchange, type: "checkbox", checked: value });
    if (kind === "choice") return select(option.values, { ...props, key: option.key });
    if (kind !== "number") return h("input", props);
    if (high - low > SLIDER_SPAN)
      return h("input", { type: "number", min: low, max: high, ...props });
    return h(
      "span.row",
      null,
      h("input.grow", { type: "range", min: low, max: high, step: 0.05, ...props }),
      h("span", { "aria-hidden": true }, value.toLocaleString(lang, { style: "percent" })),
    );
  });
}

/** @param {string} kind @param {string} text */
function parse(kind, text) {
  if (!text.trim()) return null;
  if (kind === "number") return Number(text);
  return kind === "numbers" ? text.match(/[^\s,;]+/g)?.map(Number) : text;
}
