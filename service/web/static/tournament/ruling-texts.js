// Each ruling as a sentence.

import { t, tc, tn } from "../ui/language.js";
import { listed } from "../ui/words.js";
import { bothNames } from "./rows.js";
import { rounded } from "./wording.js";

/** @typedef {Api.RulingView["event"]} Ruling */

/** @type {Record<string, string>} */
const SETTINGS = {
  name: tc("setting", "name"),
  seed: tc("setting", "seed"),
  setup: tc("setting", "the game's set-up"),
  seconds_per_prompt: tc("setting", "the clock"),
  format: tc("setting", "format"),
  table_size: tc("setting", "table size"),
  points: tc("setting", "points"),
  bye_points: tc("setting", "bye points"),
  cap: tc("setting", "cap"),
  rounds: tc("setting", "rounds"),
  top_cut: tc("setting", "top cut"),
  advance: tc("setting", "advance"),
  tie_breaks: tc("setting", "tie breaks"),
  invite_only: tc("setting", "invite only"),
  check_in: tc("setting", "check in"),
  late_entry: tc("setting", "late entry"),
  manual_rounds: tc("setting", "manual rounds"),
  drop_absent: tc("setting", "drop absent"),
  play: tc("setting", "play"),
  description: tc("setting", "description"),
  starts_at: tc("setting", "the start time"),
  round_seconds: tc("setting", "the time for a round"),
  league: tc("setting", "league"),
};

/**
 * The lists are loaded apart, so for a moment a ruling may name an entrant who is not in them. A
 * table of a withdrawn round is gone for good.
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView[]} entrants
 * @param {Ruling[]} rulings
 * @returns {(ruling: Ruling) => string}
 */
export function describer({ rounds }, entrants, rulings) {
  const names = new Map(entrants.map((one) => [one.id, bothNames(one)]));
  const penalties = rulings.filter((ruling) => ruling.type === "penalty_given");
  const penalised = new Map(penalties.map(({ penalty, entrant }) => [penalty, entrant]));
  const places = new Map(
    rounds.flatMap(({ number: round, tables }) =>
      tables.map(({ id, number }) => [id, { number, round }]),
    ),
  );
  /** @param {string} [id] */
  const nameOf = (id = "") => names.get(id) ?? t("An entrant");

  return (ruling) => {
    const name = nameOf("entrant" in ruling ? ruling.entrant : undefined);
    const pair = listed("entrants" in ruling ? ruling.entrants.map((id) => nameOf(id)) : []);
    const place =
      "table" in ruling &&
      places.get(ruling.type === "table_replayed" ? ruling.replay : ruling.table);
    const table = place ? t("Table {number} of round {round}", place) : "A table";
    switch (ruling.type) {
      case "result_corrected":
        return t("{table} had its result corrected", { table });
      case "table_ended":
        return t("{table} was ended", { table });
      case "table_voided":
        return t("{table} was voided", { table });
      case "table_replayed":
        return t("{table} is played again", { table });
      case "entrant_forfeited":
        return place
          ? t("{name} forfeited at table {number} of round {round}", { name, ...place })
          : t("{name} forfeited at a table", { name });
      case "penalty_given": {
        const lost = rounded(ruling.points + (ruling.hundredths ?? 0) / 100);
        return lost
          ? tn("{name} lost {count} point", "{name} lost {count} points", lost, { name })
          : t("{name} was warned", { name });
      }
      case "penalty_revoked":
        return t("{name} had a penalty revoked", { name: nameOf(penalised.get(ruling.penalty)) });
      case "entrant_disqualified":
        return t("{name} was disqualified", { name });
      case "entrant_reinstated":
        return t("{name} was reinstated", { name });
      case "entrant_renamed":
        return t("{name} was renamed", { name });
      case "entrants_merged":
        return t("{name} was a duplicate of {other}", { name, other: nameOf(ruling.into) });
      case "claim_code_issued":
        return t("{name} was given a new claim code", { name });
      case "seats_swapped":
        return t("{pair} changed seats for round {round}", { pair, round: ruling.round });
      case "entrants_kept_apart":
        return ruling.apart
          ? t("{pair} are kept apart", { pair })
          : t("{pair} may meet again", { pair });
      case "round_withdrawn":
        return t("Round {round} was withdrawn, to be paired again", { round: ruling.round });
      case "tournament_stopped":
        return t("The tournament was stopped");
      case "tournament_called_off":
        return t("The tournament was called off");
      case "tournament_reopened":
        return t("The tournament was reopened");
      case "settings_changed": {
        const settings = listed(Object.keys(ruling.changes).map((id) => SETTINGS[id] ?? id));
        return t("Settings were changed: {settings}", { settings });
      }
    }
  };
}
