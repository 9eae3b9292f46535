// The rulings so far, each with its author and reason.

import { isOfficial } from "../api/tournaments.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ago, label, listed } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { askRuling } from "./official-dialogs.js";
import { bothNames } from "./rows.js";
import { points } from "./wording.js";

const SETTINGS = {
  setup: "the game's set-up",
  seconds_per_prompt: "the clock",
  round_seconds: "the time for a round",
  starts_at: "the start time",
};
const settingName = (id) => SETTINGS[id] ?? id.replaceAll("_", " ");

export function rulings(live, searchable) {
  const [all, entrants] = [live.list("rulings"), live.list("entrants")];
  if (!all || !entrants) return nothingYet("icons#pot", "Fetching the rulings…");
  if (!all.length) return nothingYet("icons#toque", "No rulings. All is calm in the kitchen.");
  const ofType = (type) => all.map(({ event }) => event).filter((event) => event.type === type);
  const revoked = new Set(ofType("penalty_revoked").map(({ penalty }) => penalty));
  const describe = describer(live.tournament, entrants, ofType("penalty_given"));

  function line({ version, at, by_name, event, text }) {
    const isPenalty = event.type === "penalty_given";
    const isRevoked = isPenalty && revoked.has(event.penalty);
    const revoke = () =>
      askRuling(live, `penalties/${event.penalty}/revoke`, {
        title: "Revoke this penalty?",
        verb: "Revoke the penalty",
        fields: h("p", `${text}.`),
      });
    return h(
      "li",
      { key: version },
      h(
        "div",
        h(isRevoked ? "s" : "b", text),
        event.reason && h("q", event.reason),
        h("small.muted", h("bdi", by_name), ` · ${ago(at)}`),
      ),
      isRevoked && h("span.tag", "revoked"),
      isPenalty && !isRevoked && isOfficial(live.tournament) && button("Revoke", revoke),
    );
  }

  return [
    h("h2", "Rulings"),
    searchable.show(
      all.toReversed().map((ruling) => ({ ...ruling, text: describe(ruling.event) })),
      (ruling) => [ruling.text, ruling.by_name],
      (shown) => h("ol.rulings", shown.map(line)),
    ),
  ];
}

function describer({ rounds }, entrants, penalties) {
  const names = new Map(entrants.map((one) => [one.id, bothNames(one)]));
  const penalised = new Map(penalties.map(({ penalty, entrant }) => [penalty, entrant]));
  const tables = new Map(
    rounds.flatMap((round) =>
      round.tables.map(({ id, number }) => [id, `Table ${number} of round ${round.number}`]),
    ),
  );
  return (event) => {
    // The lists are loaded apart, so a ruling may be newer than they are for a moment.
    const who = names.get(event.entrant ?? penalised.get(event.penalty)) ?? "An entrant";
    const table = tables.get(event.table) ?? "A table";
    const pair = listed((event.entrants ?? []).map((id) => names.get(id) ?? "an entrant"));
    const lost = event.points + (event.hundredths ?? 0) / 100;
    const settings = listed(Object.keys(event.changes ?? {}).map(settingName));
    const texts = {
      result_corrected: `${table} had its result corrected`,
      table_ended: `${table} was ended`,
      table_voided: `${table} was voided`,
      penalty_given: lost ? `${who} lost ${points(lost)}` : `${who} was warned`,
      penalty_revoked: `${who} had a penalty revoked`,
      entrant_disqualified: `${who} was disqualified`,
      entrant_reinstated: `${who} was reinstated`,
      tournament_stopped: "The tournament was stopped",
      tournament_called_off: "The tournament was called off",
      tournament_reopened: "The tournament was reopened",
      settings_changed: `Settings were changed: ${settings}`,
      seats_swapped: `${pair} changed seats for round ${event.round}`,
      entrants_kept_apart: event.apart ? `${pair} are kept apart` : `${pair} may meet again`,
      round_withdrawn: `Round ${event.round} was withdrawn, to be paired again`,
      table_replayed: `${tables.get(event.replay) ?? "A table"} is played again`,
      entrant_forfeited: `${who} forfeited at ${table.toLowerCase()}`,
      entrant_renamed: `${who} was renamed`,
      entrants_merged: `${who} was a duplicate of ${names.get(event.into) ?? "another entrant"}`,
      claim_code_issued: `${who} was given a new claim code`,
    };
    return texts[event.type] ?? label(event.type);
  };
}
