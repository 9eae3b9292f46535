// The running story of a game, in the service's own sentences.

/** @import {Entry, Table} from "./types.js" */

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { linesOf } from "./news.js";

const MOST_ENTRIES = 80;

/**
 * The newest is first, so it needs no scrolling to stay in sight.
 * @param {Table} table
 * @param {Entry[]} entries
 */
export function story(table, entries) {
  const items = [];
  for (let index = entries.length - 1; index >= 0 && items.length < MOST_ENTRIES; index--) {
    const lines = linesOf(table, entries, index).map(({ text }) => h("p", text));
    if (lines.length > 0) items.push(h("li", { key: entries[index].version }, lines));
  }
  return h(
    "section.story.panel",
    h("h2", t("The story so far")),
    h("div", { role: "log", tabindex: 0, "aria-label": t("Story") }, h("ol", items)),
  );
}

/**
 * The newest entry in words. One that the story leaves out is told by its minor events.
 * @param {Table} table
 * @param {Entry[]} entries
 */
export function caption(table, entries) {
  const lines = linesOf(table, entries, entries.length - 1);
  const told = lines.length > 0 ? lines : (entries.at(-1)?.events ?? []);
  return told.map(({ text }) => text).join(" ");
}
