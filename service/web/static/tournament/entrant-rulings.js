// What the host or a judge may do about one entrant.

import { isHost } from "../api/tournaments.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { showClaimLink } from "./claim-links.js";
import { nameJudge } from "./judges.js";
import { askRuling, FOR_GOOD, offer } from "./official-dialogs.js";
import { bothNames, canAttend, tableOf } from "./rows.js";

const MOST_PENALTY_POINTS = 1000;
const DISQUALIFYING = "They are paired no more, rank last, and cannot rejoin.";
const REINSTATING = "They get their place back, and are paired again.";
const NEW_CODE = "For a lost phone or slip. Whoever holds the place loses it.";

export function manage(live, entrant) {
  const { tournament } = live;
  const { name, status, invited } = entrant;
  const route = `entrants/${entrant.id}`;
  const call = (action) => () => live.call(`${route}/${action}`);
  const ruling = (verb, meaning, more) => {
    const dialog = { title: `${verb} ${name}?`, verb, fields: [h("p", meaning), more] };
    return [verb, meaning, () => askRuling(live, `${route}/${verb.toLowerCase()}`, dialog)];
  };
  const attendance = {
    registered: ["Check in", "They are paired from the next round.", call("check-in")],
    dropped: ["Bring back", "They are paired again from the next round.", call("rejoin")],
  };
  const isIn = tournament.status !== "finished" && ["registered", "active"].includes(status);
  const dropping = isIn && [
    "Drop",
    "They are paired no more, but may rejoin.",
    () => drop(live, entrant),
  ];
  if (invited) return offer(name, [dropping]);
  offer(bothNames(entrant), [
    canAttend(tournament, entrant) && attendance[status],
    dropping,
    ...(isHost(tournament) ? forHost(live, entrant) : []),
    ["Give a penalty", "Take points away, or warn them.", () => penalise(live, entrant)],
    status === "disqualified"
      ? ruling("Reinstate", REINSTATING)
      : ruling("Disqualify", DISQUALIFYING, forfeitWarning(tournament, entrant)),
  ]);
}

function forHost(live, entrant) {
  const { tournament } = live;
  const { id, bot, unclaimed, player } = entrant;
  const isOn = tournament.status !== "finished";
  const mayJudge = !bot && !unclaimed && ![tournament.host, ...tournament.judges].includes(player);
  const isDealtIn = tournament.play === "online" && tableOf(tournament, id);
  return [
    isOn &&
      unclaimed && [
        "Claim link",
        "It lets its holder play as them.",
        () => showClaimLink(live, entrant),
      ],
    (unclaimed || bot || entrant.roster_name) && [
      "Rename",
      "Mend the name that you entered.",
      () => rename(live, entrant),
    ],
    isOn &&
      !bot && ["Merge", "They are the same person as another entrant.", () => merge(live, entrant)],
    isOn &&
      tournament.format !== "round_robin" && [
        "Keep apart",
        "From another entrant, where the pairing can.",
        () => keepApart(live, entrant),
      ],
    isOn && !bot && !isDealtIn && ["New claim code", NEW_CODE, () => newCode(live, entrant)],
    mayJudge && ["Make a judge", "They may make rulings.", () => nameJudge(live, player)],
  ];
}

function forfeitWarning(tournament, { id }) {
  const table = tableOf(tournament, id);
  const lasting = tournament.play === "online" ? ` ${FOR_GOOD}` : "";
  return table && h("p.caution", `They forfeit their game at table ${table.number}.${lasting}`);
}

/** Before the start a drop changes nothing for good, so it needs no question. */
function drop(live, entrant) {
  const { tournament } = live;
  const route = `entrants/${entrant.id}/drop`;
  if (tournament.status === "open") return live.call(route);
  const left = tournament.standings.filter(
    (row) => row.status === "active" && row.entrant !== entrant.id,
  );
  const warning = entrant.id !== tournament.you?.id && forfeitWarning(tournament, entrant);
  const fields = [
    h("p", "They get no table or points in any round that is paired before they rejoin."),
    left.length < tournament.table_size.min &&
      h("p.caution", "That leaves too few for another table."),
    warning && [warning, checkbox("Let them finish this game instead", { name: "finish" })],
  ];
  const submit = (data) => live.call(route, { finish_game: data.has("finish") });
  return ask(`Drop ${entrant.name}?`, { fields, verb: "Drop them", submit });
}

function rename(live, { id, name, roster_name }) {
  const input = h("input", {
    name: "name",
    value: roster_name ?? name,
    required: true,
    autocomplete: "off",
  });
  const submit = (data) => live.amend(`/entrants/${id}`, { name: data.get("name") });
  return ask(`Rename ${roster_name ?? name}`, {
    fields: field("Their name", input),
    verb: "Rename",
    submit,
  });
}

function otherEntrants(live, { id }, test = () => true) {
  const others = live
    .list("entrants")
    .filter((one) => one.id !== id && !one.merged_into && test(one));
  const choices = others
    .map((one) => [one.id, bothNames(one)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  return select({ name: "other", required: true }, [["", "Choose"], ...choices]);
}

function merge(live, entrant) {
  const people = otherEntrants(live, entrant, (one) => !one.bot && !one.invited);
  return askRuling(live, `entrants/${entrant.id}/merge`, {
    title: `${entrant.name} is a duplicate`,
    verb: "Merge them",
    fields: [
      field("The entrant to keep", people, "If one of the two has played, keep that one."),
      h(
        "p.caution",
        "This cannot be undone. The duplicate is dropped, and forfeits any game in play.",
      ),
    ],
    read: (data) => ({ into: data.get("other") }),
    required: false,
  });
}

function keepApart(live, entrant) {
  const { id, name } = entrant;
  const names = new Map(live.list("entrants").map((one) => [one.id, bothNames(one)]));
  function line(entrants) {
    async function lift(control) {
      await live.call("apart", { entrants, apart: false });
      control.closest("dialog").close();
    }
    const other = names.get(entrants.find((one) => one !== id));
    return h(
      "li.heading",
      h("span", "Kept apart from ", h("bdi", other)),
      button("Let them meet", lift),
    );
  }
  const pairs = live.tournament.apart.filter((pair) => pair.includes(id));
  return askRuling(live, "apart", {
    title: `Keep ${name} apart`,
    verb: "Keep them apart",
    fields: [
      pairs.length > 0 && h("ul.offers", pairs.map(line)),
      field("From", otherEntrants(live, entrant), "This is public, like every ruling."),
    ],
    read: (data) => ({ entrants: [id, data.get("other")] }),
    required: false,
  });
}

async function newCode(live, entrant) {
  const dialog = { title: `A new code for ${entrant.name}?`, verb: "Issue the code" };
  const fields = h("p", `${NEW_CODE} Their points stay.`);
  if (await askRuling(live, `entrants/${entrant.id}/claim-code`, { ...dialog, fields })) {
    await showClaimLink(live, entrant);
  }
}

function penalise(live, { id, name }) {
  const range = { min: 0, max: MOST_PENALTY_POINTS, step: 0.01, value: 1, required: true };
  const input = h("input", { type: "number", name: "points", ...range });
  return askRuling(live, "penalties", {
    title: `A penalty for ${name}`,
    verb: "Give the penalty",
    fields: field("Points to take away", input, "0 is a warning. A penalty can be revoked."),
    read: (data) => ({ entrant: id, points: Number(data.get("points")) }),
  });
}
