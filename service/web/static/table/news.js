// A table's events as lines to read, and those of them that are new since the viewer's last move.

/** @import {Earlier, Entry, GameEvent, Line, Table, Telling} from "./types.js" */

import { drawingOf } from "../games/drawings.js";
import { t } from "../ui/language.js";

const ENTRIES_FOR_A_SPECTATOR = 8;
const MOST_ENTRIES = 120;
// An entry that starts with one of these is no move of its seat's player.
const NOT_MOVES = ["prompt_timed_out", "player_resigned", "seat_forfeited"];
const TIMED_OUT = t(
  "Your time ran out, so a safe move was made for you. If it keeps running out, a bot takes over.",
);

/**
 * What there is to tell of one entry. A minor event is told only if it makes a headline.
 * @param {Table} table
 * @param {Entry[]} entries
 * @param {number} index
 * @returns {Line[]}
 */
export function linesOf(table, entries, index) {
  const { version, events = [] } = entries[index] ?? {};
  return events.flatMap((event, place) => {
    /** @param {(event: GameEvent) => unknown} fits */
    function earlier(fits) {
      let found = events.slice(0, place).findLast(fits);
      for (let at = index - 1; !found && at >= 0; at--) found = entries[at].events.findLast(fits);
      return found;
    }
    const telling =
      tellOfTable(event, table) ??
      drawingOf(table.game).tell?.(event, table, /** @type {Earlier} */ (earlier));
    if (event.minor && !telling?.isHeadline) return [];
    return [{ key: `${version}.${place}`, event, text: event.text, ...telling }];
  });
}

/**
 * What the viewer's last move led to, and all that has happened since. A pass is no move here,
 * since the page or the service may have made it unseen.
 * @param {Table} table
 * @param {Entry[]} entries
 * @returns {Line[]}
 */
export function newsOf(table, entries) {
  const most = table.you === null ? ENTRIES_FOR_A_SPECTATOR : MOST_ENTRIES;
  const news = [];
  for (let index = entries.length - 1; index >= Math.max(0, entries.length - most); index--) {
    const { events } = entries[index];
    if (events.some(({ type }) => type === "game_started")) break;
    const lines = linesOf(table, entries, index);
    const isOwn = isOwnMove(table, entries[index]);
    news.unshift(...lines.filter((line) => !isOwn || line.isHeadline || line.event !== events[0]));
    if (isOwn) break;
  }
  return news;
}

/**
 * @param {Table} table
 * @param {Entry} entry
 */
export function isOwnMove({ game, you }, { events: [first] }) {
  if (you === null || !first || first.minor || NOT_MOVES.includes(first.type)) return false;
  return (drawingOf(game).moverOf?.(first) ?? ("seat" in first && first.seat)) === you;
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @returns {Telling | undefined}
 */
function tellOfTable(event, { you }) {
  if (event.type === "prompt_timed_out" && event.seat === you) {
    return { isHeadline: true, text: TIMED_OUT };
  }
  if (event.type === "player_resigned" && event.seat !== you) return { isHeadline: true };
}
