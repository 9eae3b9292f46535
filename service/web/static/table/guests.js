// Whom a player can invite to a table by name.

import { allGames } from "../api/games.js";
import { get, Problem } from "../api/request.js";
import { me } from "../api/session.js";

const MOST_OPPONENTS = 12;
const ID_SHOWN = 4;

/** @typedef {{id: string, name: string}} Guest */

/**
 * The player that a link names, and then the opponents whom this one has met most.
 * @param {string} [named] A player's id.
 * @returns {Promise<Guest[]>}
 */
export async function possibleGuests(named) {
  const ids = [...new Set([named || [], await opponents()].flat())].filter((id) => id !== me()?.id);
  const profiles = await Promise.all(ids.map(profile));
  const guests = profiles.flatMap((one) => (one && !one.erased ? one : []));
  /** @param {Guest} one */
  const hasNamesake = (one) => guests.some((other) => other !== one && other.name === one.name);
  return guests.map((one) => ({
    id: one.id,
    name: hasNamesake(one) ? `${one.name} #${one.id.slice(0, ID_SHOWN)}` : one.name,
  }));
}

async function opponents() {
  const player = me();
  if (!player) return [];
  /** @param {Api.GameSummary} game */
  const pageOf = ({ id }) =>
    get(`/v1/players/${player.id}/head-to-head/${id}`, { limit: MOST_OPPONENTS });
  const rows = (await Promise.all((await allGames()).map(pageOf))).flatMap(({ items }) => items);
  const ids = rows.sort((a, b) => b.games - a.games).map(({ opponent }) => opponent);
  return [...new Set(ids)].slice(0, MOST_OPPONENTS);
}

/** @param {string} id */
function profile(id) {
  return get(`/v1/players/${encodeURIComponent(id)}`).catch((error) => {
    if (!(error instanceof Problem && error.status === 404)) throw error;
  });
}
