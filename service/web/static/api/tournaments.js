// A tournament, kept up to date, and the calls made on it.

import { pledgeForTournament } from "../fair/pledging.js";
import { pause } from "./connection.js";
import { change, get, getAll, Problem, post } from "./request.js";
import { me } from "./session.js";
import { follow } from "./stream.js";

// A long list takes several requests, so a crowd that signs up must not set them off each time.
const REST_MS_AN_ITEM = 2;
const REST_MS_AFTER_REFUSAL = 5000;

export const tournamentPath = (id) => `/v1/tournaments/${id}`;

export const isHost = (tournament) => tournament.host === me()?.id;
export const isOfficial = (tournament) =>
  isHost(tournament) || tournament.judges.includes(me()?.id);

/**
 * Loads a tournament and follows it until `signal` aborts. `onChange` is called after each change
 * to the result's `tournament`, or to a list that has been asked for.
 */
export async function watchTournament(id, { signal, onChange }) {
  const path = tournamentPath(id);
  const live = { path, tournament: await get(path), call, amend, refresh, list };
  const lists = { entrants: {}, rulings: {} };

  // A reply and the stream race each other, so an older version does not count.
  function take(newer) {
    if (newer.version < live.tournament.version) return;
    live.tournament = newer;
    pledgeForTournament(newer);
    onChange();
  }

  async function refresh() {
    take(await get(path));
  }

  /** Posts to one of the tournament's routes, and resolves to the reply once the page shows it. */
  async function call(route, body) {
    const reply = await post(`${path}/${route}`, body);
    await refresh();
    return reply;
  }

  /** As `call`, for a PATCH of the tournament or of a route under it. */
  async function amend(body, route) {
    await change(route ? `${path}/${route}` : path, body);
    await refresh();
  }

  /** "entrants" or "rulings" as last loaded, if ever. Asking loads one that is out of date. */
  function list(name) {
    const kept = lists[name];
    if (kept.version !== live.tournament.version && !kept.isLoading) load(name, kept);
    return kept.items;
  }

  async function load(name, kept) {
    const { version } = live.tournament;
    kept.isLoading = true;
    try {
      Object.assign(kept, { items: await getAll(`${path}/${name}`), version });
      onChange();
      await pause(kept.items.length * REST_MS_AN_ITEM, signal);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await pause(REST_MS_AFTER_REFUSAL, signal);
    }
    kept.isLoading = false;
    if (kept.version !== live.tournament.version && !signal.aborted) onChange();
  }

  pledgeForTournament(live.tournament);
  follow(`${path}/stream`, { signal, onMessage: take });
  return live;
}
