// Work that a page repeats for as long as it is open.

import { pause } from "../api/connection.js";
import { letPass } from "./notices.js";

/**
 * A hidden tab rests. A refusal is let pass, since the next time may succeed.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => unknown} work
 */
export async function every(ms, signal, work) {
  for (await pause(ms, signal); !signal.aborted; await pause(ms, signal)) {
    try {
      if (!document.hidden) await work();
    } catch (error) {
      letPass(error);
    }
  }
}

/**
 * Runs `work` now, or once more after the run that is under way: never twice at once.
 * @param {() => unknown} work
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  async function run() {
    try {
      do {
        again = false;
        await work();
      } while (again);
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    running ??= run();
    return running;
  };
}
