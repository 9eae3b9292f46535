// What a table was opened with, in a few words each.

/** @import {Table} from "./types.js" */

import { gameOf } from "../api/games.js";
import { exactly } from "../ui/game-options.js";
import { label } from "../ui/words.js";

/**
 * Its clock and its kind, and each of the game's options that is not the usual one.
 * @param {Table} table
 * @returns {string[]}
 */
export function termsOf(table) {
  const usual = gameOf(table.game)?.options ?? {};
  const isChosen = ([id, value]) => id !== "first_seat" && `${value}` !== `${usual[id]?.default}`;
  const chosen = Object.entries(table.options).filter(isChosen);
  return [
    table.clock ? `${exactly(table.clock.seconds_per_prompt)} a move` : "no clock",
    table.private && "private",
    (!table.rated || table.seats.some(({ bot }) => bot)) && "unrated",
    table.auto_pass && "forced passes are automatic, so others see who cannot react",
    ...chosen.map(([id, value]) => `${label(id)}: ${worded(value)}`.toLowerCase()),
  ].filter(Boolean);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function worded(value) {
  if (Array.isArray(value)) return value.map(worded).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return label(value);
}
