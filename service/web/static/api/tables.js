// A table and its story, kept up to date, and the moves made at it.

import { pause } from "./connection.js";
import { get, getAll, post, put } from "./request.js";
import { noteServerTime } from "./server-time.js";
import { openSocket } from "./socket.js";
import { follow } from "./stream.js";

// How long to wait for the update that comes right behind a move's `ok`.
const UPDATE_MS = 1000;

export const isOver = (table) => table.status === "finished" || table.status === "abandoned";

/**
 * Loads a table and follows it until `signal` aborts. `onChange` is called after each change to
 * the result's `table` or `entries`, with the version of the table that has arrived.
 */
export async function watchTable(id, { invite, signal, onChange }) {
  const path = `/v1/tables/${id}`;
  const table = await get(path, { invite });
  const entries = await getAll(`${path}/events`, { invite });
  const live = { table, entries: entries.slice(0, table.version), act, call, setOrders };
  let changed;

  // A reply and the stream race each other, so only a higher version counts.
  function take(newer, entry) {
    const isNews = newer.version > live.table.version;
    if (isNews) live.table = newer;
    if (entry) live.entries.push(entry);
    if (isNews || entry) onChange(newer);
    changed?.abort();
  }

  /**
   * The operator has restored an earlier log, which may since have gone another way.
   * @param {import("../table/types.js").Table} older
   * @param {import("../table/types.js").Entry} entry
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

  /** Posts to one of the table's routes, such as "resign", and takes in the reply. */
  async function call(route, body) {
    take(await post(`${path}/${route}`, body));
  }

  /** False unless the move is played and shown. HTTP then retries it, or tells why it failed. */
  async function actOnSocket(move) {
    const answer = await openSocket()?.ask({ op: "act", table: id, ...move });
    if (answer?.op !== "ok") return false;
    if (live.table.version < answer.version) {
      changed = new AbortController();
      await pause(UPDATE_MS, changed.signal);
    }
    return live.table.version >= answer.version;
  }

  /** The prompt's id makes this safe to send again, and stops it from answering a later prompt. */
  async function act(prompt, action) {
    try {
      const move = { prompt: prompt.id, action };
      if (!(await actOnSocket(move))) await call("actions", move);
    } catch (problem) {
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
