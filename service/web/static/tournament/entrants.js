// Who has entered, and what the host or a judge may do about each.

import { isHost, isOfficial } from "../api/tournaments.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { person } from "../ui/people.js";
import { count } from "../ui/words.js";
import { nothingYet } from "./banner.js";
import { showClaimLink } from "./claim-links.js";
import { nameJudge } from "./judges.js";
import { askRuling, offer } from "./official-dialogs.js";
import { ATTENDANCE } from "./wording.js";

const MOST_PENALTY_POINTS = 1000;
const DISQUALIFYING = "They are paired no more, rank last, and cannot rejoin.";
const REINSTATING = "They get their place back, and are paired again.";

export function entrants(live, searchable) {
  const all = live.list("entrants");
  if (!all) return nothingYet("icons#pot", "Fetching the entrants…");
  if (!all.length) return nothingYet("icons#chair", "Nobody has entered yet.");
  const line = (entrant) => entrantLine(live, entrant);
  return [
    h(".heading", h("h2", "Entrants"), h("p.muted", headcount(live.tournament, all))),
    searchable.show(
      all,
      (entrant) => [entrant.name],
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
    ATTENDANCE[entrant.status] ?? (tournament.check_in && !entrant.bot && "checked in"),
    entrant.unclaimed && "unclaimed",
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

function manage(live, entrant) {
  const { tournament } = live;
  const { name, status, player } = entrant;
  const route = `entrants/${entrant.id}`;
  const isOn = tournament.status !== "finished";
  const call = (action) => () => live.call(`${route}/${action}`);
  const ruling = (verb, meaning) => {
    const dialog = { title: `${verb} ${name}?`, verb, fields: h("p", meaning) };
    return [verb, meaning, () => askRuling(live, `${route}/${verb.toLowerCase()}`, dialog)];
  };
  const attendance = {
    registered: ["Check in", "They are paired from the next round.", call("check-in")],
    dropped: ["Bring back", "They are paired again from the next round.", call("rejoin")],
  };
  const hasLeft = status === "dropped" || status === "disqualified";
  const mayJudge = !entrant.bot && ![tournament.host, ...tournament.judges].includes(player);
  const forHost = entrant.unclaimed
    ? ["Claim link", "It lets its holder play as them.", () => showClaimLink(live, entrant)]
    : mayJudge && ["Make a judge", "They may make rulings.", () => nameJudge(live, player)];
  offer(name, [
    isOn && attendance[status],
    isHost(tournament) && forHost,
    isOn && !hasLeft && ["Drop", "They are paired no more, but may rejoin.", call("drop")],
    ["Give a penalty", "Take points away, or warn them.", () => penalise(live, entrant)],
    status === "disqualified"
      ? ruling("Reinstate", REINSTATING)
      : ruling("Disqualify", DISQUALIFYING),
  ]);
}

function penalise(live, { id, name }) {
  const range = { min: 0, max: MOST_PENALTY_POINTS, value: 1, required: true };
  const input = h("input", { type: "number", name: "points", ...range });
  return askRuling(live, "penalties", {
    title: `A penalty for ${name}`,
    verb: "Give the penalty",
    fields: field("Points to take away", input, "0 is a warning. A penalty can be revoked."),
    read: (data) => ({ entrant: id, points: Number(data.get("points")) }),
  });
}
