// The games on offer, asked for once.

import { getAll } from "./request.js";

/** @type {Api.GameSummary[] | undefined} */
let games;

export async function allGames() {
  games ??= await getAll("/v1/games");
  return games;
}

/** @param {string} id One of those that `allGames` has loaded. */
export const gameOf = (id) => games?.find((game) => game.id === id);

/**
 * A game that has since left the service still has old tables, so it goes by its id.
 * @param {string} id
 */
export const titleOf = (id) => gameOf(id)?.title ?? id;

/** @param {{bots: string[]}} game */
export const usualBot = (game) => (game.bots.includes("greedy") ? "greedy" : game.bots[0]);
