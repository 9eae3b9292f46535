// The fields of a tournament's settings.

import { cover } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clockField, optionFields } from "../ui/game-options.js";
import { t, tc } from "../ui/language.js";
import { flag, keyed, more, numberField, seatsField, tile } from "./plan-controls.js";
import { MOST, mostEntrants, note, outline, TIE_BREAKS, usualPoints } from "./plan-values.js";
import { CRITERIA, explained, FORMATS } from "./wording.js";

/** @import { Values } from "./plan-values.js" */

const LONGEST = { name: 120, description: 2000 };
/** @type {Record<string, string>} */
const PICTURES = { swiss: "order_exchange", round_robin: "extra_turn", knockout: "trophy" };
const PLAYS = {
  online: ["cards", t("Online"), t("The cards are dealt here.")],
  in_person: [
    "chair",
    t("In person"),
    t("Real cards, at tables that are paired and numbered here."),
  ],
};

const UNIT_NAMES = [
  ["minute", t("minutes")],
  ["hour", t("hours")],
  ["day", t("days")],
  ["week", t("weeks")],
];

/**
 * @typedef {"open" | "playing" | "knockout"} Stage It leaves out what play has fixed.
 * @typedef {ReturnType<typeof outline> & {values: Values, stage: Stage}} Plan
 */

/**
 * For the element around the form: keep `values` up with it, and draw what depends on them.
 * @param {Values} values
 * @param {() => void} draw
 */
export function watchingFields(values, draw) {
  /**
   * A browser cannot point at a wrong field that is folded away, so a click on submit unfolds it.
   * @param {Event} event
   */
  function onclick({ target }) {
    if (!(target instanceof HTMLButtonElement) || target.type !== "submit") return;
    target.form
      ?.querySelector(":invalid:not(fieldset)")
      ?.closest("details")
      ?.setAttribute("open", "");
  }
  /** @param {Event} event */
  const oninput = ({ target }) => note(values, /** @type {HTMLInputElement} */ (target));
  return { oninput, onchange: draw, onclick };
}

/**
 * @param {Api.GameSummary[]} games
 * @param {Values} values
 * @param {{stage?: Stage, leagues: Api.LeagueSummary[]}} terms The leagues are the host's.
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
      field(t("Name"), h("input", { ...name, placeholder: t("Club night") })),
      isOpen && kindFields(games, plan),
      h(
        ".fields",
        values.format === "swiss" &&
          stage !== "knockout" &&
          numberField(values, t("Rounds"), "rounds", { min: 1, max: MOST.rounds, required: true }),
        canResize(plan) &&
          seatsField(t("Seats at a table"), "seats", game.min_seats, game.max_seats, seats),
        values.play === "online" && keyed("clock", clockField(values.clock)),
      ),
      isOpen && leagueField(leagues, plan),
    ),
    more(t("Times and description"), timeFields(plan)),
    more(t("Who may enter"), entryFields(plan)),
    more(t("Rounds and tables"), roundFields(plan)),
    isOpen && more(t("Points and ties"), pointFields(plan)),
    isOpen && values.play === "online" && more(t("The game's options"), gameFields(plan)),
  ];
}

/**
 * @param {Api.GameSummary[]} games
 * @param {string} chosen
 */
export function gameTiles(games, chosen) {
  const tiles = games.map(({ id, title }) =>
    tile("game", id, id === chosen, h(".cloth", { "data-game": id }, cover(id)), h("b", title)),
  );
  return h("fieldset", h("legend", t("Game")), h(".tiles", tiles));
}

/**
 * @param {Api.GameSummary[]} games
 * @param {Plan} plan
 */
function kindFields(games, { game, values }) {
  /** @type {(name: string, id: string, words: string[]) => Node} */
  const choice = (name, id, [picture, title, meaning]) =>
    tile(
      name,
      id,
      id === values[name],
      art(`icons#${picture}`),
      h("b", title),
      h("small", meaning),
    );
  const plays = Object.entries(PLAYS).map(([id, words]) => choice("play", id, words));
  const formats = Object.entries(FORMATS).map(([id, words]) =>
    choice("format", id, [PICTURES[id], ...words]),
  );
  return [
    gameTiles(games, game.id),
    h("fieldset", h("legend", t("Where")), h(".tiles", plays)),
    h("fieldset", h("legend", t("Format")), h(".tiles", formats)),
  ];
}

/**
 * @param {Api.LeagueSummary[]} leagues
 * @param {Plan} plan
 */
function leagueField(leagues, { game, values }) {
  const choices = leagues.filter((one) => one.game === game.id).map(({ id, name }) => [id, name]);
  const control = select(
    { name: "league" },
    [["", tc("league", "None")], ...choices],
    values.league,
  );
  return (
    choices.length > 0 && keyed(`league-${game.id}`, field(t("Counts in the league"), control))
  );
}

/** @param {Plan} plan */
function timeFields({ values, stage }) {
  const start = h("input", { type: "datetime-local", name: "starts_at", value: values.starts_at });
  const ending =
    values.play === "online"
      ? t("Games in play then end for good, as they stand.")
      : t("It shows on phones and the projector.");
  const text = { name: "description", rows: 3, maxlength: LONGEST.description };
  return [
    stage === "open" &&
      field(
        t("Start time"),
        start,
        t("It starts by itself then, with whoever is ready. If empty, you start it."),
      ),
    h(
      ".fields",
      numberField(
        values,
        t("Time for a round"),
        "limit",
        { min: 0.01, step: "any", placeholder: t("No limit") },
        ending,
      ),
      field(t("Counted in"), select({ name: "limit_unit" }, UNIT_NAMES, values.limit_unit)),
    ),
    field(
      t("Description"),
      h("textarea", text, values.description),
      t("It is public, and stays in the record."),
    ),
  ];
}

/** @param {Plan} plan */
function entryFields({ values }) {
  const max = mostEntrants(values.format);
  return [
    flag(values, t("By invitation"), "invite_only", t("Entering takes your invite link.")),
    flag(values, t("Check-in"), "check_in", t("Only those who say they are here get a table.")),
    values.format === "swiss" &&
      flag(values, t("Late entry"), "late_entry", t("Players may enter while a round is left.")),
    h(".fields", numberField(values, t("Most entrants"), "cap", { min: 2, max, placeholder: max })),
  ];
}

/** @param {Plan} plan */
const canResize = ({ stage, values }) =>
  stage === "open" || (stage === "playing" && values.format === "swiss");

/** @param {Plan} plan */
function roundFields(plan) {
  const { game, seats, min, max, values, stage } = plan;
  const cut = {
    min: 2,
    max: values.cap || mostEntrants(values.format),
    placeholder: tc("top cut", "None"),
  };
  const through = [
    ["1", t("The winner")],
    ["2", t("The best two")],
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
      t("I release each round"),
      "manual_rounds",
      t("You can preview it, and correct results first."),
    ),
    flag(values, t("Drop no-shows"), "drop_absent", t("They may rejoin when they are back.")),
    canResize(plan) &&
      h(
        ".fields",
        seatsField(t("Smallest table"), "min", game.min_seats, seats, min),
        seatsField(t("Largest table"), "max", seats, game.max_seats, max),
      ),
    stage !== "knockout" &&
      h(
        ".fields",
        values.format !== "knockout" &&
          numberField(values, t("Top cut"), "top_cut", cut, t("How many go on to a knockout.")),
        field(
          t("Going through"),
          select({ name: "advance" }, through, values.advance),
          t("From a knockout table."),
        ),
      ),
    stage === "open" &&
      field(
        t("Seed"),
        seed,
        t("The same seed gives the same pairings. It never decides the cards."),
      ),
  ];
}

/** @param {Plan} plan */
function pointFields({ seats, values }) {
  const usual = usualPoints(seats).join(", ");
  const list = {
    name: "points",
    value: values.points,
    placeholder: usual,
    pattern: " *\\d+([, ]+\\d+){1,5} *",
  };
  const choices = TIE_BREAKS.map((id) => [id, CRITERIA[id][0]]);
  choices.push(["", tc("tie-break", "None")]);
  /**
   * @param {string} text
   * @param {number} index
   */
  function tieBreak(text, index) {
    const name = `tie_break_${index}`;
    return field(text, select({ name }, choices, `${values[name]}`));
  }
  return [
    h(
      ".fields",
      field(t("Points by place"), h("input", list), t("Whole numbers, best first.")),
      numberField(
        values,
        t("Points for a bye"),
        "bye_points",
        { min: 0, max: MOST.points },
        t("As for a win, if empty."),
      ),
    ),
    h(".fields", [t("First tie-break"), t("Second tie-break"), t("Third tie-break")].map(tieBreak)),
    TIE_BREAKS.map((id) => h("small", explained(id))),
  ];
}

/** @param {Plan} plan */
function gameFields({ game, values }) {
  return [
    h("fieldset", { key: game.id }, optionFields(game)),
    flag(values, tc("a tournament", "Rated"), "rated", t("Its games move the players' ratings.")),
    flag(
      values,
      t("Pass for players who have no choice"),
      "auto_pass",
      t("Quicker, but the others can tell."),
    ),
  ];
}
