// Keep track of what waits for the player, whichever page is open, and tell them.

/** @import {Alert, News} from "./waiting.js" */

import { allGames } from "../api/games.js";
import { getAll } from "../api/request.js";
import { me, session } from "../api/session.js";
import { follow } from "../api/stream.js";
import { letPass } from "../ui/notices.js";
import { addressNow } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";
import { callAttention, putInTitle } from "./attention.js";
import { drawBanners } from "./banners.js";
import { alertsOf } from "./waiting.js";

// Notices come in bursts, and a table's page answers some prompts by itself.
const SETTLE_MS = 500;
// No notice says that an offer was taken back, or that another device has moved.
const RECHECK_MS = 15_000;

export function startAlerts() {
  let watching = new AbortController();
  function restart() {
    watching.abort();
    watching = new AbortController();
    drawBanners([], () => {});
    putInTitle([]);
    const player = me();
    if (player) watch(player.id, watching.signal);
  }
  session.addEventListener("switch", restart);
  restart();
}

/**
 * @param {string} player
 * @param {AbortSignal} signal
 */
function watch(player, signal) {
  /** @type {News} */
  const news = { begun: new Set(), rounds: new Map() };
  /** @type {Set<string>} */
  const dismissed = new Set();
  /** @type {Alert[]} */
  let alerts = [];
  /** @type {string | undefined} The table in view, whose own page tells of its turns. */
  let watched;
  /** @type {string[]} The paths of what notices have named since the last look. */
  const named = [];

  const look = oneAtATime(async () => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    try {
      if (signal.aborted) return;
      const heardOf = named.splice(0);
      // In this order, a table that starts between the two is not missed.
      const open = await getAll("/v1/me/tables", { status: "open" });
      const playing = await getAll("/v1/me/tables", { status: "playing" });
      if (open.length + playing.length > 0) await allGames();
      alerts = await alertsOf(player, [...playing, ...open], news);
      draw();
      if (!signal.aborted) callAttention(alerts.filter(({ path }) => heardOf.includes(path)));
    } catch (error) {
      letPass(error);
    }
  });

  function draw() {
    if (signal.aborted) return;
    const waiting = alerts.filter(({ key }) => !dismissed.has(key));
    putInTitle(waiting);
    drawBanners(waiting, (keys) => {
      for (const key of keys) dismissed.add(key);
      draw();
    });
  }

  /** @param {Api.Message} notice */
  function onMessage(notice) {
    if (notice.type === "round_started") news.rounds.set(notice.tournament, notice);
    else if (notice.type === "tournament_ended") news.rounds.delete(notice.tournament);
    else if ("table" in notice && notice.table === watched) return;
    else if (notice.type === "game_started") news.begun.add(notice.table);
    if ("table" in notice) named.push(`/tables/${notice.table}`);
    if (notice.type === "round_started") named.push(`/tournaments/${notice.tournament}`);
    look();
  }

  /** What was known of a table that has been in view is out of date. */
  function onMove() {
    const left = watched;
    const [, section, id] = addressNow().path.split("/");
    watched = section === "tables" && !document.hidden ? id : undefined;
    if (watched) news.begun.delete(watched);
    if (section === "tournaments") news.rounds.delete(id);
    const isStale = Boolean(left) || alerts.length > 0;
    alerts = alerts.filter(({ table }) => !left || table?.id !== left);
    draw();
    if (isStale) look();
  }

  addEventListener("hashchange", onMove, { signal });
  document.addEventListener("visibilitychange", onMove, { signal });
  onMove();
  follow("/v1/me/stream", { signal, onOpen: look, onMessage });
  every(RECHECK_MS, signal, () => alerts.some(({ table }) => table?.id !== watched) && look());
}
