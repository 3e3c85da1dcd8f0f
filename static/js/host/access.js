// Tokens come in a link's fragment. They are kept for a reload, and leave the address bar,
// which the whole room can see.

const { code } = document.documentElement.dataset;

export const TABLE_PATH = `/v/table/${code}`;
export const NARRATOR_PATH = `/v/narrate/${code}`;
/** Where the host's pages note their language, for the page of past games. */
export const TABLE_LANGUAGE = "table:language";

/** @typedef {{token?: string, key?: string, ticket?: string, languages?: string}} Access */

/** @returns {Access} */
export function takeFragment() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  return fields;
}

/** This tab's own comes first: a table and a second screen may share a browser.
 * @param {string} path @param {Storage[]} [stores] @returns {?Access} */
export function recall(path, stores = [sessionStorage, localStorage]) {
  const name = `access:${path}`;
  return JSON.parse(stores.map((store) => store.getItem(name)).find(Boolean) ?? "null");
}

/** @param {string} path @param {Access} access @param {Storage[]} [stores] */
export function keep(path, access, stores = [sessionStorage, localStorage]) {
  for (const store of stores) store.setItem(`access:${path}`, JSON.stringify(access));
}

/** A link names the laptop as phones know it. This browser stays with the address it has. */
export function onThisOrigin(/** @type {string} */ url) {
  const { pathname, search, hash } = new URL(url, location.href);
  return pathname + search + hash;
}
