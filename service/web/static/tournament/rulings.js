// The rulings so far, each with its author and reason.

import { isOfficial } from "../api/tournaments.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { ago } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { askRuling } from "./official-dialogs.js";
import { describer } from "./ruling-texts.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { SearchableList } from "./searchable-list.js" */

/**
 * @param {LiveTournament} live
 * @param {SearchableList} searchable
 */
export function rulings(live, searchable) {
  const [all, entrants] = [live.list("rulings"), live.list("entrants")];
  if (!all || !entrants) return nothingYet("icons#pot", t("Fetching the rulings…"));
  if (!all.length) return nothingYet("icons#toque", t("No rulings. All is calm in the kitchen."));
  const events = all.map(({ event }) => event);
  const revoked = new Set(
    events.flatMap((event) => (event.type === "penalty_revoked" ? event.penalty : [])),
  );
  const describe = describer(live.tournament, entrants, events);

  /** @param {Api.RulingView & {text: string}} ruling */
  function line({ version, at, by_name, event, text }) {
    const penalty = event.type === "penalty_given" && event.penalty;
    const isRevoked = penalty && revoked.has(penalty);
    const revoke = () =>
      askRuling(t("Revoke this penalty?"), {
        verb: t("Revoke the penalty"),
        fields: h("p", `${text}.`),
        submit: (reason) => live.call(`penalties/${penalty}/revoke`, { reason }),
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
      isRevoked && h("span.tag", t("revoked")),
      penalty && !isRevoked && isOfficial(live.tournament) && button(t("Revoke"), revoke),
    );
  }

  return [
    h("h2", t("Rulings")),
    searchable.show(
      all.toReversed().map((ruling) => ({ ...ruling, text: describe(ruling.event) })),
      (ruling) => [ruling.text, ruling.by_name],
      (shown) => h("ol.rulings", shown.map(line)),
    ),
  ];
}
