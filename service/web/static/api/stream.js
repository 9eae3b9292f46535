// Follow a stream through lost connections, sleep and restarts: on the page's socket, or where
// that cannot be opened, as server-sent events.
//
// EventSource reconnects by itself, but with the same URL, whose ticket has soon expired. So
// each connection here is a new one, with a new ticket, that resumes after the last id seen.

import { language } from "../ui/language.js";
import { backoff, noteOnline, pause } from "./connection.js";
import { withQuery } from "./request.js";
import { openSocket, sharedSocket } from "./socket.js";
import { newTicket } from "./tickets.js";

/** @import { Place, Target, Terms } from "./socket.js" */

// EventSource hides heartbeats, so a dead connection looks like a quiet one. Renew both.
const QUIET_MS = 45_000;
// A browser allows six connections to a host, so a hidden tab only looks in now and then.
const HIDDEN = { listenMs: 1500, restMs: 15_000 };
// Where streams work and the socket does not, a proxy is in its way, and trying it takes time.
const WITHOUT_SOCKET_MS = 300_000;

let socketFailedAt = Number.NEGATIVE_INFINITY;

/**
 * Calls `onMessage` once for each message after the id `after`, in order, until `signal` aborts.
 * `onOpen` is called at each connection: a stream with no `after` starts from that moment.
 * @template {`/v1/${string}/stream`} Path
 * @param {Api.Known<"get", Path>} path
 * @param {object} terms
 * @param {Api.Query<"get", Path>} [terms.query]
 * @param {string | number} [terms.after]
 * @param {AbortSignal} terms.signal
 * @param {(message: NonNullable<Api.Reply<"get", Path>>) => unknown} terms.onMessage
 * @param {() => unknown} [terms.onOpen]
 */
export async function follow(path, { query, after, signal, onMessage, onOpen }) {
  const [, , kind, id] = `${path}`.split("/");
  /** @type {Target} */
  const target =
    kind === "me" ? { me: true } : kind === "tables" ? { table: id } : { tournament: id };
  const place = { after };
  let failures = 0;
  while (!signal.aborted) {
    const triesSocket = openSocket() || performance.now() - socketFailedAt > WITHOUT_SOCKET_MS;
    const socket = triesSocket && (await sharedSocket());
    if (signal.aborted) return;
    function opened() {
      failures = 0;
      if (triesSocket && !socket) socketFailedAt = performance.now();
      noteOnline(true);
      onOpen?.();
    }
    const terms = /** @type {Terms} */ ({ query, signal, onMessage, onOpen: opened });
    const failed = await (socket
      ? socket.follow(target, place, terms)
      : listen(`${path}`, place, terms));
    if (signal.aborted) return;
    if (failed && failures > 0 && !openSocket()) noteOnline(false);
    if (failed) await pause(backoff(failures++), signal);
    else if (document.hidden) await pause(HIDDEN.restMs, signal);
  }
}

/**
 * One connection of server-sent events. Resolves to whether it failed.
 * @param {string} path
 * @param {Place} place
 * @param {Terms} terms
 */
async function listen(path, place, { query, signal, onMessage, onOpen }) {
  const ticket = await newTicket();
  if (signal.aborted) return false;
  const source = new EventSource(
    withQuery(path, { ...query, after: place.after, ticket, lang: language }),
  );
  source.onopen = onOpen;
  source.onmessage = (message) => {
    place.after = message.lastEventId;
    onMessage(JSON.parse(message.data));
  };
  return untilSpent(source, signal);
}

/**
 * Closes the source once it fails, which gives true, or is due to be renewed.
 * @param {EventSource} source
 * @param {AbortSignal} signal
 */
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
