// The host enters others: a roster, one person, or house bots.

import { allGames, usualBot } from "../api/games.js";
import { post } from "../api/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { capital, count } from "../ui/words.js";
import { showClaimLink } from "./claim-links.js";

const MOST_BOTS_AT_ONCE = 100;

export function uploadRoster(live) {
  async function submit(data) {
    // The service works out the encoding, so the bytes go as they are, whatever the file's type.
    const { items, added } = await live.call("roster", asCsv(await data.get("file").arrayBuffer()));
    const known = items.length - added;
    const repeats = known ? ` ${count(known, "name")} had been entered before.` : "";
    toast(`${count(added, "entrant")} added.${repeats} Now hand out the claim links.`);
  }
  const file = h("input", { type: "file", name: "file", required: true });
  const fields = [
    h("p", "Save your spreadsheet as CSV, with a column headed “name”. Other columns are ignored."),
    field("Roster file", file, "Names that are already entered are skipped."),
  ];
  return ask("Upload a roster", { fields, verb: "Enter them all", submit });
}

export async function addPerson(live) {
  let entrant;
  async function submit(data) {
    const sheet = `name\n"${data.get("name").replaceAll('"', '""')}"`;
    [entrant] = (await live.call("roster", asCsv(sheet))).items;
  }
  const input = h("input", {
    name: "name",
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
  });
  const fields = field("Their name", input, "You get a link that lets them take the place.");
  if (await ask("Add a person", { fields, verb: "Add", submit }))
    await showClaimLink(live, entrant);
}

export async function addBots(live) {
  const { game: id, cap, entrants } = live.tournament;
  const game = (await allGames()).find((one) => one.id === id);
  async function submit(data) {
    for (let left = Number(data.get("number")); left > 0; left--) {
      await post(`${live.path}/entrants`, { bot: data.get("bot") });
    }
    await live.refresh();
  }
  const kinds = game.bots.map((bot) => [bot, capital(bot)]);
  const range = { min: 1, max: Math.min(MOST_BOTS_AT_ONCE, cap - entrants), required: true };
  const fields = [
    h(
      ".fields",
      field("How many", h("input", { type: "number", name: "number", value: 1, ...range })),
      field("Kind", select({ name: "bot" }, kinds, usualBot(game))),
    ),
    h("p.muted", "A game with a house bot at the table moves nobody's rating."),
  ];
  await ask("Add house bots", { fields, verb: "Add", submit });
}

const asCsv = (content) => new Blob([content], { type: "text/csv" });
