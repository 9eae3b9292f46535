// A live table, for its players and its spectators.

/** @import {Entry, Table} from "../table/types.js" */

import { connection } from "../api/connection.js";
import { allGames, titleOf } from "../api/games.js";
import { isOver, watchTable } from "../api/tables.js";
import { watchFairness } from "../fair/watching.js";
import { drawingOf } from "../games/drawings.js";
import { runClocks } from "../table/clock.js";
import { explainByTouch } from "../table/explaining.js";
import { fly } from "../table/flights.js";
import { isAnsweredByPage } from "../table/forced-moves.js";
import { hintNote, retireHint } from "../table/hints.js";
import { playByKeyboard, rescueFocus } from "../table/keyboard.js";
import { newsOf } from "../table/news.js";
import { Picker } from "../table/picker.js";
import { Playback } from "../table/playback.js";
import { awayBar, promptBar, waitingBar } from "../table/prompt.js";
import { recap } from "../table/recap.js";
import { watchRematch } from "../table/rematch.js";
import { result } from "../table/result.js";
import { scene } from "../table/scene.js";
import { shields } from "../table/shield.js";
import { bringIntoSight } from "../table/sight.js";
import { tools } from "../table/tools.js";
import { waitingRoom } from "../table/waiting-room.js";
import { linkButton } from "../ui/controls.js";
import { inPlainWords, toast } from "../ui/notices.js";
import { href } from "../ui/router.js";

export async function liveTable({ params, query: { invite }, signal, show }) {
  /** @type {Table | undefined} What is in view. It has a prompt only if the player is to answer. */
  let table;
  let picker = new Picker();
  // The ids of the prompts that were last answered, are being sent, and the page tried to answer.
  let [answered, sending, forced] = [];
  let [foldedAt, flownTo, rematch] = [];

  await allGames();
  const live = await watchTable(params.id, { invite, signal, onChange });
  const playback = new Playback(live, onShow);
  const fairness = watchFairness(live, draw);
  const shield = shields(signal);
  runClocks(signal);
  explainByTouch(signal);
  playByKeyboard({
    signal,
    onEscape: () => (playback.isBehind ? playback.skip() : picker.clear()),
  });
  addEventListener("click", skipOnTap, { signal, capture: true });
  connection.addEventListener("change", draw, { signal });
  flownTo = live.table.version;
  onChange(live.table);

  /** @param {Table} arrived */
  function onChange(arrived) {
    if (signal.aborted) return;
    fairness.observe();
    const { prompt } = live.table;
    if (prompt?.id !== forced && isAnsweredByPage(live.table, live.entries)) {
      forced = prompt.id;
      send(prompt, prompt.actions[0]);
    }
    playback.add(arrived);
  }

  function onShow() {
    if (signal.aborted) return;
    const before = table;
    const { prompt, seats, you, version } = playback.table;
    const isHidden =
      playback.isBehind ||
      seats[you]?.presence === "away" ||
      (prompt?.id === forced && sending === forced);
    table = isHidden ? { ...playback.table, prompt: null } : playback.table;
    const isNewPrompt = table.prompt?.id !== before?.prompt?.id;
    const hasEnded = isOver(table) && !(before && isOver(before));
    if (isNewPrompt) takePrompt();
    if (hasEnded && table.view && table.you !== null && !table.tournament) {
      rematch = watchRematch(live, signal, draw);
    }
    draw();
    if (before && ((isNewPrompt && table.prompt) || hasEnded)) {
      shield.spot();
      if (!before.prompt || before.prompt.id !== answered) shield.everywhere();
    }
    if (isNewPrompt && table.prompt) bringIntoSight({ hasPicked: false });
    if (hasEnded) scrollTo(0, 0);
    if (version !== flownTo && live.entries[version - 1]) {
      flownTo = version;
      fly(table, live.entries[version - 1]);
    }
  }

  function takePrompt() {
    const asked = table;
    foldedAt = undefined;
    picker = new Picker(asked.prompt?.actions, {
      wayOf: (action) => drawingOf(asked.game).wayOf(action, asked),
      onPick() {
        fold(true);
        shield.spot();
      },
      onAction(action) {
        retireHint(asked);
        playback.release();
        send(asked.prompt, action);
        draw();
      },
    });
  }

  async function send(prompt, action) {
    if (sending === prompt.id) return;
    answered = sending = prompt.id;
    await live.act(prompt, action).catch((error) => toast(inPlainWords(error)));
    if (sending === prompt.id) sending = null;
    onShow();
  }

  /** @param {MouseEvent} event */
  function skipOnTap({ target }) {
    const isOnTable = target.closest(".play") && !target.closest("button, a, [title]");
    if (playback.isBehind && isOnTable) setTimeout(() => playback.skip());
  }

  /** @param {boolean} isFolded Whether the recap is to make way for the table. */
  function fold(isFolded) {
    foldedAt = isFolded ? table.version : undefined;
    makeRoom();
  }

  function makeRoom() {
    draw();
    if (table.prompt) bringIntoSight({ hasPicked: picker.picked.length > 0 });
  }

  function draw() {
    if (!table || signal.aborted) return;
    const title = `${table.prompt ? "Your turn · " : ""}${titleOf(table.game)}`;
    if (table.status === "open") return show(title, waitingRoom(live, invite, draw));
    const entries = live.entries.slice(0, table.version);
    if (!table.view) {
      const home = linkButton("Back to the games", href("/"));
      return show(title, result(table, entries, home), fairness.panel());
    }
    const parts = isOver(table)
      ? { top: [result(table, entries, afterwards()), fairness.panel()] }
      : { top: !isOver(live.table) && fairness.panel(), briefing: briefing(entries), bar: bar() };
    show(title, scene({ table, entries, picker, tools: tools(live, invite), ...parts }));
    rescueFocus();
  }

  /** @param {Entry[]} entries */
  function briefing(entries) {
    const isFolded = foldedAt === table.version;
    const title = table.you === null ? "Just now" : "Since your move";
    const onToggle = () => fold(!isFolded);
    return [
      recap(newsOf(table, entries), { title, isFolded, onToggle }),
      hintNote(table, makeRoom),
    ];
  }

  function bar() {
    const isAway = live.table.seats[table.you]?.presence === "away" && !isOver(live.table);
    if (isAway) return awayBar(table, () => live.call("return").then(() => playback.skip()));
    if (table.prompt) return promptBar({ table, picker, isSending: sending === table.prompt.id });
    return waitingBar(table, playback.isBehind ? () => playback.skip() : undefined);
  }

  function afterwards() {
    const { id, tournament } = table;
    return [
      tournament
        ? linkButton("Back to the tournament", href(`/tournaments/${tournament}`), "primary")
        : rematch?.controls(),
      linkButton("Watch the replay", href(`/tables/${id}/replay`, { invite })),
    ];
  }
}
