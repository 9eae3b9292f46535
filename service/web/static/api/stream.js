// Follow a stream of server-sent events through lost connections, sleep and restarts.
//
// EventSource reconnects by itself, but with the same URL, whose ticket has soon expired. So
// each connection here is a new one, with a new ticket, that resumes after the last id seen.

import { backoff, noteOnline, pause } from "./connection.js";
import { post, withQuery } from "./request.js";
import { me } from "./session.js";

// EventSource hides heartbeats, so a dead connection looks like a quiet one. Renew both.
const QUIET_MS = 45_000;
// A browser allows six connections to a host, so a hidden tab only looks in now and then.
const HIDDEN = { listenMs: 1500, restMs: 15_000 };

/**
 * Calls `onMessage` once for each message after the id `after`, in order, until `signal` aborts.
 * `onOpen` is called at each connection: a stream with no `after` starts from that moment.
 */
export async function follow(path, { query, after, signal, onMessage, onOpen }) {
  let failures = 0;
  while (!signal.aborted) {
    const ticket = await newTicket();
    if (signal.aborted) return;
    const source = new EventSource(withQuery(path, { ...query, after, ticket }));
    source.onopen = () => {
      failures = 0;
      noteOnline(true);
      onOpen?.();
    };
    source.onmessage = (message) => {
      after = message.lastEventId;
      onMessage(JSON.parse(message.data));
    };
    const failed = await untilSpent(source, signal);
    if (signal.aborted) return;
    if (failed && failures > 0) noteOnline(false);
    if (failed) await pause(backoff(failures++), signal);
    else if (document.hidden) await pause(HIDDEN.restMs, signal);
  }
}

/** An EventSource cannot send a header, and a token in a URL would end up in logs. */
async function newTicket() {
  while (me()) {
    try {
      return (await post("/v1/me/tickets")).ticket;
    } catch {
      await pause(backoff(Number.POSITIVE_INFINITY));
    }
  }
}

/** Closes the source once it fails, which gives true, or is due to be renewed. */
async function untilSpent(source, signal) {
  const over = new AbortController();
  const end = () => over.abort();
  let failed = false;
  source.onerror = () => {
    failed = true;
    end();
  };
  signal.addEventListener("abort", end, { signal: over.signal });
  addEventListener("offline", end, { signal: over.signal });
  await pause(document.hidden ? HIDDEN.listenMs : QUIET_MS, over.signal);
  end();
  source.close();
  return failed;
}
