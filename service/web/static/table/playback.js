// Show a table's versions one at a time, slowly enough to read, however fast they arrive.

/** @import {Live, Table} from "./types.js" */

import { serverNow } from "../api/server-time.js";
import { present } from "../ui/present.js";
import { isOwnMove, linesOf } from "./news.js";
import { calm, preferences } from "./preferences.js";

/** How long a move may stay in view, in milliseconds. */
export const PACES = { slow: 2200, steady: 800, none: 0 };
const HEADLINE_TIMES = 3;
const MOST_WAITING = 60;
// The story may take this share of the viewer's clock, and none of its last half minute.
const SHARE_OF_CLOCK = 0.05;
const SHORT_CLOCK_MS = 30_000;

export const paceMs = () => preferences.paceMs ?? (calm.matches ? PACES.none : PACES.steady);

export class Playback {
  #live;
  #onShow;
  /** @type {Table[]} */
  #waiting = [];
  #heldUntil = 0;
  #timer = 0;

  /**
   * @param {Live} live
   * @param {() => void} onShow Called when `table` may have changed.
   */
  constructor(live, onShow) {
    this.#live = live;
    this.#onShow = onShow;
    /** The version in view. */
    this.table = live.table;
  }

  get isBehind() {
    return this.#waiting.length > 0;
  }

  /** @param {Table} table A version that has arrived. */
  add(table) {
    const newest = this.#waiting.at(-1) ?? this.table;
    if (this.#live.table.version < newest.version) this.#waiting = [this.#live.table];
    else if (table.version > newest.version) this.#waiting.push(table);
    this.#advance();
  }

  /** The next version need not wait, as after the viewer's own move. */
  release() {
    this.#heldUntil = 0;
  }

  skip() {
    this.#waiting = this.#waiting.slice(-1);
    this.release();
    this.#advance();
  }

  #advance() {
    clearTimeout(this.#timer);
    while (this.isBehind && this.#wait() <= 0) {
      this.table = present(this.#waiting.shift());
      this.#heldUntil = performance.now() + this.#hold();
    }
    if (this.isBehind) this.#timer = setTimeout(() => this.#advance(), this.#wait());
    this.#onShow();
  }

  #wait() {
    if (document.hidden || this.#waiting.length > MOST_WAITING) return 0;
    const held = this.#heldUntil - performance.now();
    const { prompt, deadline, clock } = this.#live.table;
    if (prompt && prompt.id === this.table.prompt?.id) return 0;
    if (!prompt || !deadline || !clock) return held;
    const kept = Math.max(SHORT_CLOCK_MS, 1000 * clock.seconds_per_prompt * (1 - SHARE_OF_CLOCK));
    return Math.min(held, Date.parse(deadline) - kept - serverNow());
  }

  #hold() {
    const [{ table }, { entries }] = [this, this.#live];
    const lines = table.view ? linesOf(table, entries, table.version - 1) : [];
    if (lines.some((line) => line.isHeadline)) return paceMs() * HEADLINE_TIMES;
    return lines.length > 0 && !isOwnMove(table, entries[table.version - 1]) ? paceMs() : 0;
  }
}
