// The host moves the rounds on: starting, releasing, previewing, swapping and pairing again.

import { get, getAll } from "../api/request.js";
import { isHost } from "../api/tournaments.js";
import { button, field, select } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { count, listed } from "../ui/words.js";
import { askRuling } from "./official-dialogs.js";
import { byes, tableCards } from "./pairings.js";
import { bothNames, rowsById } from "./rows.js";
import { roundName } from "./wording.js";

const NAMES_IN_A_WARNING = 8;

/** The start always asks first. A later round asks only if there is something to know. */
export async function release(live) {
  const { status, round, rounds } = live.tournament;
  const entrants = await getAll(`${live.path}/entrants`);
  const active = entrants.filter((one) => one.status === "active");
  const disputed = rounds.flatMap(({ tables }) => tables).filter((table) => table.disputed);
  const cautions = [
    ...warnings(live.tournament, entrants),
    disputed.length > 0 &&
      `${count(disputed.length, "result")} still disputed will count as it stands.`,
  ].filter(Boolean);
  const submit = () => live.call("rounds", { number: round + 1 });
  if (status !== "open" && !cautions.length) return submit();
  const fixed = "The game, the format and the points are then fixed.";
  const fields = [
    status === "open" &&
      h(
        "p",
        `${count(active.length, "entrant")} will be paired, and play begins at once. ${fixed}`,
      ),
    cautions.map((words) => h("p.caution", words)),
  ];
  const title = status === "open" ? "Start the tournament?" : `Release round ${round + 1}?`;
  await ask(title, { fields, verb: `Start round ${round + 1}`, submit });
}

function warnings({ play, clock, status }, entrants) {
  function warning(test, what, outcome) {
    const found = entrants.filter(test);
    const names = found.length <= NAMES_IN_A_WARNING ? `: ${listed(found.map(bothNames))}` : "";
    const has = found.length === 1 ? "has" : "have";
    return found.length > 0 && `${found.length} ${has} not ${what}${names}. ${outcome}.`;
  }
  const isWaiting = (one) => one.status === "registered";
  const fate = clock ? "Their clocks will run" : "Their tables will wait for them";
  return [
    warning((one) => isWaiting(one) && !one.invited, "checked in", "They will get no table"),
    warning((one) => isWaiting(one) && one.invited, "accepted", "They will get no table"),
    play === "online" &&
      status === "open" &&
      warning((one) => one.status === "active" && one.unclaimed, "used their claim link", fate),
  ];
}

export async function preview(live) {
  const round = await get(`${live.path}/preview`);
  await live.refresh();
  const { tournament } = live;
  const tables = round.tables.map((table, index) => ({ ...table, number: index + 1 }));
  async function swap(control) {
    control.closest("dialog").close();
    await swapSeats(live, round, tables);
    await preview(live);
  }
  const lapsing = round.swaps.length > 0 ? " Your swaps would then lapse." : "";
  const late = round.not_checked_in.length;
  tell(
    `Preview: ${roundName(tournament, round)}`,
    h(
      "p.muted",
      `These will be the tables, unless an entrant, a result or a setting changes first.${lapsing}`,
    ),
    late > 0 &&
      h("p.caution", `${count(late, "entrant")} who did not check in or accept will miss it.`),
    isHost(tournament) && h(".buttons", button("Swap two seats", swap)),
    byes(round, rowsById(tournament)),
    tableCards(tournament, round, tables),
  );
}

function swapSeats(live, round, tables) {
  const rows = rowsById(live.tournament);
  const choice = (where) => (id) => [id, `${rows.get(id).name}, ${where}`];
  const seats = [
    ["", "Choose"],
    ...tables.flatMap(({ entrants, number }) => entrants.map(choice(`table ${number}`))),
    ...round.byes.map(choice("bye")),
  ];
  const seat = (text) => field(text, select({ name: "entrant", required: true }, seats));
  return askRuling(live, "swaps", {
    title: "Swap two seats",
    verb: "Swap them",
    fields: [seat("Move"), seat("To the seat of")],
    read: (data) => ({ number: round.number, entrants: data.getAll("entrant") }),
    required: false,
  });
}

export function pairAgain(live) {
  const { round: number, play } = live.tournament;
  const words =
    "Its tables are taken back. You can then add or drop entrants, swap seats, and release it again.";
  return askRuling(live, "withdraw", {
    title: `Pair round ${number} again?`,
    verb: "Take the round back",
    fields: [
      h("p", words),
      play === "online" && h("p.caution", "The cards that were dealt are lost for good."),
    ],
    read: () => ({ number }),
  });
}

export function addRound(live) {
  const { status, round, planned_rounds, awaits } = live.tournament;
  const isOver = status === "finished";
  const rounds = (isOver || awaits === "decision" ? round : planned_rounds) + 1;
  async function submit() {
    if (isOver) await live.call("reopen", { reason: "To play one more round" });
    await live.amend("", { rounds });
  }
  const reopening = isOver ? " The tournament is reopened, and waits for you to release it." : "";
  const fields = h("p", `There will be ${count(rounds, "round")}.${reopening}`);
  return ask("Add a round?", { fields, verb: "Add the round", submit });
}
