// The fields of a tournament's settings.

import { cover } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { checkbox, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clockField, optionFields } from "../ui/game-options.js";
import { MOST, mostEntrants, note, outline, TIE_BREAKS, UNITS } from "./plan-values.js";
import { CRITERIA, FORMATS } from "./wording.js";

const LONGEST = { name: 120, description: 2000 };
const PICTURES = { swiss: "order_exchange", round_robin: "extra_turn", knockout: "trophy" };
const PLAYS = {
  online: ["cards", "Online", "The cards are dealt here."],
  in_person: ["chair", "In person", "Real cards, at tables that are paired and numbered here."],
};

/** For the element around the form: keep `values` up with it, and draw what depends on them. */
export function watchingFields(values, draw) {
  // A browser cannot point at a wrong field that is folded away, so a click on submit unfolds it.
  function onclick({ target }) {
    if (target.type !== "submit") return;
    target.form
      ?.querySelector(":invalid:not(fieldset)")
      ?.closest("details")
      ?.setAttribute("open", "");
  }
  return { oninput: ({ target }) => note(values, target), onchange: draw, onclick };
}

/**
 * `stage` is how far it has come, which leaves out what is fixed: "open", "playing" or "knockout".
 * `leagues` are the host's.
 */
export function planFields(games, values, { stage = "open", leagues }) {
  const plan = { ...outline(games, values), values, stage };
  const { game, seats } = plan;
  const isOpen = stage === "open";
  const name = {
    name: "name",
    value: values.name,
    required: true,
    maxlength: LONGEST.name,
    autocomplete: "off",
  };
  return [
    h(
      "section.panel",
      field("Name", h("input", { ...name, placeholder: "Club night" })),
      isOpen && kindFields(games, plan),
      h(
        ".fields",
        values.format === "swiss" &&
          stage !== "knockout" &&
          numberField(values, "Rounds", "rounds", { min: 1, max: MOST.rounds, required: true }),
        canResize(plan) &&
          seatsField("Seats at a table", "seats", game.min_seats, game.max_seats, seats),
        values.play === "online" && keyed("clock", clockField(values.clock)),
        isOpen && leagueField(leagues, plan),
      ),
    ),
    more("Times and description", timeFields(plan)),
    more("Who may enter", entryFields(plan)),
    more("Rounds and tables", roundFields(plan)),
    isOpen && more("Points and ties", pointFields(plan)),
    isOpen && values.play === "online" && more("The game's options", gameFields(plan)),
  ];
}

export function gameTiles(games, chosen) {
  const gameTile = ({ id, title }) =>
    tile("game", id, id === chosen, h(".cloth", { "data-game": id }, cover(id)), h("b", title));
  return h("fieldset", h("legend", "Game"), h(".tiles", games.map(gameTile)));
}

function kindFields(games, { game, values }) {
  const choice = (name, id, picture, title, meaning) =>
    tile(
      name,
      id,
      id === values[name],
      art(`icons#${picture}`),
      h("b", title),
      h("small", meaning),
    );
  const plays = Object.entries(PLAYS).map(([id, words]) => choice("play", id, ...words));
  const formats = Object.entries(FORMATS).map(([id, words]) =>
    choice("format", id, PICTURES[id], ...words),
  );
  return [
    gameTiles(games, game.id),
    h("fieldset", h("legend", "Where"), h(".tiles", plays)),
    h("fieldset", h("legend", "Format"), h(".tiles", formats)),
  ];
}

function leagueField(leagues, { game, values }) {
  const choices = leagues.filter((one) => one.game === game.id).map(({ id, name }) => [id, name]);
  const control = select({ name: "league" }, [["", "None"], ...choices], values.league);
  return choices.length > 0 && keyed(`league ${game.id}`, field("Counts in the league", control));
}

function timeFields({ values, stage }) {
  const start = h("input", { type: "datetime-local", name: "starts_at", value: values.starts_at });
  const units = Object.keys(UNITS).map((unit) => [unit, `${unit}s`]);
  const ending =
    values.play === "online"
      ? "Games in play then end for good, as they stand."
      : "It shows on phones and the projector.";
  const text = { name: "description", rows: 3, maxlength: LONGEST.description };
  return [
    stage === "open" &&
      field(
        "Start time",
        start,
        "It starts by itself then, with whoever is ready. If empty, you start it.",
      ),
    h(
      ".fields",
      numberField(
        values,
        "Time for a round",
        "limit",
        { min: 0.01, step: "any", placeholder: "No limit" },
        ending,
      ),
      field("Counted in", select({ name: "limit_unit" }, units, values.limit_unit)),
    ),
    field(
      "Description",
      h("textarea", text, values.description),
      "It is public, and stays in the record.",
    ),
  ];
}

function entryFields({ values }) {
  const max = mostEntrants(values.format);
  return [
    flag(values, "By invitation", "invite_only", "Entering takes your invite link."),
    flag(values, "Check-in", "check_in", "Only those who say they are here get a table."),
    values.format === "swiss" &&
      flag(values, "Late entry", "late_entry", "Players may enter while a round is left."),
    h(".fields", numberField(values, "Most entrants", "cap", { min: 2, max, placeholder: max })),
  ];
}

const canResize = ({ stage, values }) =>
  stage === "open" || (stage === "playing" && values.format === "swiss");

function roundFields(plan) {
  const { game, seats, min, max, values, stage } = plan;
  const cut = { min: 2, max: values.cap || mostEntrants(values.format), placeholder: "None" };
  const through = [
    ["1", "The winner"],
    ["2", "The best two"],
  ];
  const seed = h("input", {
    name: "seed",
    value: values.seed,
    pattern: "[ -~]{1,128}",
    autocomplete: "off",
  });
  return [
    flag(
      values,
      "I release each round",
      "manual_rounds",
      "You can preview it, and correct results first.",
    ),
    flag(values, "Drop no-shows", "drop_absent", "They may rejoin when they are back."),
    canResize(plan) &&
      h(
        ".fields",
        seatsField("Smallest table", "min", game.min_seats, seats, min),
        seatsField("Largest table", "max", seats, game.max_seats, max),
      ),
    stage !== "knockout" &&
      h(
        ".fields",
        values.format !== "knockout" &&
          numberField(values, "Top cut", "top_cut", cut, "How many go on to a knockout."),
        field(
          "Going through",
          select({ name: "advance" }, through, values.advance),
          "From a knockout table.",
        ),
      ),
    stage === "open" &&
      field("Seed", seed, "The same seed gives the same pairings. It never decides the cards."),
  ];
}

function pointFields({ seats, values }) {
  const usual = Array.from({ length: seats }, (_, place) => seats - 1 - place).join(", ");
  const list = {
    name: "points",
    value: values.points,
    placeholder: usual,
    pattern: " *\\d+([, ]+\\d+){1,5} *",
  };
  const choices = [...TIE_BREAKS.map((id) => [id, CRITERIA[id][0]]), ["", "None"]];
  function tieBreak(text, index) {
    const name = `tie_break ${index}`;
    return field(`${text} tie-break`, select({ name }, choices, values[name]));
  }
  return [
    h(
      ".fields",
      field("Points by place", h("input", list), "Whole numbers, best first."),
      numberField(
        values,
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

function gameFields({ game, values }) {
  return [
    h("fieldset", { key: game.id }, optionFields(game)),
    flag(values, "Rated", "rated", "Its games move the players' ratings."),
    flag(
      values,
      "Pass for players who have no choice",
      "auto_pass",
      "Quicker, but the others can tell.",
    ),
  ];
}

const more = (title, fields) =>
  h("details.panel.folded", { key: title }, h("summary", title), h(".form", fields));

function tile(name, value, checked, ...content) {
  return h("label.tile", h("input", { type: "radio", name, value, checked }), content);
}

const flag = (values, text, name, hint) =>
  keyed(name, checkbox(text, { name, checked: values[name] }, hint));

function numberField(values, text, name, range, hint) {
  const input = h("input", { type: "number", name, value: values[name], ...range });
  return keyed(name, field(text, input, hint));
}

/** With other choices it is another field, which starts again from the usual one. */
function seatsField(text, name, least, most, chosen) {
  const sizes = Array.from({ length: most - least + 1 }, (_, more) => [least + more, least + more]);
  return keyed(`${name} ${least} ${most}`, field(text, select({ name }, sizes, chosen)));
}

/** Fields come and go, and what was typed in one must not move to its neighbour. */
function keyed(key, node) {
  node.dataset.key = key;
  return node;
}
