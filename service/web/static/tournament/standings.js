// The standings, with the step that settled each place.

import { button, downloadButton } from "../ui/controls.js";
import { tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { grid } from "../ui/grid.js";
import { person } from "../ui/people.js";
import { hasWinner, nothingYet } from "./banner.js";
import { ATTENDANCE, CRITERIA, figure, fitted } from "./wording.js";

export const hasResults = ({ rounds }) =>
  rounds.some((round) => round.tables.some((table) => table.status !== "playing"));

export function standings({ tournament, path }, searchable) {
  if (!hasResults(tournament)) {
    return nothingYet("icons#trophy", "The standings come with the first result.");
  }
  const { id, status, standings: rows } = tournament;
  return [
    h("h2", hasWinner(tournament) ? "Final standings" : "Standings"),
    searchable.show(
      rows,
      (row) => [row.name],
      (shown) => standingsGrid(tournament, shown),
    ),
    h(
      ".buttons",
      sheetButton(path, `standings-${id}.csv`),
      status === "finished" &&
        downloadButton("Download the record", `${path}/record`, `tournament-${id}.json`),
      button("How ties are broken", () => explainTies(tournament), "quiet"),
    ),
  ];
}

export function sheetButton(path, fileName) {
  // A spreadsheet that writes decimals with a comma expects semicolons between its cells.
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const sheet = `${path}/standings.csv?separator=${separator}`;
  return downloadButton("Download for a spreadsheet", sheet, fileName);
}

export function standingsGrid(tournament, rows) {
  const lastIn = lastInCut(tournament);
  const measure = (id) => (row) => h(row.decided_by === id ? "mark" : "span", figure(row[id]));
  const measured = tournament.tie_breaks.filter((id) => id !== "head_to_head");
  const columns = [
    ["Place", (row) => place(row, row === lastIn)],
    ["Entrant", (row) => h("div", fitted(row.name), person(row, remark(row))), "wide"],
    ["Points", (row) => h("b", figure(row.points))],
    ["Wins", (row) => row.wins, "extra"],
    ...measured.map((id) => [CRITERIA[id][0], measure(id), "extra"]),
    ["Decided by", decider],
  ];
  const isMine = (row) => row.entrant === tournament.you?.id;
  return h(
    ".standings",
    grid("Standings", columns, rows, isMine),
    rows.includes(lastIn) &&
      h("small.muted", `The ${tournament.top_cut} above the line would go on to the knockout.`),
  );
}

const place = ({ rank }, isLastIn) =>
  h("span.place", { "data-place": rank, class: [isLastIn && "last-in"] }, rank);

/** A phone has no room for the tie-breaks' columns, so the one that counted is given here. */
function decider(row) {
  const { decided_by: id } = row;
  const isTieBreak = id !== "points";
  const value = isTieBreak && id in row && h("span.deciding", ` ${figure(row[id])}`);
  return h("span.decider", { class: [!isTieBreak && "muted"] }, CRITERIA[id][0], value);
}

function remark({ status, penalty_points }) {
  return ATTENDANCE[status] ?? (penalty_points > 0 && `−${figure(penalty_points)} penalty`);
}

function lastInCut({ top_cut, status, format, rounds, standings: rows }) {
  if (!top_cut || status === "finished" || rounds.at(-1).stage !== format) return undefined;
  const active = rows.filter((row) => row.status === "active");
  return active.length > top_cut ? active[top_cut - 1] : undefined;
}

function explainTies({ format, top_cut, tie_breaks }) {
  const hasKnockout = format === "knockout" || top_cut;
  const steps = [...(hasKnockout ? ["knockout"] : []), "points", ...tie_breaks, "draw"];
  const step = (id) => h("li", h("b", `${CRITERIA[id][0]}: `), `${CRITERIA[id][1]}.`);
  tell(
    "How ties are broken",
    h("p", "Each step counts only among those who are level on all the steps before it."),
    h("ol.steps", steps.map(step)),
    h("p.muted", "“Decided by” names the step that parted an entrant from their closest rival."),
  );
}
