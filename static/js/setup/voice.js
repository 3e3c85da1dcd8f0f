// @ts-check
// The story, the language and the voices that speak it, each with a sample or a download.

import { h } from "../common/dom.js";
import { toast } from "../common/overlays.js";
import { lang, t } from "../common/words.js";
import { laptopStatus } from "../connection/status.js";
import { redrawWithPage } from "../host/page.js";
import { downloadControl, failureNote, licenceLink, shortName } from "../host/voice_offer.js";
import { named } from "./controls.js";
import { optionRow } from "./options.js";

/** @import { Offer } from "../host/voice_offer.js" */
/** @typedef {import("./store.js").Store} Store */
/** @typedef {{id: string, engine: string, language: string, ready: boolean}} Voice */

/** @param {Store} store */
export function openVoice(store) {
  const player = new Audio();
  let sample = "";

  /** @param {string} [voice] if not the table's own */
  async function preview(voice) {
    const reply = await store.api.send("/v/preview", { voice });
    if (!reply) return;
    sample = reply.text;
    store.redraw();
    const silent = () => toast(t(voice ? "ui.setup.voice.mute" : "ui.setup.voice.silent"));
    if (!reply.audio) return silent();
    // A browser replays what it last had from an address, though a new voice may speak it by now.
    player.src = `${reply.audio}?${Date.now()}`;
    player.play().catch((error) => error.name === "AbortError" || silent());
  }

  function content() {
    const status = laptopStatus();
    const { language } = store.setup.options;
    const voices = (status?.voice.voices ?? []).filter((/** @type {Voice} */ one) =>
      [language, ""].includes(one.language),
    );
    /** @param {{id: string, group: string}} option */
    const rows = (option) =>
      option.id === "voice"
        ? [
            optionRow(store, asChoice(store, option, voices, status?.voice.engine)),
            status && voiceList(voices, status.voice, preview),
          ]
        : optionRow(store, option);
    /** @type {{id: string, group: string}[]} */
    const options = store.catalog.options;
    /** @type {string[]} */
    const problems = status?.theme_problems ?? [];
    return [
      h("div", null, options.filter(({ group }) => group === "voice").map(rows)),
      problems.map((problem) => h("p.problem.small", null, problem)),
      h("button.primary", { onclick: () => preview() }, t("ui.setup.voice.preview")),
      h("p.setup-sample", { role: "status" }, sample),
    ];
  }

  const { element } = redrawWithPage(store.open(t("ui.setup.voice.title"), content));
  element.addEventListener("close", () => player.pause());
}

/** The voice option as a choice among the voices that this laptop has for the language.
 * @param {Store} store @param {any} option @param {Voice[]} voices @param {string} [usualEngine] */
function asChoice(store, option, voices, usualEngine) {
  const { voice: chosen } = store.setup.options;
  const values = voices.map(({ id, engine, ready }) => ({
    id,
    name: voiceName(id, ready ? engine : "download"),
  }));
  const speaker =
    voices.find(({ engine, ready }) => ready && engine === usualEngine) ??
    voices.find(({ engine }) => engine === "espeak");
  const usual = speaker
    ? t("ui.setup.voice.usual_is", { name: voiceName(speaker.id, speaker.engine) })
    : t("ui.setup.voice.usual");
  return {
    ...option,
    kind: "choice",
    key: values.map(({ id }) => id).join(), // a new list is drawn anew, with the right voice selected
    values: [{ id: "", name: usual }, ...values],
    // A voice of another language stays chosen for that one, and does not speak this one.
    inForce: voices.some(({ id }) => id === chosen) ? chosen : "",
  };
}

/** @param {Voice[]} voices @param {{offers?: Offer[], problem: ?string}} status
 * @param {(voice: string) => unknown} preview */
function voiceList(voices, { offers, problem }, preview) {
  /** @param {Voice} voice */
  const item = ({ id, engine, ready }) => {
    const offer = offers?.find((one) => one.id === id);
    const name = voiceName(id, engine);
    const hear = t("ui.setup.voice.hear_named", { name });
    return h(
      "li.row.voice-offer",
      { key: id },
      h(
        "div.grow",
        null,
        h("div", null, name, offer && h("span.small.muted", null, ` · ${country(id)}`)),
        offer && licenceLink(offer),
      ),
      ready
        ? named("button.quiet", t("ui.setup.voice.hear"), hear, () => preview(id))
        : offer && [downloadControl(offer), failureNote(offer)],
    );
  };
  return [
    problem && h("p.problem.small", null, t(`ui.host.voice.${problem}`)),
    voices.length > 0 && h("ul.setup-voices", null, voices.map(item)),
  ];
}

/** @param {string} id @param {string} kind an engine, or "download" */
const voiceName = (id, kind) => t(`ui.setup.voice.engine.${kind}`, { name: shortName(id) });

/** Whose accent it is. @param {string} id such as es_MX-ald-medium */
const country = (id) => new Intl.DisplayNames(lang, { type: "region" }).of(id.split(/[_-]/)[1]);
