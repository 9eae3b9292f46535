// A league's name and scoring, as fields.

import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, tc } from "../ui/language.js";

const LONGEST_NAME = 120;
const MOST_EVENTS = 100;

/** @param {Partial<Api.LeagueView>} league */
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
    placeholder: tc("results", "All"),
  };
  return [
    field(t("Name"), h("input", { ...title, placeholder: t("Winter league") })),
    field(
      t("Points by place"),
      h("input", scale),
      t("In each tournament, best first. A later place gets none."),
    ),
    field(t("Best results that count"), h("input", best), t("So that a missed night costs less.")),
  ];
}

/** @param {FormData} data */
export const readLeague = (data) => ({
  name: textOf(data, "name"),
  points: textOf(data, "points").match(/\d+/g)?.map(Number),
  best_events: Number(data.get("best_events")) || null,
});
