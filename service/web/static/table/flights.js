// Show an entry's cards travelling across the table, so that people can follow quick bots.

/** @import {Entry, Flight, Table} from "./types.js" */

import { drawingOf } from "../games/drawings.js";
import { h } from "../ui/dom.js";
import { calm } from "./preferences.js";

const FLIGHT_MS = 550;
const STAGGER_MS = 110;
const MOST_FLIGHTS = 6;

/**
 * @param {Table} table
 * @param {Entry} entry
 */
export function fly({ game, view }, entry) {
  if (calm.matches || document.hidden || !view) return;
  const { flightOf } = drawingOf(game);
  const flights = entry.events.flatMap((event) => flightOf?.(event, view) ?? []);
  if (flights.length <= MOST_FLIGHTS) flights.forEach(launch);
}

/**
 * @param {Flight} flight
 * @param {number} index
 */
function launch({ from, to, card }, index) {
  const [start, end] = [from, to].map(centreOf);
  if (!start || !end) return;
  const node = h(".flight", { "aria-hidden": true }, card);
  document.body.append(node);
  const frames = [
    { translate: start, opacity: 0, scale: 0.9 },
    { opacity: 1, scale: 1.1, offset: 0.2 },
    { opacity: 1, offset: 0.85 },
    { translate: end, opacity: 0, scale: 0.6 },
  ];
  const timing = { duration: FLIGHT_MS, delay: index * STAGGER_MS, easing: "ease-in-out" };
  node.animate(frames, { ...timing, fill: "both" }).onfinish = () => node.remove();
}

/** @param {string} zone */
function centreOf(zone) {
  const box = document.querySelector(`[data-zone="${CSS.escape(zone)}"]`)?.getBoundingClientRect();
  // untranslated: CSS
  return box?.width ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : null;
}
