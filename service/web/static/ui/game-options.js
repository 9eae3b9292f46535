// Fields for any game's options, made from the JSON Schema that the service gives for each.

import { checkbox, field, select } from "./controls.js";
import { h } from "./dom.js";
import { count, label } from "./words.js";

// Its choices depend on the seats, so the form that has the seats asks for it.
const LEFT_OUT = ["first_seat"];

// These pages offer only legal moves, so nobody who plays on them can serve a wrong dish.
const FOR_PROGRAMS = ["wrong_dish"];

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const { day, hour, minute } = UNITS;
const CLOCKS = [15, 30, minute, 2 * minute, 5 * minute, hour, 8 * hour, day, 3 * day, 7 * day];

/** A time that was chosen, in the largest unit that loses nothing: "90 seconds", "2 hours". */
export function exactly(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0);
  return count(seconds / size, unit);
}

/** The game without the options that matter only to programs. */
export function forPeople(game) {
  const kept = Object.entries(game.options).filter(([id]) => !FOR_PROGRAMS.includes(id));
  return { ...game, options: Object.fromEntries(kept) };
}

export function optionFields(game) {
  return optionsOf(game).map(([id, schema]) => {
    const [name, text, hint] = [`option ${id}`, label(id), schema.description];
    if (id === "card_set") {
      const sets = game.card_sets.map((set) => [set.id, set.name]);
      return sets.length > 1 && field(text, select({ name }, sets, schema.default));
    }
    if (schema.type === "boolean") return checkbox(text, { name, checked: schema.default }, hint);
    if (schema.enum) {
      const choices = schema.enum.map((value) => [value, label(value)]);
      return field(text, select({ name }, choices, schema.default), hint);
    }
    if (schema.items?.enum) {
      const box = (value) =>
        checkbox(label(value), { name, value, checked: schema.default.includes(value) });
      return h("fieldset", h("legend", text), h(".fields", schema.items.enum.map(box)));
    }
    const whole = [schema, ...(schema.anyOf ?? [])].find(({ type }) => type === "integer");
    if (whole) {
      const range = { type: "number", min: whole.minimum, max: whole.maximum };
      const required = schema.default !== null;
      return field(text, h("input", { name, value: schema.default, required, ...range }), hint);
    }
    const isText = schema.type === "string" || schema.default === null;
    const value = isText ? (schema.default ?? "") : JSON.stringify(schema.default);
    return field(text, h("input", { name, value }), hint);
  });
}

export function readOptions(game, data) {
  function read(id, schema) {
    const given = data.getAll(`option ${id}`);
    if (schema.type === "boolean") return given.length > 0;
    if (schema.items?.enum) return schema.items.enum.filter((value) => given.includes(`${value}`));
    if (schema.enum) return schema.enum.find((value) => given.includes(`${value}`));
    if (schema.type !== "string" && !given[0].trim()) return null;
    return schema.type === "string" ? given[0] : parsed(given[0]);
  }
  return Object.fromEntries(optionsOf(game).map(([id, schema]) => [id, read(id, schema)]));
}

export function clockField(chosen = "") {
  const known = [...new Set([...CLOCKS, Number(chosen)])].filter(Boolean).sort((a, b) => a - b);
  const choices = [["", "No clock"], ...known.map((seconds) => [`${seconds}`, exactly(seconds)])];
  return field("Time for a move", select({ name: "clock" }, choices, chosen));
}

export function readClock(data) {
  return data.get("clock") ? { seconds_per_prompt: Number(data.get("clock")) } : null;
}

const optionsOf = (game) => Object.entries(game.options).filter(([id]) => !LEFT_OUT.includes(id));

/** What is not JSON goes as text, for the service to say what it should have been. */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
