// Who has entered.

import { isOfficial } from "../api/tournaments.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { person } from "../ui/people.js";
import { nothingYet } from "./banner.js";
import { manage } from "./entrant-rulings.js";
import { bothNames } from "./rows.js";
import { ATTENDANCE, entrantCount } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { SearchableList } from "./searchable-list.js" */

/** @type {Partial<Record<Api.Attendance, string>>} */
const INVITED = { registered: t("invited"), dropped: t("declined") };

/**
 * @param {LiveTournament} live
 * @param {SearchableList} searchable
 */
export function entrants(live, searchable) {
  const all = live.list("entrants")?.filter((entrant) => !entrant.merged_into);
  if (!all) return nothingYet("icons#pot", t("Fetching the entrants…"));
  if (!all.length) return nothingYet("icons#chair", t("Nobody has entered yet."));
  return [
    h(".heading", h("h2", t("Entrants")), h("p.muted", headcount(live.tournament, all))),
    searchable.show(
      all,
      (entrant) => [bothNames(entrant)],
      (shown) =>
        h(
          "ul.entrants",
          shown.map((one) => entrantLine(live, one)),
        ),
    ),
  ];
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView[]} all
 */
function headcount({ check_in }, all) {
  /** @param {...Api.Attendance} statuses */
  const having = (...statuses) => all.filter(({ status }) => statuses.includes(status)).length;
  const left = having("dropped", "disqualified");
  const parts = [
    entrantCount(all.length - left),
    check_in && tn("{count} checked in", "{count} checked in", having("active")),
    left > 0 && tn("{count} left", "{count} left", left),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function entrantLine(live, entrant) {
  const { tournament } = live;
  const notes = [
    entrant.roster_name && t("{name} on the roster", { name: entrant.roster_name }),
    entrant.invited
      ? INVITED[entrant.status]
      : (ATTENDANCE[entrant.status] ?? (tournament.check_in && !entrant.bot && t("checked in"))),
    entrant.unclaimed && tournament.play === "online" && t("unclaimed"),
    entrant.bot && t("house bot"),
    entrant.outside_bot && t("a program"),
    entrant.player === tournament.host && t("host"),
    tournament.judges.includes(entrant.player) && t("judge"),
  ];
  const control = {
    "aria-label": t("Manage {name}", { name: entrant.name }),
    onclick: () => manage(live, entrant),
  };
  return h(
    "li",
    {
      key: entrant.id,
      "data-status": entrant.status,
      "aria-current": entrant.id === tournament.you?.id ? "true" : null,
    },
    person(entrant),
    h("small", notes.filter(Boolean).join(" · ")),
    isOfficial(tournament) && h("button.button", control, "⋯"),
  );
}
