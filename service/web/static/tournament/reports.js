// Results in person: reporting one, confirming it, disputing it, and what has been said so far.

import { isOfficial } from "../api/tournaments.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { ordinal } from "../ui/words.js";
import { readResult, resultFields } from "./result-fields.js";
import { rowsById } from "./rows.js";

const BY_OFFICIAL = "It counts at once, and only an official can change it.";
const BY_ENTRANT = "It counts when someone else at the table confirms it.";
const DISPUTING = "Give the result as you have it. If it differs, an official will settle it.";

export function askReport(live, table) {
  const { tournament } = live;
  const rows = rowsById(tournament);
  const [said] = table.reports.toSorted((_, one) => (one.entrant === tournament.you?.id ? 1 : -1));
  const seats = table.entrants
    .map((id, seat) => ({
      id,
      name: rows.get(id).name,
      score: said?.scores[seat] ?? table.result?.[seat].score,
      rank: said?.ranks[seat] ?? table.result?.[seat].rank,
    }))
    .filter(({ id }) => !table.forfeits.includes(id));
  const isAnswer = table.result || table.reports.some((one) => one.entrant !== tournament.you?.id);
  const byEntrant = isAnswer ? DISPUTING : BY_ENTRANT;
  return ask(`The result of table ${table.number}`, {
    fields: [
      table.disputed && whatWasSaid(tournament, table),
      resultFields(seats),
      h("p", isOfficial(tournament) ? BY_OFFICIAL : byEntrant),
    ],
    verb: isOfficial(tournament) ? "Save the result" : "Send the result",
    submit: (data) => live.call(`tables/${table.id}/report`, readResult(data)),
  });
}

export function whatWasSaid(tournament, table) {
  const rows = rowsById(tournament);
  function report({ entrant, scores, ranks }) {
    const seats = table.entrants
      .map((id, seat) => ({ id, rank: ranks[seat], score: scores[seat] }))
      .filter(({ id }) => !table.forfeits.includes(id))
      .sort((a, b) => a.rank - b.rank);
    const line = ({ id, rank, score }) =>
      h("li", `${ordinal(rank)} `, h("bdi", rows.get(id).name), ` ${score}`);
    return h(
      ".report",
      h("b", h("bdi", rows.get(entrant).name), " says"),
      h("ul", seats.map(line)),
    );
  }
  return table.reports.map(report);
}

/** For an entrant at a table in person: {title, words, more, buttons}. */
export function reportingPart(live, table) {
  const { tournament } = live;
  const report = (text, kind) => button(text, () => askReport(live, table), kind);
  const more = whatWasSaid(tournament, table);
  const isMine = ({ entrant }) => entrant === tournament.you.id;
  if (table.disputed) {
    const words = "The reports differ. Agree at the table, or call the host.";
    return {
      title: `Table ${table.number} is disputed`,
      words,
      more,
      buttons: report("Report again"),
    };
  }
  if (table.reports.some(isMine)) {
    return { title: "Your report is in", words: BY_ENTRANT, more, buttons: report("Change it") };
  }
  if (!table.reports.length) {
    return {
      title: `You are at table ${table.number}`,
      buttons: report("Report the result", "primary"),
    };
  }
  const [{ scores, ranks }] = table.reports;
  const confirm = () => live.call(`tables/${table.id}/report`, { scores, ranks });
  return {
    title: "Is this result right?",
    words: `It is for table ${table.number}.`,
    more,
    buttons: [button("Confirm", confirm, "primary"), report("Dispute")],
  };
}
