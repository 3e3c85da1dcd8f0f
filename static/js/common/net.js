// Everything that comes from the laptop: requests, the live view, and code loaded on first use.
// It is one file because a phone may make only twenty requests before it shows a card.

import { setClock } from "./clock.js";
import { toast } from "./overlays.js";
import { has, lang, loadWords, renewWords, t, wordsFit } from "./words.js";

const TRIES = 3;
const REQUEST_MS = 5000;
const POLL_MS = 25000;
const RETRY_MS = 1000;
const HEARTBEAT_MS = 2000;
const LINE_LENGTH_MS = 250;
const FIRST_WORD_MS = 3000;
const SILENCE_MS = 8000;
const ANSWERED_MS = 1000;
const DOORBELL_MS = 10000;
const SIGNED_OUT = [401, 403, 404, 410];
const ORDINARY = { enumerable: true, writable: true, configurable: true };

/** Tells this load of the page from any other that holds the same token. */
export const pageId = randomId();

/** By token, for a seat whose socket is live: sends an answer, and gives its `answered` message,
 * or nothing if none came. @type {Map<string, (answer: object) => Promise<any>>} */
const shortcuts = new Map();

/** A refusal, or with status 0 no reply at all. Its message can be shown as it is. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, message: string}} [error] */
  constructor(status, error) {
    super(error?.message ?? t(status ? "ui.common.failed" : "ui.common.unreachable"));
    this.status = status;
    this.code = error?.code;
  }
}

/**
 * Requests with one token. `get` and `post` throw a Refusal; `send` shows it and gives null.
 * @param {string} [token]
 */
export function client(token) {
  const get = (path) => persist(token, path);
  const inFlight = new Map();
  // A command that is already on its way is not sent again. Every try carries the same id, so
  // one whose reply was lost does not happen twice either.
  function post(path, body, deliver = persist) {
    const command = JSON.stringify([path, body]);
    if (!inFlight.has(command)) {
      const reply = deliver(token, path, { id: randomId(), ...body });
      inFlight.set(
        command,
        reply.finally(() => inFlight.delete(command)),
      );
    }
    return inFlight.get(command);
  }
  const send = (path, body, deliver) =>
    post(path, body, deliver).catch((refusal) => {
      toast(refusal.message);
      return null;
    });
  const answer = (prompt, targets, text) =>
    send(`/g/a/${prompt.verb}`, { prompt: prompt.id, targets, text }, text ? persist : hurry);
  return { get, post, send, answer };
}

/** An answer goes by socket, which is quicker, and by POST if that stays silent.
 * @param {string} token @param {string} path @param {object} body */
async function hurry(token, path, body) {
  const answered = await shortcuts.get(token)?.({ ...body, verb: path.split("/").pop() });
  if (answered?.error) throw new Refusal(400, answered.error);
  return answered ?? persist(token, path, body);
}

/**
 * Follows a token's view, by socket or else by long polling, and keeps the clock set.
 * A view of another game, theme or language is handed on once the page has the words for it.
 * @param {string} token
 * @param {(view: any) => void} onView
 * @param {(state: "live" | "offline" | "signed_out", message?: string, code?: string) => void} onState
 * @returns {() => void} stops following
 */
export function connect(token, onView, onState) {
  const listeners = new AbortController();
  let socket, polling, view, shown, state, farewell;
  let renewing = false;
  let deadline = 0; // for the socket's next word, or for the next try at opening one
  let failures = 0;
  let lineTimer = 0;
  const unanswered = new Map(); // by id, what settles each answer that went by socket

  function report(next, reason) {
    if (next !== state) onState(next, reason?.message, reason?.code);
    state = next;
  }

  function receive(next) {
    if (view?.rev === next.rev) view.line_ends_in ??= next.line_ends_in;
    else view = next;
    awaitLineLength();
    setClock(next.clock, next.paused);
    report("live");
    if (!wordsFit(view)) renew();
    else if (!renewing) show();
  }

  // No view is sent when the laptop learns it, so it is filled into the view that lacked it.
  function awaitLineLength() {
    clearTimeout(lineTimer);
    if (view.line_ends_in === null) lineTimer = setTimeout(ping, LINE_LENGTH_MS);
  }

  function ping() {
    if (socket?.readyState === WebSocket.OPEN) socket.send('{"type":"ping"}');
  }

  function shortcut(answer) {
    return new Promise((resolve) => {
      unanswered.set(answer.id, resolve);
      setTimeout(resolve, ANSWERED_MS);
      socket.send(JSON.stringify({ type: "answer", ...answer }));
    }).finally(() => unanswered.delete(answer.id));
  }

  function show() {
    if (view.rev === shown) return;
    shown = view.rev;
    onView(view);
  }

  async function renew() {
    if (renewing) return;
    const language = lang;
    renewing = true;
    try {
      await renewWords(view);
      shown = undefined;
    } catch {
      // Old words are better than an old view. The next heartbeat tries again.
    }
    renewing = false;
    if (listeners.signal.aborted) return;
    if (lang === language) show();
    else reconnect();
  }

  function openSocket() {
    dropSocket();
    deadline = performance.now() + FIRST_WORD_MS;
    try {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?page=${pageId}`);
    } catch {
      return fallBack();
    }
    socket.onopen = () => socket.send(JSON.stringify({ token, lang, patches: true }));
    let told; // this socket's last view, which no page script ever gets to touch
    socket.onclose = fallBack;
    socket.onmessage = ({ data }) => {
      // What queued up while the page was frozen is stale, and its cues must not be played.
      if (performance.now() > deadline + HEARTBEAT_MS) return openSocket();
      const message = JSON.parse(data);
      deadline = performance.now() + SILENCE_MS;
      if (message.type === "error") {
        farewell = message.error;
        fallBack();
      } else if (message.type === "answered") {
        unanswered.get(message.id)?.(message);
      } else if (message.type !== "view" && (message.base ?? message.rev) !== told?.rev) {
        openSocket(); // an update was missed
      } else if (message.type === "pong") {
        setClock(message.clock, view.paused);
        view.line_ends_in ??= message.line_ends_in;
        awaitLineLength();
      } else {
        if (message.type === "view") told = message.view;
        else applyPatch(told, message.ops);
        failures = 0;
        farewell = undefined;
        stopPolling();
        if (told.viewer === "seat") shortcuts.set(token, shortcut);
        receive(JSON.parse(JSON.stringify(told)));
      }
    };
  }

  function dropSocket() {
    if (!socket) return;
    shortcuts.delete(token);
    for (const giveUp of unanswered.values()) giveUp(); // now, so that no later answer overtakes
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function fallBack() {
    dropSocket();
    deadline = performance.now() + RETRY_MS * 2 ** Math.min(failures++, 5);
    if (!polling) poll();
  }

  async function poll() {
    polling = new AbortController();
    const { signal } = polling;
    let after = "";
    while (!signal.aborted) {
      let next;
      try {
        const wait = after ? POLL_MS : REQUEST_MS;
        next = await request(token, `/g/view?page=${pageId}${after}`, undefined, wait, signal);
      } catch (refusal) {
        if (signal.aborted) return;
        if (SIGNED_OUT.includes(refusal.status)) {
          stop();
          return report("signed_out", farewell ?? refusal);
        }
        after = "";
        report("offline");
        await sleep(RETRY_MS);
        continue;
      }
      after = next.line_ends_in === null ? "" : `&after=${encodeURIComponent(next.rev)}`;
      if (!signal.aborted) receive(next);
      if (!after) await sleep(LINE_LENGTH_MS);
    }
  }

  function stopPolling() {
    polling?.abort();
    polling = null;
  }

  function beat() {
    if (state === "live" && !wordsFit(view)) renew();
    if (performance.now() > deadline) (socket ? fallBack : openSocket)();
    else ping();
  }

  // A phone that was locked keeps a dead socket that still reads OPEN.
  function wake() {
    if (!document.hidden) reconnect();
  }

  function reconnect() {
    if (polling) {
      stopPolling();
      poll();
    }
    openSocket();
  }

  function stop() {
    clearInterval(heartbeat);
    listeners.abort();
    dropSocket();
    stopPolling();
  }

  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  const until = { signal: listeners.signal };
  for (const name of ["visibilitychange", "resume"]) document.addEventListener(name, wake, until);
  addEventListener("online", wake, until);
  addEventListener("pageshow", (event) => event.persisted && wake(), until);
  openSocket();
  return stop;
}

/**
 * Changes `target` in place, by the part of JSON Patch (RFC 6902) that the laptop uses.
 * @param {any} target
 * @param {{op: string, path: string, value?: any}[]} ops
 */
function applyPatch(target, ops) {
  for (const { op, path, value } of ops) {
    const [, ...steps] = path
      .split("/")
      .map((step) => step.replace(/~1/g, "/").replace(/~0/g, "~"));
    const key = /** @type {string} */ (steps.pop());
    const parent = steps.reduce((inner, step) => inner[step], target);
    if (Array.isArray(parent) && op !== "replace") {
      if (op === "add") parent.splice(Number(key), 0, value);
      else parent.splice(Number(key), 1);
    } else if (op === "remove") {
      delete parent[key];
    } else {
      // A host may call a card `__proto__`, which plain assignment would not store.
      Object.defineProperty(parent, key, { value, ...ORDINARY });
    }
  }
}

/**
 * Keeps telling the laptop that this phone has yet to join, for as long as that is so.
 * @param {string} code
 * @returns {(waits: boolean) => void}
 */
export function doorbell(code) {
  let timer = 0;
  let wanted = false;
  let closed = false;
  let loading = true; // the request for the page was the first ring
  function ring(gone) {
    const body = JSON.stringify({ gone });
    fetch(`/v/join/${code}/waiting`, { method: "POST", body, keepalive: true }).then(
      (reply) => {
        // To go on asking for a village that is gone would count as guessing its code.
        closed ||= reply.status === 404;
      },
      () => {},
    );
  }
  function set(waits) {
    if (waits === Boolean(timer)) return;
    clearInterval(timer);
    timer = waits ? setInterval(() => closed || ring(false), DOORBELL_MS) : 0;
    // A phone stops wanting in by joining, which the laptop sees for itself.
    if (wanted && !closed && !loading) ring(!waits);
  }
  const follow = () => set(wanted && !document.hidden);
  document.addEventListener("visibilitychange", follow);
  addEventListener("pageshow", follow);
  addEventListener("pagehide", () => set(false));
  return (waits) => {
    wanted = waits;
    follow();
    loading = false;
  };
}

const failedImports = new Map();

/** Imports /static/js/<name>.js. A browser remembers a failure, so a retry changes the address. */
export function load(/** @type {string} */ name) {
  return importScript(name).catch((error) => {
    toast(t("ui.common.unreachable"));
    throw error;
  });
}

/** Loads ahead of need, so a failure is no news. @param {string} name */
export function preload(name) {
  importScript(name).catch(() => {});
}

/** @param {string} name */
async function importScript(name) {
  const failures = failedImports.get(name) ?? 0;
  try {
    return await import(`/static/js/${name}.js${failures ? `?try=${failures}` : ""}`);
  } catch (error) {
    failedImports.set(name, failures + 1);
    throw error;
  }
}

const screensByName = new Map();

/**
 * A game's own screens, or null if it has none or they are on their way (then `redraw` follows).
 * They export `claims(prompt, view)`, `panel(view, page)` and perhaps `covered(view, page)`.
 * @param {string} game
 * @param {() => void} redraw
 */
export function gameScreens(game, redraw) {
  return onceFetched(game, () => fetchScreens(game), redraw);
}

/** A module of static/js/cards, during a cards-only game and once it has come; else null.
 * @param {string} name @param {any} view @param {() => void} redraw */
export function cardsScreens(name, view, redraw) {
  if (view.mode !== "cards" || view.phase === "lobby") return null;
  const both = async () => (await Promise.all([load(`cards/${name}`), loadWords("cards")]))[0];
  return onceFetched(`cards/${name}`, both, redraw);
}

/** A module that few pages need, once it has come; else null.
 * @param {string} name @param {() => void} redraw */
export const whenLoaded = (name, redraw) => onceFetched(name, () => load(name), redraw);

/** @param {string} name @param {() => Promise<any>} get @param {() => void} redraw */
function onceFetched(name, get, redraw) {
  if (!screensByName.has(name)) {
    screensByName.set(name, null);
    get().then(
      (screens) => screens && screensByName.set(name, screens) && redraw(),
      () => setTimeout(() => screensByName.delete(name) && redraw(), REQUEST_MS),
    );
  }
  return screensByName.get(name);
}

/** @param {string} game */
async function fetchScreens(game) {
  if (game !== document.documentElement.dataset.game) await loadWords(`game.${game}`);
  return has(`ui.game.${game}.module`) ? load(`games/${game}`) : null;
}

/** Tries again while there is no reply. @param {string} token @param {string} path */
async function persist(token, path, /** @type {object=} */ body) {
  for (let tries = 1; ; tries++) {
    try {
      return await request(token, path, body, REQUEST_MS);
    } catch (refusal) {
      if (refusal.status || tries === TRIES) throw refusal;
      await sleep((tries * RETRY_MS) / 2);
    }
  }
}

/**
 * @param {string | undefined} token
 * @param {string} path
 * @param {object | undefined} body makes it a POST
 * @param {number} wait milliseconds
 * @param {AbortSignal} [cancel]
 */
async function request(token, path, body, wait, cancel) {
  const patience = new AbortController();
  const abort = () => patience.abort();
  const timer = setTimeout(abort, wait);
  cancel?.addEventListener("abort", abort);
  let reply, content;
  try {
    reply = await fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${lang}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: patience.signal,
    });
    content = await reply.json();
  } catch {
    throw new Refusal(reply && !reply.ok ? reply.status : 0);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
  if (!reply.ok) throw new Refusal(reply.status, content?.error);
  return content;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
