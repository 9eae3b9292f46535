// What the host or a judge may do about one entrant.

import { isHost } from "../api/tournaments.js";
import { checkbox, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { locale, t, tc, th } from "../ui/language.js";
import { showClaimLink } from "./claim-links.js";
import { nameJudge } from "./judges.js";
import { askRuling, FOR_GOOD, leavingButton, offer, requiredSelect } from "./official-dialogs.js";
import { bothNames, canAttend, tableOf } from "./rows.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { Choice } from "./official-dialogs.js" */

const MOST_PENALTY_POINTS = 1000;
const DISQUALIFYING = t("They are paired no more, rank last, and cannot rejoin.");
const REINSTATING = t("They get their place back, and are paired again.");
const NEW_CODE = t("For a lost phone or slip. Whoever holds the place loses it.");

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
export function manage(live, entrant) {
  const { tournament } = live;
  const { id, name, status, invited } = entrant;
  /** @type {Partial<Record<Api.Attendance, Choice>>} */
  const attendance = {
    registered: [
      t("Check in"),
      t("They are paired from the next round."),
      () => live.call(`entrants/${id}/check-in`),
    ],
    dropped: [
      t("Bring back"),
      t("They are paired again from the next round."),
      () => live.call(`entrants/${id}/rejoin`),
    ],
  };
  const isIn = tournament.status !== "finished" && ["registered", "active"].includes(status);
  /** @type {Choice} */
  const dropping = isIn && [
    tc("an entrant", "Drop"),
    t("They are paired no more, but may rejoin."),
    () => drop(live, entrant),
  ];
  if (invited) return offer(name, [dropping]);
  offer(bothNames(entrant), [
    canAttend(tournament, entrant) && attendance[status],
    dropping,
    ...(isHost(tournament) ? forHost(live, entrant) : []),
    [t("Give a penalty"), t("Take points away, or warn them."), () => penalise(live, entrant)],
    status === "disqualified"
      ? [t("Reinstate"), REINSTATING, () => reinstate(live, entrant)]
      : [t("Disqualify"), DISQUALIFYING, () => disqualify(live, entrant)],
  ]);
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 * @returns {Choice[]}
 */
function forHost(live, entrant) {
  const { tournament } = live;
  const { id, bot, unclaimed, player } = entrant;
  const isOn = tournament.status !== "finished";
  const mayJudge = !bot && !unclaimed && ![tournament.host, ...tournament.judges].includes(player);
  const isDealtIn = tournament.play === "online" && tableOf(tournament, id);
  return [
    isOn &&
      unclaimed && [
        t("Claim link"),
        t("It lets its holder play as them."),
        () => showClaimLink(live, entrant),
      ],
    Boolean(unclaimed || bot || entrant.roster_name) && [
      t("Rename"),
      t("Mend the name that you entered."),
      () => rename(live, entrant),
    ],
    isOn &&
      !bot && [
        t("Merge"),
        t("They are the same person as another entrant."),
        () => merge(live, entrant),
      ],
    isOn &&
      tournament.format !== "round_robin" && [
        t("Keep apart"),
        t("From another entrant, where the pairing can."),
        () => keepApart(live, entrant),
      ],
    isOn && !bot && !isDealtIn && [t("New claim code"), NEW_CODE, () => newCode(live, entrant)],
    mayJudge && [t("Make a judge"), t("They may make rulings."), () => nameJudge(live, player)],
  ];
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView} entrant
 */
function forfeitWarning(tournament, { id }) {
  const table = tableOf(tournament, id);
  const lasting = tournament.play === "online" && ` ${FOR_GOOD}`;
  return (
    table &&
    h(
      "p.caution",
      t("They forfeit their game at table {number}.", { number: table.number }),
      lasting,
    )
  );
}

/**
 * Before the start a drop changes nothing for good, so it needs no question.
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function drop(live, entrant) {
  const { tournament } = live;
  const route = /** @type {const} */ (`entrants/${entrant.id}/drop`);
  if (tournament.status === "open") return live.call(route);
  const left = tournament.standings.filter(
    (row) => row.status === "active" && row.entrant !== entrant.id,
  );
  const warning = entrant.id !== tournament.you?.id && forfeitWarning(tournament, entrant);
  const fields = [
    h("p", t("They get no table or points in any round that is paired before they rejoin.")),
    left.length < tournament.table_size.min &&
      h("p.caution", t("That leaves too few for another table.")),
    warning && [warning, checkbox(t("Let them finish this game instead"), { name: "finish" })],
  ];
  /** @param {FormData} data */
  const submit = (data) => live.call(route, { finish_game: data.has("finish") });
  return ask(t("Drop {name}?", { name: entrant.name }), { fields, verb: t("Drop them"), submit });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function rename(live, { id, name, roster_name }) {
  const input = h("input", {
    name: "name",
    value: roster_name ?? name,
    required: true,
    autocomplete: "off",
  });
  /** @param {FormData} data */
  const submit = (data) => live.amend(`/entrants/${id}`, { name: textOf(data, "name") });
  return ask(t("Rename {name}", { name: roster_name ?? name }), {
    fields: field(t("Their name"), input),
    verb: t("Rename"),
    submit,
  });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 * @param {(other: Api.EntrantView) => boolean} [fits]
 */
function otherEntrants(live, { id }, fits = () => true) {
  const others = (live.list("entrants") ?? [])
    .filter((one) => one.id !== id && !one.merged_into && fits(one))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  return requiredSelect(
    "other",
    others.map((one) => [one.id, bothNames(one)]),
  );
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function merge(live, entrant) {
  const people = otherEntrants(live, entrant, (one) => !one.bot && !one.invited);
  return askRuling(t("{name} is a duplicate", { name: entrant.name }), {
    verb: t("Merge them"),
    fields: [
      field(t("The entrant to keep"), people, t("If one of the two has played, keep that one.")),
      h(
        "p.caution",
        t("This cannot be undone. The duplicate is dropped, and forfeits any game in play."),
      ),
    ],
    submit: (reason, data) =>
      live.call(`entrants/${entrant.id}/merge`, {
        reason: reason || undefined,
        into: textOf(data, "other"),
      }),
    required: false,
  });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function keepApart(live, entrant) {
  const { id, name } = entrant;
  const names = new Map(live.list("entrants")?.map((one) => [one.id, bothNames(one)]));
  /** @param {string[]} entrants */
  function line(entrants) {
    const other = h("bdi", names.get(entrants[0] === id ? entrants[1] : entrants[0]));
    return h(
      "li.heading",
      h("span", th("Kept apart from {name}", { name: other })),
      leavingButton(t("Let them meet"), () => live.call("apart", { entrants, apart: false })),
    );
  }
  const pairs = live.tournament.apart.filter((pair) => pair.includes(id));
  return askRuling(t("Keep {name} apart", { name }), {
    verb: t("Keep them apart"),
    fields: [
      pairs.length > 0 && h("ul.offers", pairs.map(line)),
      field(
        tc("keep apart", "From"),
        otherEntrants(live, entrant),
        t("This is public, like every ruling."),
      ),
    ],
    submit: (reason, data) =>
      live.call("apart", { reason: reason || undefined, entrants: [id, textOf(data, "other")] }),
    required: false,
  });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
async function newCode(live, entrant) {
  const isIssued = await askRuling(t("A new code for {name}?", { name: entrant.name }), {
    verb: t("Issue the code"),
    fields: h("p", `${NEW_CODE} ${t("Their points stay.")}`),
    submit: (reason) => live.call(`entrants/${entrant.id}/claim-code`, { reason }),
  });
  if (isIssued) await showClaimLink(live, entrant);
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function penalise(live, { id, name }) {
  const range = { min: 0, max: MOST_PENALTY_POINTS, step: 0.01, value: 1, required: true };
  const input = h("input", { type: "number", name: "points", ...range });
  return askRuling(t("A penalty for {name}", { name }), {
    verb: t("Give the penalty"),
    fields: field(t("Points to take away"), input, t("0 is a warning. A penalty can be revoked.")),
    submit: (reason, data) =>
      live.call("penalties", { reason, entrant: id, points: Number(data.get("points")) }),
  });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function disqualify(live, entrant) {
  return askRuling(t("Disqualify {name}?", { name: entrant.name }), {
    verb: t("Disqualify"),
    fields: [h("p", DISQUALIFYING), forfeitWarning(live.tournament, entrant)],
    submit: (reason) => live.call(`entrants/${entrant.id}/disqualify`, { reason }),
  });
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} entrant
 */
function reinstate(live, { id, name }) {
  return askRuling(t("Reinstate {name}?", { name }), {
    verb: t("Reinstate"),
    fields: h("p", REINSTATING),
    submit: (reason) => live.call(`entrants/${id}/reinstate`, { reason }),
  });
}
