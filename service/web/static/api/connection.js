// Whether the service can be reached, and how long to wait before trying it again.

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 5000;

/** Sends "change" when `isOnline` changes. */
export const connection = new EventTarget();

let online = true;

export const isOnline = () => online;

/** @param {boolean} reached */
export function noteOnline(reached) {
  if (reached === online) return;
  online = reached;
  connection.dispatchEvent(new Event("change"));
}

/**
 * Longer after each failure, and jittered, so that a room of phones does not return at once.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/**
 * Resolves after that long, or as soon as the network or the tab comes back, or `signal` aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    function end() {
      clearTimeout(timer);
      over.abort();
      resolve();
    }
    addEventListener("online", end, { signal: over.signal });
    document.addEventListener("visibilitychange", end, { signal: over.signal });
    signal?.addEventListener("abort", end, { signal: over.signal });
  });
}
