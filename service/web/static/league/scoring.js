// A league's name and scoring, as fields.

import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const LONGEST_NAME = 120;
const MOST_EVENTS = 100;

export function leagueFields({ name, points, best_events } = {}) {
  const title = {
    name: "name",
    value: name,
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  };
  const scale = {
    name: "points",
    value: points?.join(", "),
    placeholder: "10, 8, 6, 5, 4, 3, 2, 1",
    pattern: " *\\d+([, ]+\\d+)* *",
  };
  const best = {
    type: "number",
    name: "best_events",
    value: best_events,
    min: 1,
    max: MOST_EVENTS,
    placeholder: "All",
  };
  return [
    field("Name", h("input", { ...title, placeholder: "Winter league" })),
    field(
      "Points by place",
      h("input", scale),
      "In each tournament, best first. A later place gets none.",
    ),
    field("Best results that count", h("input", best), "So that a missed night costs less."),
  ];
}

export const readLeague = (data) => ({
  name: data.get("name"),
  points: data.get("points").match(/\d+/g)?.map(Number),
  best_events: Number(data.get("best_events")) || null,
});
