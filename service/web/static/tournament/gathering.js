// Officials bring people in: by invitation, from the league, and by checking in many at once.

import { get, getAll } from "../api/request.js";
import { button, checkbox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textsOf } from "../ui/form-data.js";
import { locale, t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { playerField, readPlayer } from "./official-dialogs.js";
import { rosterOf } from "./roster-upload.js";
import { bothNames } from "./rows.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

/** @param {LiveTournament} live */
export function invitePlayer(live) {
  /** @param {FormData} data */
  const submit = (data) => live.call("entrants", { player: readPlayer(data) });
  const fields = playerField(t("Link to their page"), t("They are paired once they accept."));
  return ask(t("Invite a player"), { fields, verb: t("Invite them"), submit });
}

/** @param {LiveTournament} live */
export async function checkInMany(live) {
  const all = await getAll(`${live.path}/entrants`);
  const waiting = all.filter((one) => one.status === "registered" && !one.invited);
  if (!waiting.length) return toast(t("Nobody is waiting to be checked in."));
  const people = waiting.map((one) => ({ value: one.id, name: bothNames(one) }));
  await askWhich(t("Who is here?"), people, t("Check them in"), (entrants) =>
    live.call("check-in", { entrants }),
  );
}

/** @param {LiveTournament} live */
export async function enterMembers(live) {
  const [league, entrants] = await Promise.all([
    get(`/v1/leagues/${live.tournament.league}`),
    getAll(`${live.path}/entrants`),
  ]);
  const here = new Set(entrants.flatMap((one) => [one.player, one.name, one.roster_name]));
  /** @param {Api.LeagueStandingView} member */
  const isNew = ({ name, players }) => ![name, ...players].some((one) => here.has(one));
  const people = league.standings.filter(isNew).map(({ name }) => ({ value: name, name }));
  if (!people.length) return toast(t("The league has no members who are not entered here."));
  await askWhich(t("Which members play?"), people, t("Enter them"), (names) =>
    live.call("roster", rosterOf(names), { query: { repeated: "add" } }),
  );
}

/**
 * `submit` is given the values of those who are ticked.
 * @param {string} title
 * @param {{value: string, name: string}[]} people
 * @param {string} verb
 * @param {(values: string[]) => unknown} submit
 */
function askWhich(title, people, verb, submit) {
  const byName = people.toSorted((a, b) => a.name.localeCompare(b.name, locale));
  const boxes = h(
    ".ticks",
    byName.map(({ value, name }) => checkbox(h("bdi", name), { name: "who", value })),
  );
  function tickAll() {
    for (const box of boxes.querySelectorAll("input")) box.checked = true;
  }
  return ask(title, {
    fields: [h(".buttons", button(t("Tick everyone"), tickAll)), boxes],
    verb,
    submit: (data) => data.has("who") && submit(textsOf(data, "who")),
  });
}
