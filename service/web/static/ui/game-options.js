// Fields for any game's options, made from the JSON Schema that the service gives for each.

import { checkbox, field, select } from "./controls.js";
import { h } from "./dom.js";
import { textOf, textsOf } from "./form-data.js";
import { locale, t, tc } from "./language.js";

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {(string | number)[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {number} [minimum]
 * @property {number} [maximum]
 */
/**
 * @typedef {Schema & {id: string, title: string, description?: string, default: unknown,
 *   value_names?: Record<string, string>}} Option
 */
/** @typedef {Pick<Api.GameSummary, "options" | "card_sets">} Game */

// Its choices depend on the seats, so the form that has the seats asks for it.
const LEFT_OUT = ["first_seat"];
// These pages offer only legal moves, so nobody who plays on them can serve a wrong dish.
const FOR_PROGRAMS = ["wrong_dish"];

const UNITS = { day: 86_400, hour: 3600, minute: 60 };
const { day, hour, minute } = UNITS;
const CLOCKS = [15, 30, minute, 2 * minute, 5 * minute, hour, 8 * hour, day, 3 * day, 7 * day];

/**
 * A time that was chosen, in the largest unit that loses nothing: "90 seconds", "2 hours".
 * @param {number} seconds
 */
export function exactly(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? [
    "second",
    1,
  ];
  return (seconds / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * The game without the options that matter only to programs.
 * @template {Game} Given
 * @param {Given} game
 * @returns {Given}
 */
export function forPeople(game) {
  const kept = Object.entries(game.options).filter(([id]) => !FOR_PROGRAMS.includes(id));
  return { ...game, options: Object.fromEntries(kept) };
}

/**
 * The card set is made a choice like any other.
 * @param {Game} game
 * @returns {Option[]}
 */
export function optionsOf({ options, card_sets: sets }) {
  const value_names = Object.fromEntries(sets.map(({ id, name }) => [id, name]));
  const asChoice = { enum: sets.map(({ id }) => id), value_names };
  return Object.entries(/** @type {Record<string, Option>} */ (options))
    .filter(([id]) => !LEFT_OUT.includes(id))
    .map(([id, schema]) => ({ ...schema, id, ...(id === "card_set" && asChoice) }));
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {string}
 */
export function valueName(option, value) {
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  const names = [value ?? []].flat().map((one) => option.value_names?.[`${one}`] ?? `${one}`);
  return names.join(", ") || tc("of a list of options", "none");
}

/** @param {Game} game */
export const optionFields = (game) => optionsOf(game).map(optionField);

/** @param {Option} option */
function optionField(option) {
  const { title, description: hint, default: usual } = option;
  const name = nameOf(option);
  if (option.type === "boolean") return checkbox(title, { name, checked: usual === true }, hint);
  if (option.enum) {
    const choices = option.enum.map((value) => [value, valueName(option, value)]);
    return choices.length > 1 && field(title, select({ name }, choices, usual), hint);
  }
  if (option.items?.enum) {
    const boxes = option.items.enum.map((value) =>
      checkbox(valueName(option, value), { name, value, checked: [usual].flat().includes(value) }),
    );
    return h("fieldset", h("legend", title), h(".fields", boxes));
  }
  const value = typeof usual === "string" || usual === null ? usual : JSON.stringify(usual);
  const whole = [option, ...(option.anyOf ?? [])].find(({ type }) => type === "integer");
  const range = whole && { type: "number", min: whole.minimum, max: whole.maximum };
  return field(title, h("input", { name, value, required: whole === option, ...range }), hint);
}

/**
 * @param {Game} game
 * @param {FormData} data
 * @returns {Record<string, unknown>}
 */
export function readOptions(game, data) {
  /** @param {Option} option */
  function read(option) {
    const given = textsOf(data, nameOf(option));
    /** @param {string | number} value */
    const isGiven = (value) => given.includes(`${value}`);
    if (option.type === "boolean") return given.length > 0;
    if (option.items?.enum) return option.items.enum.filter(isGiven);
    if (option.enum) return option.enum.find(isGiven) ?? option.default;
    if (option.type === "string") return given[0];
    return given[0].trim() ? parsed(given[0]) : null;
  }
  return Object.fromEntries(optionsOf(game).map((option) => [option.id, read(option)]));
}

/** @param {string | number} chosen Seconds, or "" for no clock. */
export function clockField(chosen = "") {
  const known = [...new Set([...CLOCKS, Number(chosen)])].filter(Boolean).sort((a, b) => a - b);
  const choices = [["", t("No clock")], ...known.map((seconds) => [seconds, exactly(seconds)])];
  return field(t("Time for a move"), select({ name: "clock" }, choices, Number(chosen)));
}

/** @param {FormData} data */
export function readClock(data) {
  const seconds = textOf(data, "clock");
  return seconds ? { seconds_per_prompt: Number(seconds) } : null;
}

/** @param {Option} option */
const nameOf = ({ id }) => ["option", id].join(" ");

/**
 * What is not JSON goes as text, for the service to say what it should have been.
 * @param {string} text
 * @returns {unknown}
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
