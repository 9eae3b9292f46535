// The fields of a new tournament, and the request that they make.

import { cover } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clockField, optionFields, readClock, readOptions } from "../ui/game-options.js";
import { CRITERIA, FORMATS } from "./wording.js";

const USUAL_SEATS = 4;
const LONGEST_NAME = 120;
const MOST = { rounds: 30, entrants: 2000, roundRobin: 32, points: 1000 };
const TIE_BREAKS = ["opponents", "game_score", "head_to_head"];
const FLAGS = ["invite_only", "check_in", "late_entry", "manual_rounds", "drop_absent"];
const PICTURES = { swiss: "order_exchange", round_robin: "extra_turn", knockout: "trophy" };

/** `data` is the form as it stands, since some fields depend on others. */
export function planFields(games, data) {
  const plan = outline(games, data);
  const { game, format, seats } = plan;
  const name = { name: "name", required: true, maxlength: LONGEST_NAME, autocomplete: "off" };
  const gameTile = ({ id, title }) =>
    tile("game", id, id === game.id, h(".cloth", { "data-game": id }, cover(id)), h("b", title));
  const formatTile = ([id, [title, meaning]]) =>
    tile(
      "format",
      id,
      id === format,
      art(`icons#${PICTURES[id]}`),
      h("b", title),
      h("small", meaning),
    );
  return [
    h(
      "section.panel",
      field("Name", h("input", { ...name, placeholder: "Club night" })),
      h("fieldset", h("legend", "Game"), h(".tiles", games.map(gameTile))),
      h("fieldset", h("legend", "Format"), h(".tiles", Object.entries(FORMATS).map(formatTile))),
      h(
        ".fields",
        format === "swiss" &&
          numberField("Rounds", "rounds", { min: 1, max: MOST.rounds, value: 3, required: true }),
        seatsField("Seats at a table", "seats", game.min_seats, game.max_seats, seats),
        keyed("clock", clockField("60")),
      ),
    ),
    more("Who may enter", entryFields(plan)),
    more("Rounds and tables", roundFields(plan)),
    more("Points and ties", pointFields(plan)),
    more("The game's options", h("fieldset", { key: game.id }, optionFields(game))),
  ];
}

/** What is left empty is left out, for the service to choose. */
export function readPlan(games, data) {
  const { game, format, seats } = outline(games, data);
  const number = (name) => (data.get(name) ? Number(data.get(name)) : undefined);
  const numbers = ["rounds", "top_cut", "advance", "cap", "bye_points"];
  return {
    name: data.get("name"),
    game: game.id,
    options: readOptions(game, data),
    format,
    table_size: { min: number("min"), preferred: seats, max: number("max") },
    points: data.get("points").match(/\d+/g)?.map(Number),
    tie_breaks: [...new Set(data.getAll("tie_break").filter(Boolean))],
    clock: readClock(data),
    seed: data.get("seed") || undefined,
    ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
    ...Object.fromEntries(FLAGS.map((name) => [name, data.has(name)])),
  };
}

function outline(games, data) {
  const game = games.find(({ id }) => id === data.get("game")) ?? games[0];
  const wanted = Number(data.get("seats") ?? USUAL_SEATS);
  const seats = Math.min(Math.max(wanted, game.min_seats), game.max_seats);
  return { game, seats, format: data.get("format") ?? "swiss" };
}

function entryFields({ format }) {
  const max = format === "round_robin" ? MOST.roundRobin : MOST.entrants;
  return [
    checkbox("By invitation", { name: "invite_only" }, "Entering takes your invite link."),
    checkbox("Check-in", { name: "check_in" }, "Only those who say they are here get a table."),
    format === "swiss" &&
      keyed(
        "late",
        checkbox(
          "Late entry",
          { name: "late_entry", checked: true },
          "Players may enter while a round is left.",
        ),
      ),
    h(".fields", numberField("Most entrants", "cap", { min: 2, max, placeholder: max })),
  ];
}

function roundFields({ game, format, seats }) {
  const cut = { min: 2, max: MOST.entrants, placeholder: "None" };
  const through = [
    [1, "The winner"],
    [2, "The best two"],
  ];
  const seed = h("input", { name: "seed", pattern: "[ -~]{1,128}", autocomplete: "off" });
  return [
    checkbox(
      "I release each round",
      { name: "manual_rounds" },
      "You can preview it, and correct results first.",
    ),
    checkbox(
      "Drop no-shows",
      { name: "drop_absent", checked: true },
      "They may rejoin when they are back.",
    ),
    h(
      ".fields",
      seatsField(
        "Smallest table",
        "min",
        game.min_seats,
        seats,
        Math.max(game.min_seats, seats - 1),
      ),
      seatsField("Largest table", "max", seats, game.max_seats, seats),
    ),
    h(
      ".fields",
      format !== "knockout" &&
        numberField("Top cut", "top_cut", cut, "How many go on to a knockout."),
      field("Going through", select({ name: "advance" }, through), "From a knockout table."),
    ),
    field("Seed", seed, "The same seed gives the same pairings. It never decides the cards."),
  ];
}

function pointFields({ seats }) {
  const usual = Array.from({ length: seats }, (_, place) => seats - 1 - place).join(", ");
  const list = { name: "points", placeholder: usual, pattern: " *\\d+([, ]+\\d+){1,5} *" };
  const choices = [...TIE_BREAKS.map((id) => [id, CRITERIA[id][0]]), ["", "None"]];
  const tieBreak = (text, index) =>
    field(`${text} tie-break`, select({ name: "tie_break" }, choices, TIE_BREAKS[index]));
  return [
    h(
      ".fields",
      field("Points by place", h("input", list), "Whole numbers, best first."),
      numberField(
        "Points for a bye",
        "bye_points",
        { min: 0, max: MOST.points },
        "As for a win, if empty.",
      ),
    ),
    h(".fields", ["First", "Second", "Third"].map(tieBreak)),
    TIE_BREAKS.map((id) => h("small", h("b", `${CRITERIA[id][0]}: `), `${CRITERIA[id][1]}.`)),
  ];
}

const more = (title, fields) => h("details.panel.folded", h("summary", title), h(".form", fields));

function tile(name, value, checked, ...content) {
  return h("label.tile", h("input", { type: "radio", name, value, checked }), content);
}

function numberField(text, name, range, hint) {
  return keyed(name, field(text, h("input", { type: "number", name, ...range }), hint));
}

/** With other choices it is another field, which starts again from the usual one. */
function seatsField(text, name, least, most, usual) {
  const sizes = Array.from({ length: most - least + 1 }, (_, more) => [least + more, least + more]);
  return keyed(`${name} ${least} ${most}`, field(text, select({ name }, sizes, usual)));
}

/** Fields come and go, and what was typed in one must not move to its neighbour. */
function keyed(key, node) {
  node.dataset.key = key;
  return node;
}
