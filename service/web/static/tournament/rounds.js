// The host moves the rounds on: starting, releasing, previewing, swapping and pairing again.

import { get, getAll } from "../api/request.js";
import { isHost } from "../api/tournaments.js";
import { field } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textsOf } from "../ui/form-data.js";
import { t, tc, tn } from "../ui/language.js";
import { listed } from "../ui/words.js";
import { askRuling, leavingButton, requiredSelect } from "./official-dialogs.js";
import { byes, tableCards } from "./pairings.js";
import { bothNames, namer } from "./rows.js";
import { roundName } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

const NAMES_IN_A_WARNING = 8;

/**
 * The start always asks first. A later round asks only if there is something to know.
 * @param {LiveTournament} live
 */
export async function release(live) {
  const { status, round, rounds } = live.tournament;
  const entrants = await getAll(`${live.path}/entrants`);
  const active = entrants.filter((one) => one.status === "active");
  const disputed = rounds.flatMap(({ tables }) => tables).filter((table) => table.disputed);
  const cautions = [
    ...warnings(live.tournament, entrants),
    disputed.length > 0 &&
      tn(
        "{count} result still disputed will count as it stands.",
        "{count} results still disputed will count as they stand.",
        disputed.length,
      ),
  ].filter(Boolean);
  const submit = () => live.call("rounds", { number: round + 1 });
  if (status !== "open" && !cautions.length) return submit();
  const pairing = tn(
    "{count} entrant will be paired, and play begins at once.",
    "{count} entrants will be paired, and play begins at once.",
    active.length,
  );
  const fixed = t("The game, the format and the points are then fixed.");
  const fields = [
    status === "open" && h("p", `${pairing} ${fixed}`),
    cautions.map((words) => h("p.caution", words)),
  ];
  const title =
    status === "open"
      ? t("Start the tournament?")
      : t("Release round {round}?", { round: round + 1 });
  await ask(title, { fields, verb: t("Start round {round}", { round: round + 1 }), submit });
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView[]} entrants
 */
function warnings({ play, clock, status }, entrants) {
  /** @type {(found: Api.EntrantView[], counted: (count: number) => string, outcome: string) => string | false} */
  function warning(found, counted, outcome) {
    const names = found.length <= NAMES_IN_A_WARNING ? `: ${listed(found.map(bothNames))}` : "";
    return found.length > 0 && `${counted(found.length)}${names}. ${outcome}`;
  }
  const waiting = entrants.filter((one) => one.status === "registered");
  const noTable = t("They will get no table.");
  return [
    warning(
      waiting.filter((one) => !one.invited),
      (count) => tn("{count} has not checked in", "{count} have not checked in", count),
      noTable,
    ),
    warning(
      waiting.filter((one) => one.invited),
      (count) => tn("{count} has not accepted", "{count} have not accepted", count),
      noTable,
    ),
    play === "online" &&
      status === "open" &&
      warning(
        entrants.filter((one) => one.status === "active" && one.unclaimed),
        (count) =>
          tn(
            "{count} has not used their claim link",
            "{count} have not used their claim link",
            count,
          ),
        clock ? t("Their clocks will run.") : t("Their tables will wait for them."),
      ),
  ];
}

/** @param {LiveTournament} live */
export async function preview(live) {
  const round = await get(`${live.path}/preview`);
  await live.refresh();
  const { tournament } = live;
  const tables = round.tables.map((table, index) => ({ ...table, number: index + 1 }));
  async function swap() {
    const address = location.hash;
    await swapSeats(live, round);
    // Leaving the page closes a dialog too.
    if (location.hash === address) await preview(live);
  }
  const lapsing = t("Your swaps would then lapse.");
  const late = round.not_checked_in.length;
  tell(
    t("Preview: {round}", { round: roundName(tournament, round) }),
    h(
      "p.muted",
      t("These will be the tables, unless an entrant, a result or a setting changes first."),
      round.swaps.length > 0 && ` ${lapsing}`,
    ),
    late > 0 &&
      h(
        "p.caution",
        tn(
          "{count} entrant who did not check in or accept will miss it.",
          "{count} entrants who did not check in or accept will miss it.",
          late,
        ),
      ),
    isHost(tournament) && h(".buttons", leavingButton(t("Swap two seats"), swap)),
    byes(tournament, round),
    tableCards(tournament, round, tables),
  );
}

/**
 * @param {LiveTournament} live
 * @param {Api.RoundPreview} round
 */
function swapSeats(live, { number, tables, byes: resting }) {
  const nameOf = namer(live.tournament);
  /** @param {string} id */
  function choice(id) {
    const [name, number] = [nameOf(id), tables.findIndex((one) => one.entrants.includes(id)) + 1];
    return [
      id,
      number ? t("{name}, table {number}", { name, number }) : t("{name}, bye", { name }),
    ];
  }
  const seats = [...tables.flatMap(({ entrants }) => entrants), ...resting].map(choice);
  /** @param {string} text */
  const seat = (text) => field(text, requiredSelect("entrant", seats));
  return askRuling(t("Swap two seats"), {
    verb: t("Swap them"),
    fields: [seat(tc("to another seat", "Move")), seat(t("To the seat of"))],
    submit: (reason, data) =>
      live.call("swaps", {
        reason: reason || undefined,
        number,
        entrants: textsOf(data, "entrant"),
      }),
    required: false,
  });
}

/** @param {LiveTournament} live */
export function pairAgain(live) {
  const { round: number, play } = live.tournament;
  const words = t(
    "Its tables are taken back. You can then add or drop entrants, swap seats, and release it again.",
  );
  return askRuling(t("Pair round {round} again?", { round: number }), {
    verb: t("Take the round back"),
    fields: [
      h("p", words),
      play === "online" && h("p.caution", t("The cards that were dealt are lost for good.")),
    ],
    submit: (reason) => live.call("withdraw", { reason, number }),
  });
}

/** @param {LiveTournament} live */
export function addRound(live) {
  const { status, round, planned_rounds, awaits } = live.tournament;
  const isOver = status === "finished";
  const rounds = (isOver || awaits === "decision" ? round : (planned_rounds ?? round)) + 1;
  async function submit() {
    if (isOver) await live.call("reopen", { reason: t("To play one more round") });
    await live.amend("", { rounds });
  }
  const reopening = t("The tournament is reopened, and waits for you to release it.");
  const fields = h(
    "p",
    tn("There will be {count} round.", "There will be {count} rounds.", rounds),
    isOver && ` ${reopening}`,
  );
  return ask(t("Add a round?"), { fields, verb: t("Add the round"), submit });
}
