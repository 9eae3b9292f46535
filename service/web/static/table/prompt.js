// The bar that says whose turn it is, and offers the actions that the touched pieces make.

import { drawingOf } from "../games/drawings.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/words.js";
import { clock } from "./clock.js";
import { nameOf } from "./seats.js";
import { lastTold } from "./story.js";

const DECLINING = ["pass", "decline"];

export function promptBar({ table, entries, picker, isSending }) {
  const { prompt } = table;
  if (!prompt) return bar(table, { title: waitingWords(table), hint: lastTold(entries).join(" ") });
  const [title, hint] = drawingOf(table.game).questionOf(table, picker.picked);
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
    button("All moves", () => chooseFromAll(prompt, picker), "quiet");
  const choices = [
    picker.offered.map(choice),
    picker.picked.length > 0 && button("Put back", () => picker.clear(), "quiet"),
  ];
  return bar(table, { title, hint, choices, more, isSending });
}

function bar(table, { title, hint, choices, more, isSending }) {
  return h(
    ".prompt",
    { class: [table.prompt && "mine"], "aria-busy": isSending || null },
    h(
      ".question",
      h("h2", { tabindex: -1, "aria-live": "polite" }, title),
      h("p", isSending ? "Sending your move…" : hint),
    ),
    clock(table.deadline),
    h(".choices", choices),
    more,
  );
}

function waitingWords(table) {
  const names = table.waiting_for.map((seat) => nameOf(table, seat));
  return names.length ? `Waiting for ${listed(names)}` : "Counting the points";
}

/** Every legal action as text, whatever the drawing makes of it. */
async function chooseFromAll(prompt, picker) {
  const option = (action, value) => h("option", { value, selected: value === 0 }, action.text);
  const list = { name: "move", size: 10, required: true, "aria-label": "Move" };
  await ask("Every move you can make", {
    fields: h("select", list, prompt.actions.map(option)),
    verb: "Play this move",
    submit: (data) => void picker.onAction(prompt.actions[data.get("move")]),
  });
}
