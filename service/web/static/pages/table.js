// A live table, for its players and its spectators.

import { allGames, titleOf } from "../api/games.js";
import { isOver, watchTable } from "../api/tables.js";
import { postPledged } from "../fair/pledging.js";
import { watchFairness } from "../fair/watching.js";
import { drawingOf } from "../games/drawings.js";
import { runClocks } from "../table/clock.js";
import { fly } from "../table/flights.js";
import { playByKeyboard, rescueFocus } from "../table/keyboard.js";
import { Picker } from "../table/picker.js";
import { promptBar } from "../table/prompt.js";
import { result } from "../table/result.js";
import { rulesButton } from "../table/rules.js";
import { scene } from "../table/scene.js";
import { bringIntoSight } from "../table/sight.js";
import { waitingRoom } from "../table/waiting-room.js";
import { button, linkButton, shareField } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { inPlainWords, toast } from "../ui/notices.js";
import { fullLink, go, href } from "../ui/router.js";

const FORCED_PASS_MS = 900;

export async function liveTable({ params, query: { invite }, signal, show }) {
  let picker = new Picker();
  let promptId;
  let sending;
  let wasOver = false;

  await allGames();
  const live = await watchTable(params.id, { invite, signal, onChange });
  const fairness = watchFairness(live, draw);
  runClocks(signal);
  playByKeyboard({ signal, onEscape: () => picker.clear() });
  onChange();

  function onChange(entry) {
    const { table } = live;
    if (signal.aborted) return;
    fairness.observe();
    const isNewPrompt = table.prompt?.id !== promptId;
    if (isNewPrompt) takePrompt(table);
    draw();
    if (isNewPrompt && table.prompt) bringIntoSight({ hasPicked: false });
    if (entry) fly(table, entry);
    if (isOver(table) && !wasOver) scrollTo(0, 0);
    wasOver = isOver(table);
  }

  function takePrompt(table) {
    const { prompt } = table;
    promptId = prompt?.id;
    picker = new Picker(prompt?.actions, {
      wayOf: (action) => drawingOf(table.game).wayOf(action, table),
      onPick() {
        draw();
        if (picker.picked.length > 0) bringIntoSight({ hasPicked: true });
      },
      onAction: (action) => send(prompt, action),
    });
    if (mustPassAmongBots(table)) {
      const pass = () => promptId === prompt.id && send(prompt, prompt.actions[0]);
      setTimeout(pass, FORCED_PASS_MS);
    }
  }

  async function send(prompt, action) {
    if (sending === prompt.id) return;
    sending = prompt.id;
    draw();
    await live.act(prompt, action).catch((error) => toast(inPlainWords(error)));
    if (sending === prompt.id) sending = null;
    if (promptId === prompt.id) draw();
  }

  function draw() {
    const { table, entries } = live;
    const title = `${table.prompt ? "Your turn · " : ""}${titleOf(table.game)}`;
    if (table.status === "open") return show(title, waitingRoom(live, invite));
    if (!table.view)
      return show(
        title,
        result(table, linkButton("Back to the games", href("/"))),
        fairness.panel(),
      );
    const isSending = Boolean(promptId) && sending === promptId;
    const top = isOver(table) ? result(table, afterwards(table, invite)) : standIn(live);
    const bar = !isOver(table) && promptBar({ table, entries, picker, isSending });
    show(
      title,
      scene({
        table,
        entries,
        picker,
        top: [top, fairness.panel()],
        bar,
        tools: tools(live, invite),
      }),
    );
    if (!signal.aborted) rescueFocus();
  }
}

/** Among people a pass is always the player's own, or its speed would show that it was forced. */
function mustPassAmongBots({ prompt, seats, you }) {
  const isForced = prompt?.actions.length === 1 && prompt.actions[0].type === "pass";
  return isForced && seats.every(({ seat, bot }) => bot || seat === you);
}

function standIn({ table, call }) {
  if (table.seats[table.you]?.presence !== "away") return null;
  const back = button("I am back", () => call("return"), "primary");
  return h("p.panel.callout", "Your time ran out, so a bot is playing for you.", back);
}

function afterwards(table, invite) {
  async function rematch() {
    const next = await postPledged(`/v1/tables/${table.id}/rematch`);
    go(`/tables/${next.id}`);
  }
  return [
    table.tournament
      ? linkButton("Back to the tournament", href(`/tournaments/${table.tournament}`), "primary")
      : table.you !== null && button("Rematch", rematch, "primary"),
    linkButton("Watch the replay", href(`/tables/${table.id}/replay`, { invite })),
  ];
}

function tools({ table, call }, invite) {
  const link = fullLink(`/tables/${table.id}`, { invite: table.invite ?? invite });
  const presence = table.seats[table.you]?.presence;
  const resign = () =>
    ask("Resign this game?", {
      fields: h("p", "You will rank behind all who play on, and a bot will take your seat."),
      verb: "Resign",
      submit: () => call("resign"),
    });
  return [
    rulesButton(table.game),
    button("Share", () => tell("Let others watch", shareField("Link to this table", link))),
    table.tournament && linkButton("Tournament", href(`/tournaments/${table.tournament}`)),
    !isOver(table) && presence && presence !== "resigned" && button("Resign", resign),
  ];
}
