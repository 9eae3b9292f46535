// Officials bring people in: by invitation, from the league, and by checking in many at once.

import { get, getAll, withQuery } from "../api/request.js";
import { button, checkbox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { playerField, readPlayer } from "./official-dialogs.js";
import { asCsv } from "./roster-upload.js";
import { bothNames } from "./rows.js";

export function invitePlayer(live) {
  const submit = (data) => live.call("entrants", { player: readPlayer(data) });
  const fields = playerField("Link to their page", "They are paired once they accept.");
  return ask("Invite a player", { fields, verb: "Invite them", submit });
}

export async function checkInMany(live) {
  const all = await getAll(`${live.path}/entrants`);
  const waiting = all.filter((one) => one.status === "registered" && !one.invited);
  if (!waiting.length) return toast("Nobody is waiting to be checked in.");
  const people = waiting.map((one) => [one.id, bothNames(one)]);
  const submit = (entrants) => live.call("check-in", { entrants });
  await askWhich("Who is here?", people, "Check them in", submit);
}

export async function enterMembers(live) {
  const [league, entrants] = await Promise.all([
    get(`/v1/leagues/${live.tournament.league}`),
    getAll(`${live.path}/entrants`),
  ]);
  const here = new Set(entrants.flatMap((one) => [one.player, one.name, one.roster_name]));
  const isNew = ({ name, players }) => ![name, ...players].some((one) => here.has(one));
  const people = league.standings.filter(isNew).map(({ name }) => [name, name]);
  if (!people.length) return toast("The league has no members who are not entered here.");
  function submit(names) {
    const sheet = ["name", ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join("\n");
    return live.call(withQuery("roster", { repeated: "add" }), asCsv(sheet));
  }
  await askWhich("Which members play?", people, "Enter them", submit);
}

/** `people` is a list of [value, name], and `submit` is given the values that are ticked. */
function askWhich(title, people, verb, submit) {
  const byName = people.toSorted(([, a], [, b]) => a.localeCompare(b));
  const boxes = h(
    ".ticks",
    byName.map(([value, name]) => checkbox(h("bdi", name), { name: "who", value })),
  );
  function tickAll() {
    for (const box of boxes.querySelectorAll("input")) box.checked = true;
  }
  return ask(title, {
    fields: [h(".buttons", button("Tick everyone", tickAll)), boxes],
    verb,
    submit: (data) => data.has("who") && submit(data.getAll("who")),
  });
}
