// The host enters others: a roster, one person, or house bots.

import { gameOf, usualBot } from "../api/games.js";
import { Problem, post } from "../api/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";
import { showClaimLink } from "./claim-links.js";
import { rosterOf } from "./roster-upload.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

const MOST_BOTS_AT_ONCE = 100;

/** @param {LiveTournament} live */
export async function addPerson(live) {
  /** @type {Api.EnteredRoster | undefined} */
  let entered;
  let name = "";
  /** @param {"add" | "skip"} already_entered */
  async function enter(already_entered) {
    entered = await live.call("roster", rosterOf([name]), { query: { already_entered } });
  }
  const input = h("input", {
    name: "name",
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
  });
  const fields = field(t("Their name"), input, t("You get a link that lets them take the place."));
  /** @param {FormData} data */
  function submit(data) {
    name = textOf(data, "name");
    return enter("skip");
  }
  await ask(t("Add a person"), { fields, verb: t("Add"), submit });
  if (!entered) return;
  if (!entered.added && !(await askWho(entered.items[0], () => enter("add")))) return;
  await showClaimLink(live, entered.items[0]);
}

/**
 * @param {{name: string}} entrant
 * @param {() => unknown} addAnother
 */
function askWho({ name }, addAnother) {
  const answers = [
    ["another", t("Another person: add them, with a number after the name")],
    ["same", t("The same person: add nobody")],
  ];
  return ask(t("{name} is already entered", { name }), {
    fields: field(t("Who is this?"), select({ name: "who" }, answers, "another")),
    verb: t("Go on"),
    submit: (data) => data.get("who") === "another" && addAnother(),
  });
}

/** @param {LiveTournament} live */
export async function addBots(live) {
  const { game: id, cap, entrants } = live.tournament;
  const game = gameOf(id);
  if (!game) throw new Problem({ title: t("This game is no longer on offer.") });
  /** @param {FormData} data */
  async function submit(data) {
    for (let left = Number(data.get("number")); left > 0; left--) {
      await post(`${live.path}/entrants`, { bot: textOf(data, "bot") });
    }
    await live.refresh();
  }
  const kinds = game.bots.map((bot) => [bot, game.bot_names[bot]]);
  const range = { min: 1, max: Math.min(MOST_BOTS_AT_ONCE, cap - entrants), required: true };
  const fields = [
    h(
      ".fields",
      field(t("How many"), h("input", { type: "number", name: "number", value: 1, ...range })),
      field(t("Kind"), select({ name: "bot" }, kinds, usualBot(game))),
    ),
    h("p.muted", t("A game with a house bot at the table moves nobody's rating.")),
  ];
  await ask(t("Add house bots"), { fields, verb: t("Add"), submit });
}
