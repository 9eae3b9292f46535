// A few hints for a first game, each shown once, at the prompt that it is about.

/** @import {Table} from "./types.js" */

import { drawingOf } from "../games/drawings.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { prefer, preferences } from "./preferences.js";

const TOUCH = t(
  "What has a gold ring can be played. Touch anything else to learn what it is, or hold your finger on what has a ring.",
);

/** @param {Table} table */
function dueHint(table) {
  const own = table.prompt && drawingOf(table.game).hintsOf?.(table);
  if (!own) return;
  const hints = Object.entries(own).map(([name, text]) => ({ id: `${table.game} ${name}`, text }));
  hints.push({ id: "touch", text: TOUCH });
  return hints.find(({ id, text }) => text && !preferences.hintsSeen?.includes(id));
}

/** @param {Table} table */
export function retireHint(table) {
  const hint = dueHint(table);
  if (hint) prefer({ hintsSeen: [...(preferences.hintsSeen ?? []), hint.id] });
}

/**
 * @param {Table} table
 * @param {() => void} redraw
 */
export function hintNote(table, redraw) {
  const hint = dueHint(table);
  function dismiss() {
    retireHint(table);
    redraw();
  }
  return hint && h(".hint", { role: "note" }, h("p", hint.text), button(t("Got it"), dismiss));
}
