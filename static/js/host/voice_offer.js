// @ts-check
// A natural voice that can be downloaded: its button, its progress, its licence, and what failed.

import { h } from "../common/dom.js";
import { lang, t } from "../common/words.js";
import { laptopStatus } from "../connection/status.js";
import { page } from "./page.js";

/** @typedef {{id: string, size: number, licence: ?string, card: string, downloading: boolean,
 *   progress: number, failure: ?string}} Offer */

/** "Siwis" for fr_FR-siwis-medium. @param {string} id */
export function shortName(id) {
  return id
    .replace(/^[a-z]+_[A-Z]+-|-(x_low|low|medium|high)$/g, "")
    .replace(/^./, (first) => first.toUpperCase());
}

/** @param {number} share */
const percentOf = (share) => Math.round(share * 100);

/** @param {number} share @param {string} label */
const bar = (share, label) =>
  h("label.row.small.muted", null, h("progress", { max: 1, value: share }), label);

/** @param {Offer} offer */
export function licenceLink({ licence, card }) {
  const name = licence === "public_domain" ? t("ui.host.voice.public_domain") : licence;
  const text = name ? t("ui.host.voice.licence", { licence: name }) : t("ui.host.voice.card");
  return h("a.small", { href: card, target: "_blank", rel: "noreferrer" }, text);
}

/** @param {Offer} offer */
export function failureNote({ failure, downloading }) {
  if (!failure || downloading) return null;
  return h("p.small.problem", { role: "alert" }, t(`ui.host.voice.failure.${failure}`));
}

/** The button that fetches the voice, or how far that has come. @param {Offer} offer */
export function downloadControl({ id, size, downloading, progress, failure }) {
  const facts = {
    name: shortName(id),
    percent: percentOf(progress),
    size: Math.round(size / 1e6).toLocaleString(lang, { style: "unit", unit: "megabyte" }),
  };
  if (downloading) return bar(progress, t("ui.host.voice.progress", facts));
  async function onclick() {
    const reply = await page.send("/v/voices/download", { voice: id });
    if (reply) laptopStatus().voice = reply.voice; // the next poll may be seconds away
    page.redraw();
  }
  const label = (progress && "resume") || (failure && "retry") || "get";
  return h("button", { type: "button", onclick }, t(`ui.host.voice.${label}`, facts));
}

/** What the lobby says of the table's voice. @param {string} mode */
export function voiceNews(mode) {
  const { download, problem, offers, suggested } = laptopStatus()?.voice ?? {};
  if (typeof download === "number") {
    return bar(download, t("ui.host.voice.download", { percent: percentOf(download) }));
  }
  const trouble = problem && h("p.small.problem", null, t(`ui.host.voice.${problem}`));
  const offer = offers?.find((/** @type {Offer} */ { id }) => id === suggested);
  if (!offer || mode === "cards") return trouble;
  return h(
    "div.voice-offer.row",
    null,
    trouble || h("p.small", null, t("ui.host.voice.offer")),
    failureNote(offer),
    downloadControl(offer),
    licenceLink(offer),
  );
}
