// A live table, for its players and its spectators.

/** @import {Visit} from "../ui/router.js" */
/** @import {Action, Entry, Prompt, Table} from "../table/types.js" */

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
import { touched } from "../table/touched.js";
import { waitingRoom } from "../table/waiting-room.js";
import { linkButton } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { inPlainWords, toast } from "../ui/notices.js";
import { present } from "../ui/present.js";
import { href } from "../ui/router.js";

/** @param {Visit} visit */
export async function liveTable({ params, query: { invite }, signal, show }) {
  await allGames();
  const live = await watchTable(params.id, { invite, signal, onChange });

  /** @type {Table} What is in view. It has a prompt only if the player is to answer. */
  let table = { ...live.table, prompt: null };
  let picker = new Picker();
  let isFirstSight = true;
  // The ids of the prompts that were last answered, are being sent, and the page tried to answer.
  let [answered, sending, forced] = ["", "", ""];
  // The versions at which the recap was folded, and whose cards have flown.
  let [foldedAt, flownTo] = [0, table.version];
  /** @type {ReturnType<typeof watchRematch> | undefined} */
  let rematch;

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
  onChange(live.table);

  /** @param {Table} arrived */
  function onChange(arrived) {
    if (signal.aborted) return;
    fairness.observe();
    const { prompt } = live.table;
    if (prompt && prompt.id !== forced && isAnsweredByPage(live.table, live.entries)) {
      forced = prompt.id;
      send(prompt, prompt.actions[0]);
    }
    playback.add(arrived);
  }

  function onShow() {
    if (signal.aborted) return;
    const before = table;
    const { prompt, version } = playback.table;
    const isHidden =
      playback.isBehind || isAway(playback.table) || (prompt?.id === forced && sending === forced);
    table = isHidden ? { ...playback.table, prompt: null } : playback.table;
    const isNewPrompt = table.prompt?.id !== before.prompt?.id;
    const hasEnded = isOver(table) && (isFirstSight || !isOver(before));
    if (isNewPrompt) takePrompt();
    if (hasEnded && table.view && table.you !== null && !table.tournament) {
      rematch = watchRematch(live, signal, draw);
    }
    draw();
    if (!isFirstSight && ((isNewPrompt && table.prompt) || hasEnded)) {
      shield.spot();
      if (!before.prompt || before.prompt.id !== answered) shield.everywhere();
    }
    isFirstSight = false;
    if (isNewPrompt && table.prompt) bringIntoSight({ hasPicked: false });
    if (hasEnded) scrollTo(0, 0);
    if (version !== flownTo && live.entries[version - 1]) {
      flownTo = version;
      fly(table, live.entries[version - 1]);
    }
  }

  function takePrompt() {
    const asked = table;
    foldedAt = 0;
    picker = new Picker(asked.prompt?.actions, {
      wayOf: (action) => drawingOf(asked.game).wayOf(action, asked),
      onPick() {
        fold(true);
        shield.spot();
      },
      onAction(action) {
        retireHint(asked);
        playback.release();
        send(present(asked.prompt), action);
        draw();
      },
    });
  }

  /**
   * @param {Prompt} prompt
   * @param {Action} action
   */
  async function send(prompt, action) {
    if (sending === prompt.id) return;
    answered = sending = prompt.id;
    await live.act(prompt, action).catch((error) => toast(inPlainWords(error)));
    if (sending === prompt.id) sending = "";
    onShow();
  }

  /** @param {MouseEvent} event */
  function skipOnTap(event) {
    const isOnTable =
      touched(event)?.closest(".play") && !touched(event)?.closest("button, a, [title]");
    if (playback.isBehind && isOnTable) setTimeout(() => playback.skip());
  }

  /** @param {boolean} isFolded Whether the recap is to make way for the table. */
  function fold(isFolded) {
    foldedAt = isFolded ? table.version : 0;
    makeRoom();
  }

  function makeRoom() {
    draw();
    if (table.prompt) bringIntoSight({ hasPicked: picker.picked.length > 0 });
  }

  function draw() {
    if (signal.aborted) return;
    const game = titleOf(table.game);
    const title = table.prompt ? t("Your turn · {game}", { game }) : game;
    if (table.status === "open") return show(title, waitingRoom(live, invite, draw));
    const entries = live.entries.slice(0, table.version);
    if (!table.view) {
      const home = linkButton(t("Back to the games"), href("/"));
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
    const title = table.you === null ? t("Just now") : t("Since your move");
    const onToggle = () => fold(!isFolded);
    return [
      recap(newsOf(table, entries), { title, isFolded, onToggle }),
      hintNote(table, makeRoom),
    ];
  }

  function bar() {
    const comeBack = () => live.call("return").then(() => playback.skip());
    if (isAway(live.table) && !isOver(live.table)) return awayBar(table, comeBack);
    if (table.prompt) return promptBar({ table, picker, isSending: sending === table.prompt.id });
    return waitingBar(table, playback.isBehind ? () => playback.skip() : undefined);
  }

  function afterwards() {
    const { id, tournament } = table;
    return [
      tournament
        ? linkButton(t("Back to the tournament"), href(`/tournaments/${tournament}`), "primary")
        : rematch?.controls(),
      linkButton(t("Watch the replay"), href(`/tables/${id}/replay`, { invite })),
    ];
  }
}

/** @param {Table} table */
const isAway = ({ seats, you }) => you !== null && seats[you].presence === "away";
