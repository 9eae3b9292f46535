// The bar that says whose turn it is, and offers the actions that the touched pieces make.

/** @import {Action, Prompt, Table} from "./types.js" */
/** @import {Picker} from "./picker.js" */

import { isOnline } from "../api/connection.js";
import { drawingOf } from "../games/drawings.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, tc } from "../ui/language.js";
import { present } from "../ui/present.js";
import { listed } from "../ui/words.js";
import { clock } from "./clock.js";
import { rulesButton } from "./rules.js";
import { nameOf } from "./seats.js";
import { paceButton } from "./tools.js";

const DECLINING = ["pass", "decline"];

/** @param {{table: Table, picker: Picker, isSending?: boolean}} parts */
export function promptBar({ table, picker, isSending }) {
  const prompt = present(table.prompt);
  const [title, hint] = drawingOf(table.game).questionOf(table, picker.picked);
  /** @param {Action} action */
  const choice = (action) =>
    h(
      "button.button.choice",
      {
        key: JSON.stringify(action),
        class: [!DECLINING.includes(action.type) && "primary"],
        onclick: () => picker.onAction(action),
      },
      action.text,
    );
  const more =
    picker.offered.length < prompt.actions.length &&
    button(t("All moves"), () => chooseFromAll(prompt, picker), "quiet");
  const choices = [
    picker.offered.map(choice),
    picker.picked.length > 0 && button(t("Put back"), () => picker.clear(), "quiet"),
  ];
  return bar(table, {
    title,
    hint: isSending ? sendingWords(table) : hint,
    choices,
    more,
    isSending,
  });
}

/**
 * For a viewer who is not asked. `onSkip` is given while newer moves wait to be shown.
 * @param {Table} table
 * @param {() => void} [onSkip]
 */
export function waitingBar(table, onSkip) {
  const names = table.waiting_for.filter((s) => s !== table.you).map((s) => nameOf(table, s));
  const title = names.length
    ? t("Waiting for {names}", { names: listed(names) })
    : t("Playing on…");
  const hint = table.you === null && t("Every seat is taken, so you are watching.");
  const more = [onSkip && button(t("Skip"), onSkip, "quiet"), paceButton()];
  return bar(onSkip ? { ...table, deadline: null } : table, { title, hint, more });
}

/**
 * @param {Table} table
 * @param {() => Promise<void>} comeBack
 */
export function awayBar(table, comeBack) {
  const choices = button(t("I am back"), comeBack, "primary");
  const hint = t("Your time ran out. If you are still away at the end, you rank last.");
  return bar({ ...table, deadline: null }, { title: t("A bot is playing for you"), hint, choices });
}

/**
 * @param {Table} table
 * @param {{title: Dom.Child, hint: Dom.Child, choices?: Dom.Child, more?: Dom.Child,
 *   isSending?: boolean}} parts
 */
function bar(table, { title, hint, choices, more, isSending }) {
  return h(
    ".prompt",
    { class: [table.prompt && "mine"], "aria-busy": isSending || null },
    h(".question", h("h2", { tabindex: -1, "aria-live": "polite" }, title), hint && h("p", hint)),
    clock(table.deadline),
    h(".choices", choices),
    h(".more", more, rulesButton(table.game, "quiet", table)),
  );
}

/** @param {Table} table */
function sendingWords({ deadline }) {
  if (isOnline()) return t("Sending your move…");
  return deadline
    ? t(
        "Your move has not arrived yet. Keep this page open, and it will be played, if your time has not run out.",
      )
    : t("Your move has not arrived yet. Keep this page open, and it will be played.");
}

/**
 * Every legal action as text, whatever the drawing makes of it.
 * @param {Prompt} prompt
 * @param {Picker} picker
 */
async function chooseFromAll(prompt, picker) {
  /** @type {(action: Action, value: number) => Node} */
  const option = (action, value) => h("option", { value, selected: value === 0 }, action.text);
  const list = { name: "move", size: 10, required: true, "aria-label": tc("a noun", "Move") };
  await ask(t("Every move you can make"), {
    fields: h("select", list, prompt.actions.map(option)),
    verb: t("Play this move"),
    submit: (data) => picker.onAction(prompt.actions[Number(textOf(data, "move"))]),
  });
}
