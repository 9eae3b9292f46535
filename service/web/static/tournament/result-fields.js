// A score and a place for each seat. The places follow the scores, until one is set by hand.

import { select } from "../ui/controls.js";
import { h, patch } from "../ui/dom.js";
import { ordinal } from "../ui/words.js";

const FOLLOWING = "Places follow the scores, unless you set them. Equal places are a tie.";
const DIFFERING = "These places do not follow the scores. The places are what counts.";

/** A seat is {name, score, rank, absent}. All but its name may be missing. */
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
      "aria-label": `Score of ${name}`,
    }),
    place: select({ name: "rank", "aria-label": `Place of ${name}` }, places, rank),
  }));

  /** Two scores that were level, and still are, keep the order that the game's tie-break gave. */
  function isAbove(one, other) {
    if (Boolean(seats[one].absent) !== Boolean(seats[other].absent)) return !seats[one].absent;
    const [mine, theirs] = [one, other].map((seat) => Number(lines[seat].score.value));
    const wereLevel = seats[one].score === seats[other].score;
    return mine > theirs || (mine === theirs && wereLevel && seats[one].rank < seats[other].rank);
  }

  function oninput({ target }) {
    isByHand ||= target.name === "rank";
    const byScore = lines.map((_, seat) => 1 + lines.filter((_, n) => isAbove(n, seat)).length);
    if (!isByHand) for (const [seat, line] of lines.entries()) line.place.value = byScore[seat];
    const follows = lines.every((line, seat) => Number(line.place.value) === byScore[seat]);
    hint.className = follows ? "muted" : "caution";
    patch(hint, follows ? FOLLOWING : DIFFERING);
  }

  const headings = ["Entrant", "Score", "Place"].map((text) => h("b", text));
  const cells = lines.map(({ name, score, place }) => [h("bdi", name), score, place]);
  return [h(".result-fields", { oninput }, headings, cells), hint];
}

export const readResult = (data) => ({
  scores: data.getAll("score").map(Number),
  ranks: data.getAll("rank").map(Number),
});
