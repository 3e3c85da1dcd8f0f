// How one player is drawn in a recap.

import { emblem, h } from "../common/dom.js";

/** @param {string} name */
export function common(name) {
  return `/static/emblems/common/${name}.svg`;
}

/**
 * Looks up players by seat, with the cards that they held in a chapter, or else at the end.
 * @param {any} recap @param {any} [chapter]
 * @returns {(seat: string) => any}
 */
export function playersIn(recap, chapter) {
  const players = new Map(recap.players.map((player) => [player.id, player]));
  return (seat) => ({ ...players.get(seat), ...chapter?.cards[seat] });
}

/** A name beside its role's emblem, in its team's colour. @param {any} player */
function chip(player) {
  return h(
    "li.recap-chip",
    { "data-team": player.team, title: player.role_name },
    emblem(player.emblem),
    h("bdi", null, player.name),
    h("span.sr-only", null, ` (${player.role_name})`),
  );
}

/** @param {any[]} players */
export function chips(players) {
  return h("ul.recap-chips.plain", null, players.map(chip));
}
