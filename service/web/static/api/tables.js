// A table and its story, kept up to date, and the moves made at it.

import { get, getAll, post } from "./request.js";
import { noteServerTime } from "./server-time.js";
import { follow } from "./stream.js";

export const isOver = (table) => table.status === "finished" || table.status === "abandoned";

/**
 * Loads a table and follows it until `signal` aborts. `onChange` is called after each change to
 * the result's `table` or `entries`, with the new entry if there is one.
 */
export async function watchTable(id, { invite, signal, onChange }) {
  const path = `/v1/tables/${id}`;
  const table = await get(path, { invite });
  const entries = await getAll(`${path}/events`, { invite });
  const live = { table, entries: entries.slice(0, table.version), act, call };

  // A reply and the stream race each other, so only a higher version counts.
  function take(newer, entry) {
    const isNews = newer.version > live.table.version;
    if (isNews) live.table = newer;
    if (entry) live.entries.push(entry);
    if (isNews || entry) onChange(entry);
  }

  /** Posts to one of the table's routes, such as "resign", and takes in the reply. */
  async function call(route, body) {
    take(await post(`${path}/${route}`, body));
  }

  /** The prompt's id makes this safe to send again, and stops it from answering a later prompt. */
  async function act(prompt, action) {
    try {
      await call("actions", { prompt: prompt.id, action });
    } catch (problem) {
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
        take(newer, entry);
      },
    });
  }
  return live;
}
