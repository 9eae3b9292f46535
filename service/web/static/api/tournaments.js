// A tournament, kept up to date, and the calls made on it.

import { pledgeForTournament } from "../fair/pledging.js";
import { pause } from "./connection.js";
import { get, getAll, Problem, writer } from "./request.js";
import { me } from "./session.js";
import { follow } from "./stream.js";

// A long list takes several requests, so a crowd that signs up must not set them off each time.
const REST_MS_AN_ITEM = 2;
const REST_MS_AFTER_REFUSAL = 5000;

/**
 * @typedef {Awaited<ReturnType<typeof watchTournament>>} LiveTournament
 * @typedef {{entrants: Api.EntrantView[], rulings: Api.RulingView[]}} Lists
 */

/** @type {(id: string) => `/v1/tournaments/${string}`} */
export const tournamentPath = (id) => `/v1/tournaments/${id}`;

/** @param {{host: string}} tournament */
export const isHost = (tournament) => tournament.host === me()?.id;
/** @param {Api.TournamentView} tournament */
export const isOfficial = (tournament) =>
  isHost(tournament) || tournament.judges.some((judge) => judge === me()?.id);

/**
 * Loads a tournament and follows it until `signal` aborts. `onChange` is called after each change
 * to the result's `tournament`, or to a list that has been asked for.
 * @param {string} id
 * @param {{signal: AbortSignal, onChange: () => void}} terms
 */
export async function watchTournament(id, { signal, onChange }) {
  const path = tournamentPath(id);
  /** Posts to one of the tournament's routes, and resolves to the reply once the page shows it. */
  const call = writer("post", `${path}/`, refresh);
  /** As `call`, for a PATCH of the tournament ("") or of a route under it. */
  const amend = writer("patch", path, refresh);
  const live = { path, tournament: await get(path), call, amend, refresh, list };
  /** @type {{[Name in keyof Lists]: {items?: Lists[Name], version?: number, isLoading?: boolean}}} */
  const lists = { entrants: {}, rulings: {} };

  /**
   * A reply and the stream race each other, so an older version does not count.
   * @param {Api.TournamentView} newer
   */
  function take(newer) {
    if (newer.version < live.tournament.version) return;
    live.tournament = newer;
    pledgeForTournament(newer);
    onChange();
  }

  async function refresh() {
    take(await get(path));
  }

  /**
   * "entrants" or "rulings" as last loaded, if ever. Asking loads one that is out of date.
   * @template {keyof Lists} Name
   * @param {Name} name
   * @returns {Lists[Name] | undefined}
   */
  function list(name) {
    const kept = lists[name];
    if (kept.version !== live.tournament.version && !kept.isLoading) load(name);
    return kept.items;
  }

  /** @param {keyof Lists} name */
  async function load(name) {
    const kept = lists[name];
    const { version } = live.tournament;
    kept.isLoading = true;
    try {
      const items = await getAll(`${path}/${name}`);
      Object.assign(kept, { items, version });
      onChange();
      await pause(items.length * REST_MS_AN_ITEM, signal);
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
