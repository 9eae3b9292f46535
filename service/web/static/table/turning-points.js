// The decisions of a finished game that cost most, which a worker finds while the replay is open.

/** @import {Table} from "./types.js" */

import { pause } from "../api/connection.js";
import { get, post } from "../api/request.js";
import { h } from "../ui/dom.js";
import { locale, t } from "../ui/language.js";
import { inPlainWords } from "../ui/notices.js";
import { nameOf } from "./seats.js";

const POLL_MS = 1000;
const SLOWEST_POLL_MS = 10_000;

/** @typedef {Api.ReviewView & {fault?: string}} Review */

/** @type {Review} */
export const NO_REVIEW = {
  status: "not_requested",
  progress: 0,
  turning_points: [],
  unestimated: 0,
};

const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;

/**
 * Asks for the review, and calls `onChange` with each state of it until it is done.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(review: Review) => void} onChange
 */
export async function watchReview(id, signal, onChange) {
  const path = /** @type {const} */ (`/v1/tables/${id}/review`);
  let review = NO_REVIEW;
  try {
    for (let wait = POLL_MS; !signal.aborted; wait = Math.min(wait * 1.1, SLOWEST_POLL_MS)) {
      review = await (review.status === "not_requested" ? post(path) : get(path));
      onChange(review);
      if (review.status === "done") return;
      await pause(wait, signal);
    }
  } catch (problem) {
    onChange({ ...NO_REVIEW, fault: inPlainWords(problem) });
  }
}

/**
 * Marks under the slider. The list has the same for a keyboard or a screen reader.
 * @param {Review} review
 * @param {number} first
 * @param {number} last
 */
export function marks(review, first, last) {
  const all = review.turning_points.map(({ version }) =>
    h("span", { key: version, style: { "--at": (version - first) / (last - first) } }),
  );
  return h(".marks", { "aria-hidden": true }, all);
}

/**
 * What the bot says of the move that is shown, if it is a turning point.
 * @param {Review} review
 * @param {Table} table
 */
export function remark(review, table) {
  const point = review.turning_points.find(({ version }) => version === table.version);
  if (!point) return null;
  const preference = t("Turning point. The bot prefers: {move}.", { move: point.better });
  return h("p.remark", `${preference} ${effect(point, table)}`);
}

/**
 * @param {Review} review
 * @param {Table} table
 * @param {(version: number) => unknown} seek
 */
export function turningPoints(review, table, seek) {
  /** @param {Api.TurningPoint} point */
  const item = (point) =>
    h(
      "li",
      { key: point.version },
      h(
        "button",
        {
          type: "button",
          "aria-current": point.version === table.version,
          onclick: () => seek(point.version),
        },
        h("strong", `${nameOf(table, point.seat)}: ${point.played}`),
        h("span", t("The bot prefers: {move}", { move: point.better })),
        h("small", effect(point, table)),
      ),
    );
  const inOrder = review.turning_points.toSorted((a, b) => a.version - b.version);
  return h(
    "section.turning-points.panel",
    h("h2", t("Turning points")),
    h("p", summary(review)),
    inOrder.length > 0 && h("ol", inOrder.map(item)),
  );
}

/**
 * @param {Api.TurningPoint} point
 * @param {Table} table
 */
function effect({ cost, gains: [most] }, table) {
  const lost = t("Cost about {share} of a win.", { share: percent(cost) });
  if (!most) return lost;
  const name = nameOf(table, most.seat);
  const gained = t("{name} gained most: {share}.", { name, share: percent(most.gain) });
  return `${lost} ${gained}`;
}

/** @param {Review} review */
function summary({ fault, status, progress, turning_points, unestimated }) {
  if (fault) return fault;
  if (status !== "done") {
    return t("A bot is going through the game: {share} done.", { share: percent(progress) });
  }
  const found = turning_points.length
    ? t("A bot's estimates, from what each seat could see. Honest players make such moves too.")
    : t("The bot found no move that was clearly costly.");
  const left = t("Moves that it could not estimate: {count}.", { count: unestimated });
  return unestimated ? `${found} ${left}` : found;
}
