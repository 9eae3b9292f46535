// A player's rating after each rated game, as a line.

import { h } from "./dom.js";
import { tn } from "./language.js";
import { day } from "./words.js";

const [WIDTH, HEIGHT] = [440, 190];
const PLOT = { left: 44, right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
const GRID_LINES = 4;
const ROUND_TO = 10;
const MOST_DOTS = 40;

/** @param {Api.RatingChange[]} changes Newest first, as the service lists them. */
export function ratingChart(changes) {
  const games = changes.toReversed();
  const ratings = [games[0].rating - games[0].change, ...games.map((game) => game.rating)];
  const low = Math.floor(Math.min(...ratings) / ROUND_TO) * ROUND_TO;
  const step = Math.ceil((Math.max(...ratings) - low + 1) / GRID_LINES / ROUND_TO) * ROUND_TO;
  /** @param {number} index */
  const x = (index) => PLOT.left + (index / games.length) * (PLOT.right - PLOT.left);
  /** @param {number} rating */
  const y = (rating) =>
    PLOT.bottom - ((rating - low) / step / GRID_LINES) * (PLOT.bottom - PLOT.top);

  const curve = `M${ratings.map((rating, index) => `${x(index)} ${y(rating)}`).join("L")}`;
  const levels = Array.from({ length: GRID_LINES + 1 }, (_, line) => low + line * step);
  /** @param {number} rating */
  const level = (rating) => [
    h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(rating), y2: y(rating) }),
    h("text", { x: PLOT.left - 8, y: y(rating) + 4, "text-anchor": "end" }, rating),
  ];
  const dots = ratings.map((rating, index) => h("circle", { cx: x(index), cy: y(rating), r: 3.5 }));
  /** @type {(game: Api.RatingChange, place: number, anchor: string) => Node} */
  const date = (game, place, anchor) =>
    h("text", { x: place, y: HEIGHT - 6, "text-anchor": anchor }, day(game.at));
  const told = tn(
    "Rating from {first} to {last} over {count} game",
    "Rating from {first} to {last} over {count} games",
    games.length,
    { first: ratings[0], last: ratings.at(-1) },
  );
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told },
    levels.map(level),
    h("path.area", { d: `${curve}V${PLOT.bottom}H${PLOT.left}z` }),
    h("path.curve", { d: curve }),
    games.length <= MOST_DOTS && dots,
    date(games[0], PLOT.left, "start"),
    date(changes[0], PLOT.right, "end"),
  );
}
