// A tournament's formats, rounds and tie-breaks in words.

import { h } from "../ui/dom.js";
import { locale, t, tn } from "../ui/language.js";
import { dayAndTime } from "../ui/words.js";

/** @typedef {Api.RoundView | Api.RoundPreview} Round */

/** @type {Record<Api.Format, [name: string, meaning: string]>} */
export const FORMATS = {
  swiss: [t("Swiss"), t("Everyone plays every round, against others on a similar score.")],
  round_robin: [t("Round robin"), t("Rounds go on until everyone has met everyone. For up to 32.")],
  knockout: [t("Knockout"), t("The best of each table go through, until one table is left.")],
};

/** Each step that may settle a place: its name, and what is better by it. */
export const CRITERIA = {
  disqualification: [t("Disqualification"), t("the disqualified come last")],
  knockout: [t("Knockout"), t("a later knockout round, then a better place in it")],
  points: [t("Points"), t("more, after penalties")],
  opponents: [t("Opponents"), t("opponents who won more points a round")],
  game_score: [t("Game score"), t("a higher average score")],
  head_to_head: [t("Head to head"), t("finishing above the others who are tied")],
  draw: [t("Lot"), t("drawn from the tournament's seed")],
};

/** @param {Api.Criterion} id */
export const explained = (id) => [h("b", `${CRITERIA[id][0]}: `), `${CRITERIA[id][1]}.`];

/** @type {Partial<Record<Api.Attendance, string>>} */
export const ATTENDANCE = {
  registered: t("not checked in"),
  dropped: t("dropped"),
  disqualified: t("disqualified"),
};

/** @param {Round} round */
export const isFinal = ({ stage, tables, byes }) =>
  stage === "knockout" && tables.length === 1 && byes.length === 0;

/**
 * @param {Api.TournamentView} tournament
 * @param {Round} round
 */
export function roundName(tournament, round) {
  if (isFinal(round)) return t("The final");
  const isOfCut = round.stage !== tournament.format;
  const { top_cut: number, planned_rounds: rounds } = tournament;
  if (isOfCut) return t("Round {round}: top {number}", { round: round.number, number });
  if (rounds) return t("Round {round} of {rounds}", { round: round.number, rounds });
  return t("Round {round}", { round: round.number });
}

/**
 * Where a tournament has got to.
 * @param {Api.TournamentView} tournament
 */
export function progress(tournament) {
  const round = tournament.rounds.at(-1);
  if (tournament.called_off) return t("Called off");
  if (tournament.status === "finished")
    return tn("Finished after {count} round", "Finished after {count} rounds", tournament.round);
  if (tournament.status === "open") {
    return tournament.starts_at
      ? t("Starts {time}", { time: dayAndTime(tournament.starts_at) })
      : t("Taking entries");
  }
  if (!round) return tournament.awaits ? t("Awaiting the host") : t("Pairing the first round");
  const playing = round.tables.filter((table) => table.status === "playing").length;
  const between = tournament.awaits ? t("awaiting the host") : t("all results are in");
  const state = playing ? tn("{count} table in play", "{count} tables in play", playing) : between;
  return `${roundName(tournament, round)} · ${state}`;
}

/** @param {number} count */
export const entrantCount = (count) => tn("{count} entrant", "{count} entrants", count);

/**
 * Shared and stretched points have fractions.
 * @param {number} points
 */
export const rounded = (points) => Math.round(points * 100) / 100;

/** @param {number} points */
export const figure = (points) => rounded(points).toLocaleString(locale, { useGrouping: false });

/**
 * Such as "90 minutes".
 * @param {number} amount
 * @param {string} unit
 */
export const inUnit = (amount, unit) =>
  amount.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

/**
 * Attributes by which the styles set a long name smaller, so that none is cut off.
 * @param {string} name
 */
export const fitted = (name) => ({ style: { "--letters": name.length } });
