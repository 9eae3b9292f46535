// Work that a page repeats for as long as it is open.

import { pause } from "../api/connection.js";
import { Problem } from "../api/request.js";

/** A hidden tab rests. A refusal is let pass, since the next time may succeed. */
export async function every(ms, signal, work) {
  for (await pause(ms, signal); !signal.aborted; await pause(ms, signal)) {
    try {
      if (!document.hidden) await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }
}

/** Runs `work` now, or once more after the run that is under way: never twice at once. */
export function oneAtATime(work) {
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
