// A round's tables, each a small cloth with its entrants and their results.

import { isOfficial } from "../api/tournaments.js";
import { avatar } from "../ui/art.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { listed, ordinal } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { askReport, whatWasSaid } from "./reports.js";
import { rowsById } from "./rows.js";
import { ruleOnTable } from "./table-rulings.js";
import { figure, fitted, isFinal, roundName } from "./wording.js";

const SEEN_AT_A_GLANCE = 6;

/** `wish` is {round, onlyInPlay}, which `choose` changes. With no round, it follows the newest. */
export function pairings(live, { searchable, wish, choose }) {
  const { tournament } = live;
  const { rounds, you } = tournament;
  const round = rounds.find(({ number }) => number === wish.round) ?? rounds.at(-1);
  if (!round) return nothingYet("icons#chair", "The tables are drawn when the host starts.");
  const rows = rowsById(tournament);
  const isMine = (table) => table.entrants.includes(you?.id);
  const tables = round.tables.toSorted((a, b) => isMine(b) - isMine(a));
  const playing = tables.filter((table) => table.status === "playing");
  const canNarrow = tables.length > SEEN_AT_A_GLANCE && playing.length > 0;
  const onchange = (event) => choose({ onlyInPlay: event.target.checked });
  const chip = (one) => {
    const onclick = () => choose({ round: one === rounds.at(-1) ? null : one.number });
    const state = {
      "aria-label": roundName(tournament, one),
      "aria-current": one === round || null,
    };
    return h("button.button", { onclick, ...state }, isFinal(one) ? "Final" : one.number);
  };
  return [
    h(
      ".heading",
      h("h2", roundName(tournament, round)),
      rounds.length > 1 && h("nav.buttons.rounds", { "aria-label": "Rounds" }, rounds.map(chip)),
    ),
    canNarrow && checkbox("Only tables in play", { checked: wish.onlyInPlay, onchange }),
    searchable.show(
      canNarrow && wish.onlyInPlay ? playing : tables,
      (table) => [`Table ${table.number}`, ...table.entrants.map((id) => rows.get(id).name)],
      (shown) => tableCards(tournament, round, shown, (table) => actions(live, table, rows)),
    ),
    byes(round, rows),
  ];
}

/** `footerOf` gives what goes under a table's seats. */
export function tableCards(tournament, round, tables, footerOf = () => null) {
  const rows = rowsById(tournament);
  const givesPoints = round.stage === tournament.format;

  function seat({ entrant, rank, score, points, absent }, table) {
    const row = rows.get(entrant);
    const isOut = absent || table.forfeits?.includes(entrant);
    return h(
      "li",
      { key: entrant, "aria-current": entrant === tournament.you?.id ? "true" : null },
      rank ? h("span.place", { "data-place": rank }, ordinal(rank)) : avatar(row),
      h("bdi", fitted(row.name), row.name),
      isOut ? h("small", "forfeit") : rank && h("small.score", `score ${score}`),
      round.through?.includes(entrant) && h("span.tag.through", "Through"),
      rank && givesPoints && h("b", `+${figure(points)}`),
    );
  }

  function card(table) {
    const seats =
      table.result?.toSorted((a, b) => a.rank - b.rank) ??
      table.entrants.map((entrant) => ({ entrant }));
    return h(
      "li.cloth.pairing",
      { key: table.id ?? table.number, "data-game": tournament.game },
      h("header", h("h3", `Table ${table.number}`), stateTag(table)),
      h(
        "ol",
        seats.map((one) => seat(one, table)),
      ),
      footerOf(table),
    );
  }
  return h("ul.pairings", tables.map(card));
}

export function byes(round, rows) {
  const names = round.byes.map((id) => rows.get(id).name);
  return names.length > 0 && h("p.byes", h("b", "Bye: "), listed(names));
}

function stateTag({ status, corrected, disputed, reports }) {
  if (disputed) return h("span.tag.urgent", "Disputed");
  if (reports?.length) return h("span.tag", "Reported");
  if (status === "playing") return h("span.tag.urgent", "In play");
  if (status === "void") return h("span.tag", "Void");
  return corrected && h("span.tag", "Corrected");
}

function actions(live, table, rows) {
  const { tournament } = live;
  const names = table.entrants.map((id) => rows.get(id).name);
  const control = (text, label, onclick) =>
    h(
      "button.button",
      { key: text, onclick, "aria-label": `${label} table ${table.number}` },
      text,
    );
  const rule =
    isOfficial(tournament) && control("Rule", "Rule on", () => ruleOnTable(live, table, names));
  if (tournament.play === "online") return h("footer", gameLink(tournament, table), rule);
  const enter = () => askReport(live, table);
  const entering = table.disputed
    ? control("Settle it", "Settle", enter)
    : table.status === "playing" && control("Enter the result", "Enter the result of", enter);
  return [whatWasSaid(tournament, table), rule && h("footer", entering, rule)];
}

function gameLink({ you }, table) {
  const isMine = table.entrants.includes(you?.id) && !table.forfeits.includes(you.id);
  const [verb, page] =
    table.status === "playing" ? [isMine ? "Play" : "Watch", ""] : ["Replay", "/replay"];
  const link = { href: href(`/tables/${table.id}${page}`) };
  return h("a.button", { ...link, "aria-label": `${verb} table ${table.number}` }, verb);
}
