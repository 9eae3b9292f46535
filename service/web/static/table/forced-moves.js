// Prompts with nothing to offer, which the page answers without showing them.

/** @import {Entry, Line, Table} from "./types.js" */

import { newsOf } from "./news.js";

const DOING_NOTHING = ["pass", "end_turn"];

/**
 * Among people a pass is always the player's own, or its speed would show that it was forced.
 * The service takes any answer as a sign of life, so none is sent for a player who may have gone.
 * @param {Table} table
 * @param {Entry[]} entries
 */
export function isAnsweredByPage(table, entries) {
  const { prompt, seats, you } = table;
  if (you === null || prompt?.actions.length !== 1) return false;
  if (!DOING_NOTHING.includes(prompt.actions[0].type)) return false;
  /** @param {Line} line */
  const isTimeout = ({ event }) => event.type === "prompt_timed_out" && event.seat === you;
  const isHere = seats[you].presence === "present" && !newsOf(table, entries).some(isTimeout);
  return isHere && seats.every(({ seat, bot }) => bot || seat === you);
}
