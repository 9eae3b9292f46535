// The decisions of a finished game that cost most, which a worker finds while the replay is open.

import { pause } from "../api/connection.js";
import { get, post } from "../api/request.js";
import { h } from "../ui/dom.js";
import { inPlainWords } from "../ui/notices.js";
import { nameOf } from "./seats.js";

const POLL_MS = 1000;
const SLOWEST_POLL_MS = 10_000;

const percent = (share) => `${Math.round(100 * share)}%`;

/** Asks for the review, and calls `onChange` with each state of it until it is done. */
export async function watchReview(id, signal, onChange) {
  const path = `/v1/tables/${id}/review`;
  let review = { status: "not_requested" };
  try {
    for (let wait = POLL_MS; !signal.aborted; wait = Math.min(wait * 1.1, SLOWEST_POLL_MS)) {
      review = await (review.status === "not_requested" ? post(path) : get(path));
      onChange(review);
      if (review.status === "done") return;
      await pause(wait, signal);
    }
  } catch (problem) {
    onChange({ fault: inPlainWords(problem), turning_points: [] });
  }
}

/** Marks under the slider. The list has the same for a keyboard or a screen reader. */
export function marks(review, first, last) {
  const mark = ({ version }) =>
    h("span", { key: version, style: { "--at": (version - first) / (last - first) } });
  return h(".marks", { "aria-hidden": true }, review.turning_points.map(mark));
}

/** What the bot says of the move that is shown, if it is a turning point. */
export function remark(review, table) {
  const point = review.turning_points.find(({ version }) => version === table.version);
  if (!point) return null;
  return h("p.remark", `Turning point. The bot prefers: ${point.better}. ${effect(point, table)}`);
}

export function turningPoints(review, table, seek) {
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
        h("span", `The bot prefers: ${point.better}`),
        h("small", effect(point, table)),
      ),
    );
  const inOrder = review.turning_points.toSorted((a, b) => a.version - b.version);
  return h(
    "section.turning-points.panel",
    h("h2", "Turning points"),
    h("p", summary(review)),
    inOrder.length > 0 && h("ol", inOrder.map(item)),
  );
}

function effect({ cost, gains: [most] }, table) {
  const gained = most ? ` ${nameOf(table, most.seat)} gained most: ${percent(most.gain)}.` : "";
  return `Cost about ${percent(cost)} of a win.${gained}`;
}

function summary({ fault, status, progress, turning_points, unestimated }) {
  if (fault) return fault;
  if (status !== "done") return `A bot is going through the game: ${percent(progress)} done.`;
  const found = turning_points.length
    ? "A bot's estimates, from what each seat could see. Honest players make such moves too."
    : "The bot found no move that was clearly costly.";
  return unestimated ? `${found} Moves that it could not estimate: ${unestimated}.` : found;
}
