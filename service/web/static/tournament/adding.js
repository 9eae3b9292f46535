// The host enters others: a roster, one person, or house bots.

import { allGames, usualBot } from "../api/games.js";
import { post, withQuery } from "../api/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { showClaimLink } from "./claim-links.js";
import { asCsv } from "./roster-upload.js";

const MOST_BOTS_AT_ONCE = 100;

export { uploadRoster } from "./roster-upload.js";

export async function addPerson(live) {
  let entrant;
  let namesake;
  async function enter(name, already_entered) {
    const sheet = asCsv(`name\n"${name.replaceAll('"', '""')}"`);
    const { items, added } = await live.call(withQuery("roster", { already_entered }), sheet);
    [entrant] = items;
    namesake = added ? null : name;
  }
  const input = h("input", {
    name: "name",
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
  });
  const fields = field("Their name", input, "You get a link that lets them take the place.");
  const submit = (data) => enter(data.get("name"), "skip");
  if (!(await ask("Add a person", { fields, verb: "Add", submit }))) return;
  if (namesake && !(await askWho(entrant, () => enter(namesake, "add")))) return;
  await showClaimLink(live, entrant);
}

function askWho({ name }, addAnother) {
  const answers = [
    ["another", "Another person: add them, with a number after the name"],
    ["same", "The same person: add nobody"],
  ];
  return ask(`${name} is already entered`, {
    fields: field("Who is this?", select({ name: "who" }, answers, "another")),
    verb: "Go on",
    submit: (data) => data.get("who") === "another" && addAnother(),
  });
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
