// Entrants by their ids, and what each of them can still do.

import { isOfficial } from "../api/tournaments.js";
import { present } from "../ui/present.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

/**
 * The standings have a row for everyone who has been paired, or could be next.
 * @param {Api.TournamentView} tournament
 */
export const rowsById = ({ standings }) => new Map(standings.map((row) => [row.entrant, row]));

/**
 * Finds the row of an entrant who has been paired, by their id.
 * @param {Api.TournamentView} tournament
 */
export function rowFinder(tournament) {
  const rows = rowsById(tournament);
  return (/** @type {string} */ id) => present(rows.get(id));
}

/** @param {Api.TournamentView} tournament */
export function namer(tournament) {
  const rowOf = rowFinder(tournament);
  return (/** @type {string} */ id) => rowOf(id).name;
}

/**
 * Officials know people by the roster, so its name goes beside a player's own.
 * @param {{name: string, roster_name?: string | null}} entrant
 */
export const bothNames = ({ name, roster_name }) =>
  roster_name ? `${name} (${roster_name})` : name;

/**
 * The same live tournament, but that for an official its standings have both names.
 * @param {LiveTournament} live
 * @returns {LiveTournament}
 */
export function withRosterNames(live) {
  function tournament() {
    const entrants = (isOfficial(live.tournament) && live.list("entrants")) || [];
    const names = new Map(entrants.filter((one) => one.roster_name).map((one) => [one.id, one]));
    if (!names.size) return live.tournament;
    const standings = live.tournament.standings.map((row) => ({
      ...row,
      name: bothNames(names.get(row.entrant) ?? row),
    }));
    return { ...live.tournament, standings };
  }
  return Object.create(live, { tournament: { get: tournament } });
}

/**
 * The table at which an entrant is playing now.
 * @param {Api.TournamentView} tournament
 * @param {string} id
 */
export function tableOf({ rounds }, id) {
  /** @param {Api.RoundTableView} table */
  const isAt = ({ status, entrants, forfeits }) =>
    status === "playing" && entrants.includes(id) && !forfeits.includes(id);
  return rounds.at(-1)?.tables.find(isAt);
}

/**
 * After the start, a newcomer can join only a Swiss round.
 * @param {Api.TournamentView} tournament
 */
export function takesEntries(tournament, isByOfficial = isOfficial(tournament)) {
  const { status, round, planned_rounds, rounds, late_entry, stopped } = tournament;
  if (status !== "playing") return status === "open";
  if (!rounds.length) return !stopped;
  const isSwiss = rounds.at(-1)?.stage === "swiss";
  return isSwiss && round < (planned_rounds ?? 0) && !stopped && (late_entry || isByOfficial);
}

/**
 * Whether checking in, accepting or rejoining would work, and could still lead to a table.
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView} entrant
 */
export function canAttend(tournament, { id, status, invited }) {
  const { rounds, entrants, cap, stopped, top_cut, planned_rounds } = tournament;
  if (tournament.status === "finished" || stopped) return false;
  if (status === "dropped" && entrants >= cap) return false;
  /** @param {Api.RoundView} round */
  const isIn = ({ tables, byes }) =>
    byes.includes(id) || tables.some((table) => table.entrants.includes(id));
  const last = rounds.at(-1);
  if (!last || !rounds.some(isIn))
    return takesEntries(tournament, invited || isOfficial(tournament));
  if (last.stage === "knockout") return isIn(last);
  return Boolean(top_cut || tournament.awaits) || last.number !== planned_rounds;
}
