// What the host or a judge may decide about one table.

import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { askRuling, FOR_GOOD, offer } from "./official-dialogs.js";
import { readResult, resultFields } from "./result-fields.js";

const ENDING = "Play stops, and the game is scored as it stands.";
const IDLE = "Whoever has made no move is last, with no points. For a no-show, use a forfeit.";
const VOIDING = "The game counts for nobody, unless a result is then set.";
const CORRECTING = "The standings and later pairings follow. Rounds already paired stay.";
const FORFEITING = "Last place and no points for one entrant. The others play on.";
const REPLAYING = "The same entrants play again, at a new table.";

/** `names` are in seat order. */
export function ruleOnTable(live, table, names) {
  const { tournament } = live;
  const route = `tables/${table.id}`;
  const newest = tournament.rounds.at(-1);
  const isNewest = newest.tables.some(({ id }) => id === table.id);
  const isDealt = table.status === "playing" && tournament.play === "online";
  const lasting = isDealt && h("p.caution", FOR_GOOD);

  const plain = (verb, name, meaning, more) => {
    const dialog = { title: `${verb} table ${table.number}?`, verb: `${verb} the game` };
    const fields = [h("p", meaning), more && h("p", more), lasting];
    return [dialog.verb, meaning, () => askRuling(live, `${route}/${name}`, { ...dialog, fields })];
  };

  function correct() {
    const seats = names.map((name, seat) => ({
      name,
      ...(table.result?.[seat] ?? {
        score: 0,
        absent: table.forfeits.includes(table.entrants[seat]),
      }),
    }));
    return askRuling(live, `${route}/result`, {
      title: `The result of table ${table.number}`,
      verb: "Save the result",
      fields: [resultFields(seats), !isNewest && h("p.caution", laterRound(tournament))],
      read: readResult,
    });
  }

  const present = table.entrants
    .map((id, seat) => [id, names[seat]])
    .filter(([id]) => !table.forfeits.includes(id));
  const forfeit = () =>
    askRuling(live, `${route}/forfeit`, {
      title: `A forfeit at table ${table.number}`,
      verb: "Forfeit their game",
      fields: [
        h("p", FORFEITING),
        field(
          "Who forfeits",
          select({ name: "entrant", required: true }, [["", "Choose"], ...present]),
        ),
        checkbox(
          "Drop them too",
          { name: "drop", checked: tournament.drop_absent },
          "They may rejoin.",
        ),
        lasting,
      ],
      read: (data) => ({ entrant: data.get("entrant"), drop: data.has("drop") }),
    });

  const hasNoWinner = table.status !== "playing" && !table.result?.some((one) => !one.absent);
  const canReplay =
    hasNoWinner && isNewest && tournament.status === "playing" && !tournament.stopped;
  const isDeciding = isNewest && newest.stage === "knockout";
  const waiting = isDeciding && "The tournament then waits for a replay or a result.";
  offer(`Table ${table.number}`, [
    table.status === "playing" && ["Forfeit an entrant", FORFEITING, forfeit],
    isDealt
      ? plain("End", "end", ENDING, IDLE)
      : [table.result ? "Correct the result" : "Set a result", CORRECTING, correct],
    canReplay && plain("Replay", "replay", REPLAYING),
    table.status !== "void" && plain("Void", "void", VOIDING, waiting),
  ]);
}

const laterRound = ({ round }) =>
  `Round ${round} stays as it was paired. If nobody has played in it, the host can pair it again.`;
