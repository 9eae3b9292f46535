// A player's rating after each rated game, as a line.

import { h } from "./dom.js";
import { count } from "./words.js";

const [WIDTH, HEIGHT] = [440, 190];
const PLOT = { left: 44, right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
const GRID_LINES = 4;
const ROUND_TO = 10;
const MOST_DOTS = 40;

/** `changes` come newest first, as the service lists them. */
export function ratingChart(changes) {
  const games = changes.toReversed();
  const ratings = [games[0].rating - games[0].change, ...games.map((game) => game.rating)];
  const low = Math.floor(Math.min(...ratings) / ROUND_TO) * ROUND_TO;
  const step = Math.ceil((Math.max(...ratings) - low + 1) / GRID_LINES / ROUND_TO) * ROUND_TO;
  const x = (index) => PLOT.left + (index / games.length) * (PLOT.right - PLOT.left);
  const y = (rating) =>
    PLOT.bottom - ((rating - low) / step / GRID_LINES) * (PLOT.bottom - PLOT.top);

  const curve = `M${ratings.map((rating, index) => `${x(index)} ${y(rating)}`).join("L")}`;
  const levels = Array.from({ length: GRID_LINES + 1 }, (_, line) => low + line * step);
  const level = (rating) => [
    h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(rating), y2: y(rating) }),
    h("text", { x: PLOT.left - 8, y: y(rating) + 4, "text-anchor": "end" }, rating),
  ];
  const dot = (rating, index) => h("circle", { cx: x(index), cy: y(rating), r: 3.5 });
  const day = (game, place, anchor) =>
    h("text", { x: place, y: HEIGHT - 6, "text-anchor": anchor }, dayOf(game.at));
  const told = `Rating from ${ratings[0]} to ${ratings.at(-1)} over ${count(games.length, "game")}`;
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told },
    levels.map(level),
    h("path.area", { d: `${curve}V${PLOT.bottom}H${PLOT.left}z` }),
    h("path.curve", { d: curve }),
    games.length <= MOST_DOTS && ratings.map(dot),
    day(games[0], PLOT.left, "start"),
    day(games.at(-1), PLOT.right, "end"),
  );
}

const dayOf = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
