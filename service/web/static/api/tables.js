// A table and its story, kept up to date, and the moves made at it.

import { pause } from "./connection.js";
import { get, getAll, Problem, put, writer } from "./request.js";
import { noteServerTime } from "./server-time.js";
import { openSocket } from "./socket.js";
import { follow } from "./stream.js";

// How long to wait for the update that comes right behind a move's `ok`.
const UPDATE_MS = 1000;

/** @typedef {Awaited<ReturnType<typeof watchTable>>} LiveTable */

/** @type {(id: string) => `/v1/tables/${string}`} */
export const tablePath = (id) => `/v1/tables/${id}`;

/** @param {{status: Api.Status}} table */
export const isOver = (table) => table.status === "finished" || table.status === "abandoned";

/**
 * Loads a table and follows it until `signal` aborts. `onChange` is called after each change to
 * the result's `table` or `entries`, with the version of the table that has arrived.
 * @param {string} id
 * @param {{invite?: string | null, signal: AbortSignal, onChange: (table: Api.TableView) => void}} terms
 */
export async function watchTable(id, { invite, signal, onChange }) {
  const path = tablePath(id);
  const table = await get(path, { invite });
  const entries = await getAll(`${path}/events`, { invite });
  /** Posts to one of the table's routes, such as "resign", and takes in the reply. */
  const call = writer("post", `${path}/`, take);
  const live = { table, entries: entries.slice(0, table.version), act, call, setOrders };
  /** @type {AbortController | undefined} */
  let changed;

  /**
   * A reply and the stream race each other, so only a higher version counts.
   * @param {Api.TableView} newer
   * @param {Api.EntryView} [entry]
   */
  function take(newer, entry) {
    const isNews = newer.version > live.table.version;
    if (isNews) live.table = newer;
    if (entry) live.entries.push(entry);
    if (isNews || entry) onChange(newer);
    changed?.abort();
  }

  /**
   * The operator has restored an earlier log, which may since have gone another way.
   * @param {Api.TableView} older
   * @param {Api.EntryView} entry
   */
  async function goBack(older, entry) {
    live.table = older;
    live.entries.splice(entry.version - 1, Number.POSITIVE_INFINITY, entry);
    onChange(older);
    const told = (await getAll(`${path}/events`, { invite })).slice(0, entry.version);
    live.entries.splice(0, told.length, ...told);
    onChange(live.table);
  }

  /** @param {string[]} orders */
  async function setOrders(orders) {
    take(await put(`${path}/orders`, { orders }));
  }

  /**
   * False unless the move is played and shown. HTTP then retries it, or tells why it failed.
   * @param {Api.Answer} move
   */
  async function actOnSocket(move) {
    const answer = await openSocket()?.ask({ op: "act", table: id, ...move });
    if (answer?.op !== "ok" || answer.version === undefined) return false;
    if (live.table.version < answer.version) {
      changed = new AbortController();
      await pause(UPDATE_MS, changed.signal);
    }
    return live.table.version >= answer.version;
  }

  /**
   * The prompt's id makes this safe to send again, and stops it from answering a later prompt.
   * @param {{id: string}} prompt
   * @param {Api.AnyAction} action
   * @returns {Promise<void>}
   */
  async function act(prompt, action) {
    try {
      const move = { prompt: prompt.id, action };
      if (!(await actOnSocket(move))) await call("actions", move);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.code === "offline" && !signal.aborted) return act(prompt, action);
      if (problem.status === 409) take(await get(path, { invite }));
      throw problem;
    }
  }

  if (!isOver(table) && !signal.aborted) {
    const done = new AbortController();
    signal.addEventListener("abort", () => done.abort());
    follow(`${path}/stream`, {
      query: { invite },
      after: table.version,
      signal: done.signal,
      onMessage({ table: newer, now, ...entry }) {
        noteServerTime(now);
        if (isOver(newer)) done.abort();
        if (entry.version <= live.entries.length) goBack(newer, entry);
        else take(newer, entry);
      },
    });
  }
  return live;
}
