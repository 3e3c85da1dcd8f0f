// People in a ring, joined by who voted for whom or who shared with whom.

import { emblem, h } from "../common/dom.js";

const MOST_IN_A_RING = 20; // beyond that the names collide, and the lists beside it do better
const RADIUS = 36; // lengths are hundredths of the picture's side
const CLEARANCE = 7.5;
const BEND = 0.45; // how far a line leans towards the middle
const SWERVE = 5; // keeps two who point at each other from sharing one line
const BARB = 3;

/** @typedef {{x: number, y: number}} Point */

/** Hidden from screen readers, who get the same in lists.
 * @param {any} picture @param {(seat: string) => any} playerAt */
export function ring(picture, playerAt) {
  const { ring: seats, links, arrows, marked } = picture;
  if (seats.length > MOST_IN_A_RING || links.length === 0) return null;
  const points = new Map(
    seats.map((seat, index) => {
      const angle = (2 * Math.PI * (index + 0.5)) / seats.length;
      return [seat, { x: 50 + RADIUS * Math.sin(angle), y: 50 - RADIUS * Math.cos(angle) }];
    }),
  );
  const lines = svg("svg", { viewBox: "0 0 100 100" });
  for (const [from, to] of links) {
    const d = curve(points.get(from), points.get(to), arrows);
    lines.append(svg("path", { d, "data-team": arrows ? playerAt(from).team : "" }));
  }
  const tokens = [...points].map(([seat, { x, y }]) => {
    const player = playerAt(seat);
    return h(
      "div.recap-token",
      {
        "data-team": player.team,
        "data-marked": marked.includes(seat),
        "data-upper": y < 49,
        style: { left: `${x}%`, top: `${y}%`, "--lean": (x - 50) / RADIUS },
      },
      emblem(player.emblem),
      h("bdi", null, player.name),
    );
  });
  const style = { "--seats": seats.length };
  return h("div.recap-ring", { "aria-hidden": true, style }, lines, tokens);
}

/** @param {Point} from @param {Point} to @param {boolean} arrow */
function curve(from, to, arrow) {
  const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const inner = { x: between.x + (50 - between.x) * BEND, y: between.y + (50 - between.y) * BEND };
  const bend = arrow ? step(inner, heading(from, to) + Math.PI / 2, SWERVE) : inner;
  const start = step(from, heading(from, bend), CLEARANCE);
  const back = heading(to, bend);
  const end = step(to, back, CLEARANCE);
  const barbs = `M${at(step(end, back - 0.45, BARB))}L${at(end)}L${at(step(end, back + 0.45, BARB))}`;
  return `M${at(start)}Q${at(bend)} ${at(end)}${arrow ? barbs : ""}`;
}

/** @param {Point} from @param {Point} to */
function heading(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** @param {Point} from @param {number} angle @param {number} length */
function step(from, angle, length) {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** @param {Point} point */
function at({ x, y }) {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** @param {string} tag @param {Record<string, string>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
