// The page's words, from the catalogues.

export const lang = document.documentElement.lang;

/** @type {Record<string, string>} */
const words = JSON.parse(document.getElementById("words").textContent);
const plurals = new Intl.PluralRules(lang);

/**
 * The text for a whole key, such as "ui.common.cancel". `facts.count` picks `.one` or `.other`.
 * @param {string} key
 * @param {Record<string, unknown>} [facts]
 */
export function t(key, facts = {}) {
  const text =
    words[key] ?? words[`${key}.${plurals.select(facts.count)}`] ?? words[`${key}.other`];
  if (text === undefined) console.error(`No words for ${key}`);
  return (text ?? key).replace(/\{\{\s*(\w+)\s*\}\}/g, (_, name) => facts[name] ?? "");
}

/** @param {string} key */
export function has(key) {
  return key in words;
}

/** "Ana, Ben and Cy". @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(lang).format(items);
}

/** Fetches `ui.<group>.*`, in the village's theme. @param {string} group */
export async function loadWords(group) {
  const { code } = document.documentElement.dataset;
  const reply = await fetch(`/v/words/${group}?lang=${lang}&code=${code}`);
  if (reply.ok) Object.assign(words, await reply.json());
}

/** Beside a lone Yes, passing is saying no. @param {any} prompt */
export function passLabel({ choices }) {
  return t(choices.length === 1 && choices[0].id === "yes" ? "ui.common.no" : "ui.common.pass");
}

/** The name of a seat, or of a ballot for nobody. @param {any} view @param {string} id */
export function nameOf(view, id) {
  return view.seats.find((seat) => seat.id === id)?.name ?? t("ui.common.nobody");
}
