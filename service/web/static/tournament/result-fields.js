// A score and a place for each seat. The places follow the scores, until one is set by hand.

import { select } from "../ui/controls.js";
import { h, patch } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { ordinal } from "../ui/words.js";

const FOLLOWING = t("Places follow the scores, unless you set them. Equal places are a tie.");
const DIFFERING = t("These places do not follow the scores. The places are what counts.");

/** @param {{name: string, score?: number, rank?: number, absent?: boolean}[]} seats */
export function resultFields(seats) {
  const places = seats.map((_, index) => [index + 1, ordinal(index + 1)]);
  const hint = h("p.muted", { role: "status" }, FOLLOWING);
  let isByHand = false;

  const lines = seats.map(({ name, score, rank = 1 }) => ({
    name,
    score: h("input", {
      type: "number",
      name: "score",
      value: score,
      required: true,
      "aria-label": t("Score of {name}", { name }),
    }),
    place: select({ name: "rank", "aria-label": t("Place of {name}", { name }) }, places, rank),
  }));

  /**
   * Two scores that were level, and still are, keep the order that the game's tie-break gave.
   * @param {number} one
   * @param {number} other
   */
  function isAbove(one, other) {
    if (Boolean(seats[one].absent) !== Boolean(seats[other].absent)) return !seats[one].absent;
    const [mine, theirs] = [one, other].map((seat) => Number(lines[seat].score.value));
    const wereLevel = seats[one].score === seats[other].score;
    return (
      mine > theirs ||
      (mine === theirs && wereLevel && (seats[one].rank ?? 0) < (seats[other].rank ?? 0))
    );
  }

  /** @param {Event} event */
  function oninput({ target }) {
    isByHand ||= target instanceof HTMLSelectElement;
    const byScore = lines.map((_, seat) => 1 + lines.filter((_, n) => isAbove(n, seat)).length);
    if (!isByHand)
      for (const [seat, line] of lines.entries()) line.place.value = `${byScore[seat]}`;
    const follows = lines.every((line, seat) => Number(line.place.value) === byScore[seat]);
    hint.className = follows ? "muted" : "caution";
    patch(hint, follows ? FOLLOWING : DIFFERING);
  }

  const headings = [t("Entrant"), t("Score"), tc("a rank", "Place")].map((text) => h("b", text));
  const cells = lines.map(({ name, score, place }) => [h("bdi", name), score, place]);
  return [h(".result-fields", { oninput }, headings, cells), hint];
}

/** @param {FormData} data */
export const readResult = (data) => ({
  scores: data.getAll("score").map(Number),
  ranks: data.getAll("rank").map(Number),
});
