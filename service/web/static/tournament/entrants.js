// Who has entered.

import { isOfficial } from "../api/tournaments.js";
import { h } from "../ui/dom.js";
import { person } from "../ui/people.js";
import { count } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { manage } from "./entrant-rulings.js";
import { bothNames } from "./rows.js";
import { ATTENDANCE } from "./wording.js";

const INVITED = { registered: "invited", dropped: "declined" };

export function entrants(live, searchable) {
  const all = live.list("entrants")?.filter((entrant) => !entrant.merged_into);
  if (!all) return nothingYet("icons#pot", "Fetching the entrants…");
  if (!all.length) return nothingYet("icons#chair", "Nobody has entered yet.");
  const line = (entrant) => entrantLine(live, entrant);
  return [
    h(".heading", h("h2", "Entrants"), h("p.muted", headcount(live.tournament, all))),
    searchable.show(
      all,
      (entrant) => [bothNames(entrant)],
      (shown) => h("ul.entrants", shown.map(line)),
    ),
  ];
}

function headcount({ check_in }, all) {
  const having = (...statuses) => all.filter(({ status }) => statuses.includes(status)).length;
  const left = having("dropped", "disqualified");
  const parts = [
    count(all.length - left, "entrant"),
    check_in && `${having("active")} checked in`,
    left > 0 && `${left} left`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function entrantLine(live, entrant) {
  const { tournament } = live;
  const notes = [
    entrant.roster_name && `${entrant.roster_name} on the roster`,
    entrant.invited
      ? INVITED[entrant.status]
      : (ATTENDANCE[entrant.status] ?? (tournament.check_in && !entrant.bot && "checked in")),
    entrant.unclaimed && tournament.play === "online" && "unclaimed",
    entrant.bot && "house bot",
    entrant.outside_bot && "a program",
    entrant.player === tournament.host && "host",
    tournament.judges.includes(entrant.player) && "judge",
  ];
  const control = { "aria-label": `Manage ${entrant.name}`, onclick: () => manage(live, entrant) };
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
