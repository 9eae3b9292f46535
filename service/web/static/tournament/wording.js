// A tournament's formats, rounds and tie-breaks as English.

import { count } from "../ui/words.js";

export const FORMATS = {
  swiss: ["Swiss", "Everyone plays every round, against others on a similar score."],
  round_robin: ["Round robin", "Rounds go on until everyone has met everyone. For up to 32."],
  knockout: ["Knockout", "The best of each table go through, until one table is left."],
};

/** Each step that may settle a place: its name, and what is better by it. */
export const CRITERIA = {
  disqualification: ["Disqualification", "the disqualified come last"],
  knockout: ["Knockout", "a later knockout round, then a better place in it"],
  points: ["Points", "more, after penalties"],
  opponents: ["Opponents", "opponents who won more points a round"],
  game_score: ["Game score", "a higher average score"],
  head_to_head: ["Head to head", "finishing above the others who are tied"],
  draw: ["Lot", "drawn from the tournament's seed"],
};

export const ATTENDANCE = {
  registered: "not checked in",
  dropped: "dropped",
  disqualified: "disqualified",
};

export const isFinal = ({ stage, tables, byes }) =>
  stage === "knockout" && tables.length === 1 && byes.length === 0;

export function roundName(tournament, round) {
  if (isFinal(round)) return "The final";
  const isOfCut = round.stage !== tournament.format;
  if (isOfCut) return `Round ${round.number}: top ${tournament.top_cut}`;
  const { planned_rounds } = tournament;
  return `Round ${round.number}${planned_rounds ? ` of ${planned_rounds}` : ""}`;
}

/** Where a tournament has got to. */
export function progress(tournament) {
  const round = tournament.rounds.at(-1);
  if (tournament.called_off) return "Called off";
  if (tournament.status === "finished") return `Finished after ${count(tournament.round, "round")}`;
  if (tournament.status === "open") {
    return tournament.starts_at ? `Starts ${when(tournament.starts_at)}` : "Taking entries";
  }
  if (!round) return tournament.awaits ? "Awaiting the host" : "Pairing the first round";
  const playing = round.tables.filter((table) => table.status === "playing").length;
  const between = tournament.awaits ? "awaiting the host" : "all results are in";
  const state = playing ? `${count(playing, "table")} in play` : between;
  return `${roundName(tournament, round)} · ${state}`;
}

/** Shared and stretched points have fractions. */
export const figure = (number) => String(Math.round(number * 100) / 100);

export const points = (number) => count(Number(figure(number)), "point");

/** In the reader's own time zone. */
export const when = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Attributes by which the styles set a long name smaller, so that none is cut off. */
export const fitted = (name) => ({ style: { "--letters": name.length } });
