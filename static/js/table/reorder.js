// Dragging a seat, or pressing the arrow keys on it, makes the circle match the chairs.

import { moveSeat, shiftSeat } from "../host/seat_menu.js";

const DRAG_PIXELS = 8;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The handlers for a seat's button. @param {string} id */
export function reordering(id) {
  return {
    "aria-keyshortcuts": "ArrowLeft ArrowRight",
    onpointerdown: (event) => event.button === 0 && drag(id, event),
    onkeydown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      shiftSeat(id, ARROWS[event.key]);
    },
  };
}

/** @param {string} id @param {PointerEvent} down */
function drag(id, down) {
  const seat = /** @type {HTMLElement} */ (down.currentTarget);
  const places = () => [...seat.closest("ol").children];
  const done = new AbortController();
  const until = { signal: done.signal };
  let target = null;

  function move(/** @type {PointerEvent} */ { clientX: x, clientY: y }) {
    const [across, along] = [x - down.clientX, y - down.clientY];
    if (!target && Math.hypot(across, along) < DRAG_PIXELS) return;
    seat.style.translate = `${across}px ${along}px`;
    seat.toggleAttribute("data-dragged", true);
    const distance = (/** @type {Element} */ place) => {
      const box = place.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    };
    target = places().reduce((best, place) => (distance(place) < distance(best) ? place : best));
    for (const place of places()) place.toggleAttribute("data-target", place === target);
  }

  function drop(/** @type {PointerEvent} */ event) {
    done.abort();
    if (!target) return;
    seat.style.translate = "";
    seat.removeAttribute("data-dragged");
    target.removeAttribute("data-target");
    if (event.type === "pointercancel" || !seat.isConnected) return;
    // The click that ends a drag must not open the seat's menu.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
    moveSeat(id, places().indexOf(target));
  }

  addEventListener("pointermove", move, until);
  addEventListener("pointerup", drop, until);
  addEventListener("pointercancel", drop, until);
}
