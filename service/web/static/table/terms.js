// What a table was opened with, in a few words each.

/** @import {Table} from "./types.js" */

import { gameOf } from "../api/games.js";
import { exactly, optionsOf, valueName } from "../ui/game-options.js";
import { t } from "../ui/language.js";

/**
 * Its clock and its kind, and each of the game's options that is not the usual one.
 * @param {Table} table
 */
export function termsOf(table) {
  const { clock, seats } = table;
  return [
    clock ? t("{time} a move", { time: exactly(clock.seconds_per_prompt) }) : t("no clock"),
    table.private && t("private"),
    (table.rated === false || seats.some(({ bot }) => bot)) && t("unrated"),
    table.auto_pass && t("forced passes are automatic, so others see who cannot react"),
    ...unusualOptions(table),
  ].filter((term) => typeof term === "string");
}

/** @param {Table} table */
function unusualOptions(table) {
  const game = gameOf(table.game);
  const chosen = new Map(Object.entries(table.options));
  return (game ? optionsOf(game) : [])
    .filter(({ id, default: usual }) => chosen.has(id) && `${chosen.get(id)}` !== `${usual}`)
    .map((option) => `${option.title}: ${valueName(option, chosen.get(option.id))}`);
}
