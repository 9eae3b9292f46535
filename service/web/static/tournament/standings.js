// The standings, with the step that settled each place.

import { button, downloadButton } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { t, tc } from "../ui/language.js";
import { person } from "../ui/people.js";
import { hasWinner, nothingYet } from "./banner.js";
import { ATTENDANCE, CRITERIA, explained, figure, fitted } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { SearchableList } from "./searchable-list.js" */

/** @typedef {import("../ui/grid.js").Column<Api.StandingView>} Column */

/** @param {Api.TournamentView} tournament */
export const hasResults = ({ rounds }) =>
  rounds.some((round) => round.tables.some((table) => table.status !== "playing"));

/**
 * @param {LiveTournament} live
 * @param {SearchableList} searchable
 */
export function standings({ tournament, path }, searchable) {
  if (!hasResults(tournament)) {
    return nothingYet("icons#trophy", t("The standings come with the first result."));
  }
  const { id, status, standings: rows } = tournament;
  return [
    h("h2", hasWinner(tournament) ? t("Final standings") : t("Standings")),
    searchable.show(
      rows,
      (row) => [row.name],
      (shown) => standingsGrid(tournament, shown),
    ),
    h(
      ".buttons",
      sheetButton(path, `standings-${id}.csv`),
      status === "finished" &&
        downloadButton(t("Download the record"), `${path}/record`, `tournament-${id}.json`),
      button(t("How ties are broken"), () => explainTies(tournament), "quiet"),
    ),
  ];
}

/**
 * @param {string} path
 * @param {string} fileName
 */
export function sheetButton(path, fileName) {
  // A spreadsheet that writes decimals with a comma expects semicolons between its cells.
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const sheet = `${path}/standings.csv?separator=${separator}`;
  return downloadButton(t("Download for a spreadsheet"), sheet, fileName);
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.StandingView[]} rows
 */
export function standingsGrid(tournament, rows) {
  const lastIn = lastInCut(tournament);
  /** @type {(id: "opponents" | "game_score") => Column} */
  const measure = (id) => [
    CRITERIA[id][0],
    (row) => h(row.decided_by === id ? "mark" : "span", figure(row[id])),
    "extra",
  ];
  const measured = tournament.tie_breaks.filter((id) => id !== "head_to_head");
  /** @type {Column[]} */
  const columns = [
    [tc("a rank", "Place"), (row) => place(row, row === lastIn)],
    [t("Entrant"), (row) => h("div", fitted(row.name), person(row, remark(row))), "wide"],
    [t("Points"), (row) => h("b", figure(row.points))],
    [t("Wins"), (row) => row.wins, "extra"],
    ...measured.map(measure),
    [t("Decided by"), decider],
  ];
  /** @param {Api.StandingView} row */
  const isMine = (row) => row.entrant === tournament.you?.id;
  return h(
    ".standings",
    grid(t("Standings"), columns, rows, isMine),
    lastIn &&
      rows.includes(lastIn) &&
      h(
        "small.muted",
        t("The {number} above the line would go on to the knockout.", {
          number: tournament.top_cut,
        }),
      ),
  );
}

/**
 * @param {Api.StandingView} row
 * @param {boolean} isLastIn
 */
const place = ({ rank }, isLastIn) =>
  h("span.place", { "data-place": rank, class: [isLastIn && "last-in"] }, rank);

/**
 * A phone has no room for the tie-breaks' columns, so the one that counted is given here.
 * @param {Api.StandingView} row
 */
function decider(row) {
  const { decided_by: id } = row;
  const isTieBreak = id !== "points";
  const value =
    (id === "opponents" || id === "game_score") && h("span.deciding", ` ${figure(row[id])}`);
  return h("span.decider", { class: [!isTieBreak && "muted"] }, CRITERIA[id][0], value);
}

/** @param {Api.StandingView} row */
function remark({ status, penalty_points }) {
  return (
    ATTENDANCE[status] ??
    (penalty_points > 0 && t("−{points} penalty", { points: figure(penalty_points) }))
  );
}

/** @param {Api.TournamentView} tournament */
function lastInCut({ top_cut, status, format, rounds, standings: rows }) {
  if (!top_cut || status === "finished" || rounds.at(-1)?.stage !== format) return undefined;
  const active = rows.filter((row) => row.status === "active");
  return active.length > top_cut ? active[top_cut - 1] : undefined;
}

/** @param {Api.TournamentView} tournament */
function explainTies({ format, top_cut, tie_breaks }) {
  const hasKnockout = format === "knockout" || top_cut;
  /** @type {Api.Criterion[]} */
  const steps = ["points", ...tie_breaks, "draw"];
  if (hasKnockout) steps.unshift("knockout");
  tell(
    t("How ties are broken"),
    h("p", t("Each step counts only among those who are level on all the steps before it.")),
    h(
      "ol.steps",
      steps.map((id) => h("li", explained(id))),
    ),
    h("p.muted", t("“Decided by” names the step that parted an entrant from their closest rival.")),
  );
}
