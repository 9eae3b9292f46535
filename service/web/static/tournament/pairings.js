// A round's tables, each a small cloth with its entrants and their results.

import { isOfficial } from "../api/tournaments.js";
import { avatar } from "../ui/art.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { href } from "../ui/router.js";
import { listed, ordinal } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { askReport, whatWasSaid } from "./reports.js";
import { namer, rowFinder } from "./rows.js";
import { ruleOnTable } from "./table-rulings.js";
import { figure, fitted, isFinal, roundName } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { SearchableList } from "./searchable-list.js" */
/** @import { Round } from "./wording.js" */

const SEEN_AT_A_GLANCE = 6;

/**
 * @typedef {{round: number | null, onlyInPlay: boolean}} Wish With no round, it follows the newest.
 * @typedef {Partial<Api.RoundTableView> & {number: number, entrants: string[]}} Pairing
 *   A table of a round, or of its preview.
 */

/**
 * @param {LiveTournament} live
 * @param {{searchable: SearchableList, wish: Wish, choose: (change: Partial<Wish>) => void}} view
 */
export function pairings(live, { searchable, wish, choose }) {
  const { tournament } = live;
  const { rounds, you } = tournament;
  const round = rounds.find(({ number }) => number === wish.round) ?? rounds.at(-1);
  if (!round) return nothingYet("icons#chair", t("The tables are drawn when the host starts."));
  const nameOf = namer(tournament);
  /** @param {Api.RoundTableView} table */
  const isMine = (table) => table.entrants.some((id) => id === you?.id);
  const tables = round.tables.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  const playing = tables.filter((table) => table.status === "playing");
  const canNarrow = tables.length > SEEN_AT_A_GLANCE && playing.length > 0;
  const onchange = () => choose({ onlyInPlay: !wish.onlyInPlay });
  /** @param {Api.RoundView} one */
  const chip = (one) => {
    const onclick = () => choose({ round: one === rounds.at(-1) ? null : one.number });
    const state = {
      "aria-label": roundName(tournament, one),
      "aria-current": one === round || null,
    };
    return h("button.button", { onclick, ...state }, isFinal(one) ? t("Final") : one.number);
  };
  return [
    h(
      ".heading",
      h("h2", roundName(tournament, round)),
      rounds.length > 1 && h("nav.buttons.rounds", { "aria-label": t("Rounds") }, rounds.map(chip)),
    ),
    canNarrow && checkbox(t("Only tables in play"), { checked: wish.onlyInPlay, onchange }),
    searchable.show(
      canNarrow && wish.onlyInPlay ? playing : tables,
      (table) => [t("Table {number}", { number: table.number }), ...table.entrants.map(nameOf)],
      (shown) => tableCards(tournament, round, shown, (table) => actions(live, table)),
    ),
    byes(tournament, round),
  ];
}

/**
 * `footerOf` gives what goes under a table's seats.
 * @template {Pairing} Table
 * @param {Api.TournamentView} tournament
 * @param {Round} round
 * @param {Table[]} tables
 * @param {(table: Table) => Dom.Child} [footerOf]
 */
export function tableCards(tournament, round, tables, footerOf = () => null) {
  const rowOf = rowFinder(tournament);
  const through = "through" in round ? round.through : [];
  const givesPoints = round.stage === tournament.format;

  /**
   * @param {Partial<Api.EntrantResult> & {entrant: string}} result
   * @param {Table} table
   */
  function seat({ entrant, rank, score, points = 0, absent }, table) {
    const row = rowOf(entrant);
    const isOut = absent || table.forfeits?.includes(entrant);
    return h(
      "li",
      { key: entrant, "aria-current": entrant === tournament.you?.id ? "true" : null },
      rank ? h("span.place", { "data-place": rank }, ordinal(rank)) : avatar(row),
      h("bdi", fitted(row.name), row.name),
      isOut ? h("small", t("forfeit")) : rank && h("small.score", t("score {score}", { score })),
      through.includes(entrant) && h("span.tag.through", tc("to the next round", "Through")),
      rank && givesPoints && h("b", `+${figure(points)}`),
    );
  }

  /** @param {Table} table */
  function card(table) {
    const seats =
      table.result?.toSorted((a, b) => a.rank - b.rank) ??
      table.entrants.map((entrant) => ({ entrant }));
    return h(
      "li.cloth.pairing",
      { key: table.id ?? table.number, "data-game": tournament.game },
      h("header", h("h3", t("Table {number}", { number: table.number })), stateTag(table)),
      h(
        "ol",
        seats.map((one) => seat(one, table)),
      ),
      footerOf(table),
    );
  }
  return h("ul.pairings", tables.map(card));
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Round} round
 */
export function byes(tournament, round) {
  const names = round.byes.map(namer(tournament));
  return names.length > 0 && h("p.byes", h("b", t("Bye:")), " ", listed(names));
}

/** @param {Pairing} table */
function stateTag({ status, corrected, disputed, reports }) {
  if (disputed) return h("span.tag.urgent", t("Disputed"));
  if (reports?.length) return h("span.tag", t("Reported"));
  if (status === "playing") return h("span.tag.urgent", t("In play"));
  if (status === "void") return h("span.tag", tc("a table", "Void"));
  return corrected && h("span.tag", t("Corrected"));
}

/**
 * @param {LiveTournament} live
 * @param {Api.RoundTableView} table
 */
function actions(live, table) {
  const { tournament } = live;
  const { number } = table;
  /** @type {(text: string, label: string, onclick: () => unknown) => Node} */
  const control = (text, label, onclick) =>
    h("button.button", { key: text, onclick, "aria-label": label }, text);
  const rule =
    isOfficial(tournament) &&
    control(tc("a judge's verb", "Rule"), t("Rule on table {number}", { number }), () =>
      ruleOnTable(live, table),
    );
  if (tournament.play === "online") return h("footer", gameLink(tournament, table), rule);
  const enter = () => askReport(live, table);
  const entering = table.disputed
    ? control(t("Settle it"), t("Settle table {number}", { number }), enter)
    : table.status === "playing" &&
      control(t("Enter the result"), t("Enter the result of table {number}", { number }), enter);
  return [whatWasSaid(tournament, table), rule && h("footer", entering, rule)];
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.RoundTableView} table
 */
function gameLink({ you }, { id, number, status, entrants, forfeits }) {
  /** @type {(text: string, label: string, page?: string) => Node} */
  const link = (text, label, page = "") =>
    h("a.button", { href: href(`/tables/${id}${page}`), "aria-label": label }, text);
  if (status !== "playing")
    return link(t("Replay"), t("Replay table {number}", { number }), "/replay");
  const isMine = you && entrants.includes(you.id) && !forfeits.includes(you.id);
  return isMine
    ? link(t("Play"), t("Play table {number}", { number }))
    : link(t("Watch"), t("Watch table {number}", { number }));
}
