// Results in person: reporting one, confirming it, disputing it, and what has been said so far.

import { isOfficial } from "../api/tournaments.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, th } from "../ui/language.js";
import { ordinal } from "../ui/words.js";
import { readResult, resultFields } from "./result-fields.js";
import { namer } from "./rows.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

const BY_OFFICIAL = t("It counts at once, and only an official can change it.");
const BY_ENTRANT = t("It counts when someone else at the table confirms it.");
const DISPUTING = t("Give the result as you have it. If it differs, an official will settle it.");

/**
 * @param {LiveTournament} live
 * @param {Api.RoundTableView} table
 */
export function askReport(live, table) {
  const { tournament } = live;
  const nameOf = namer(tournament);
  const said =
    table.reports.find((one) => one.entrant === tournament.you?.id) ?? table.reports.at(-1);
  const seats = table.entrants
    .map((id, seat) => ({
      id,
      name: nameOf(id),
      score: said?.scores[seat] ?? table.result?.[seat].score,
      rank: said?.ranks[seat] ?? table.result?.[seat].rank,
    }))
    .filter(({ id }) => !table.forfeits.includes(id));
  const isAnswer = table.result || table.reports.some((one) => one.entrant !== tournament.you?.id);
  const byEntrant = isAnswer ? DISPUTING : BY_ENTRANT;
  return ask(t("The result of table {number}", { number: table.number }), {
    fields: [
      table.disputed && whatWasSaid(tournament, table),
      resultFields(seats),
      h("p", isOfficial(tournament) ? BY_OFFICIAL : byEntrant),
    ],
    verb: isOfficial(tournament) ? t("Save the result") : t("Send the result"),
    submit: (data) => live.call(`tables/${table.id}/report`, readResult(data)),
  });
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.RoundTableView} table
 */
export function whatWasSaid(tournament, table) {
  const nameOf = namer(tournament);
  /** @param {Api.ReportView} said */
  function report({ entrant, scores, ranks }) {
    const seats = table.entrants
      .map((id, seat) => ({ id, rank: ranks[seat], score: scores[seat] }))
      .filter(({ id }) => !table.forfeits.includes(id))
      .sort((a, b) => a.rank - b.rank);
    const lines = seats.map(({ id, rank, score }) =>
      h("li", `${ordinal(rank)} `, h("bdi", nameOf(id)), ` ${score}`),
    );
    return h(
      ".report",
      h("b", th("{name} says", { name: h("bdi", nameOf(entrant)) })),
      h("ul", lines),
    );
  }
  return table.reports.map(report);
}

/**
 * For an entrant at a table in person: {title, words, more, buttons}.
 * @param {LiveTournament} live
 * @param {Api.RoundTableView} table
 */
export function reportingPart(live, table) {
  const { tournament } = live;
  /** @type {(text: string, kind?: string) => Node} */
  const report = (text, kind) => button(text, () => askReport(live, table), kind);
  const more = whatWasSaid(tournament, table);
  if (table.disputed) {
    const words = t("The reports differ. Agree at the table, or call the host.");
    return {
      title: t("Table {number} is disputed", { number: table.number }),
      words,
      more,
      buttons: report(t("Report again")),
    };
  }
  if (table.reports.some(({ entrant }) => entrant === tournament.you?.id)) {
    return {
      title: t("Your report is in"),
      words: BY_ENTRANT,
      more,
      buttons: report(t("Change it")),
    };
  }
  if (!table.reports.length) {
    return {
      title: t("You are at table {number}", { number: table.number }),
      buttons: report(t("Report the result"), "primary"),
    };
  }
  const [{ scores, ranks }] = table.reports;
  const confirm = () => live.call(`tables/${table.id}/report`, { scores, ranks });
  return {
    title: t("Is this result right?"),
    words: t("It is for table {number}.", { number: table.number }),
    more,
    buttons: [button(t("Confirm"), confirm, "primary"), report(t("Dispute"))],
  };
}
