// What the host or a judge may decide about one table.

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ordinal } from "../ui/words.js";
import { askRuling, offer } from "./official-dialogs.js";

const ENDING = "Play stops, and the game is scored as it stands.";
const VOIDING = "The game counts for nobody, unless a result is then set.";
const CORRECTING = "The standings and later pairings follow. Rounds already paired stay.";

/** `names` are in seat order. */
export function ruleOnTable(live, table, names) {
  const route = `tables/${table.id}`;
  const stop = (verb, name, meaning) => () =>
    askRuling(live, `${route}/${name}`, {
      title: `${verb} table ${table.number}?`,
      verb: `${verb} the game`,
      fields: h("p", meaning),
    });
  const correct = () =>
    askRuling(live, `${route}/result`, {
      title: `The result of table ${table.number}`,
      verb: "Save the result",
      fields: [resultFields(table, names), h("p.muted", "Give tied entrants the same place.")],
      read: (data) => ({
        ranks: data.getAll("rank").map(Number),
        scores: data.getAll("score").map(Number),
      }),
    });
  offer(`Table ${table.number}`, [
    table.status === "playing"
      ? ["End the game", ENDING, stop("End", "end", ENDING)]
      : [table.result ? "Correct the result" : "Set a result", CORRECTING, correct],
    table.status !== "void" && ["Void the game", VOIDING, stop("Void", "void", VOIDING)],
  ]);
}

function resultFields({ result }, names) {
  const places = names.map((_, index) => [index + 1, ordinal(index + 1)]);
  function line(name, seat) {
    const { rank = 1, score = 0 } = result?.[seat] ?? {};
    const number = { type: "number", name: "score", value: score, required: true };
    return [
      h("bdi", name),
      select({ name: "rank", "aria-label": `Place of ${name}` }, places, rank),
      h("input", { ...number, "aria-label": `Score of ${name}` }),
    ];
  }
  const headings = ["Entrant", "Place", "Score"].map((text) => h("b", text));
  return h(".result-fields", headings, names.map(line));
}
