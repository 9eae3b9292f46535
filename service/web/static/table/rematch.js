// A finished table's rematch: asking for one, and hearing that another player has.

/** @import {Live, Table} from "./types.js" */

import { get, Problem, post } from "../api/request.js";
import { me } from "../api/session.js";
import { follow } from "../api/stream.js";
import { postPledged } from "../fair/pledging.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, href } from "../ui/router.js";
import { every, oneAtATime } from "../ui/timers.js";
import { listed } from "../ui/words.js";

// No notice comes when an offer is taken back, or bots take the seat.
const RECHECK_MS = 5000;

/**
 * Call it once the table is over, and put `controls()` in the result.
 * @param {Live} live
 * @param {AbortSignal} signal
 * @param {() => void} redraw
 */
export function watchRematch({ table }, signal, redraw) {
  /** @type {Table | undefined} */
  let offer;

  const look = oneAtATime(async () => {
    try {
      offer = (await findOffer(table)) ?? (offer && (await get(`/v1/tables/${offer.id}`)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
    redraw();
  });
  if (table.seats.some(({ seat, bot }) => !bot && seat !== table.you)) {
    const onMessage = ({ type }) => type === "rematch_offered" && look();
    follow("/v1/me/stream", { signal, onOpen: look, onMessage });
    every(RECHECK_MS, signal, () => offer?.status === "open" && look());
  }

  async function join() {
    try {
      go(`/tables/${(await postPledged(`/v1/tables/${table.id}/rematch`)).id}`);
    } catch (problem) {
      if (!["table_full", "not_open"].includes(problem.code)) throw problem;
      offer = { status: "playing" };
      redraw();
    }
  }

  async function decline() {
    await post(`/v1/tables/${offer.id}/decline`);
    offer = undefined;
    redraw();
  }

  function controls() {
    const say = (words) => h("p.offer", { role: "status" }, words);
    if (offer?.seats?.some(({ player }) => player === me()?.id) && offer.status !== "abandoned") {
      return linkButton("Go to the rematch", href(`/tables/${offer.id}`), "primary");
    }
    if (offer && offer.status !== "open" && offer.status !== "abandoned") {
      const another = linkButton("Open a new table", href(`/games/${table.game}/new`), "primary");
      return [say("The rematch has begun with a bot in your seat."), another];
    }
    const askers = offer?.status === "open" ? offer.seats.filter((s) => s.player && !s.bot) : [];
    if (askers.length === 0) return button("Rematch", join, "primary");
    return [
      say(`${listed(askers.map(({ name }) => name))} would like a rematch.`),
      button("Accept the rematch", join, "primary"),
      button("No, thanks", decline),
    ];
  }

  return { controls };
}

/**
 * The open table that keeps a seat for this player, and whose first event names the old one.
 * @param {Table} old
 * @returns {Promise<Table | undefined>}
 */
async function findOffer(old) {
  const { items } = await get("/v1/me/tables", { status: "open", since: old.updated_at });
  const isKept = ({ reserved_for, player }) => reserved_for === me()?.id && !player;
  for (const table of items.filter(({ game, seats }) => game === old.game && seats.some(isKept))) {
    const [first] = (await get(`/v1/tables/${table.id}/events`, { limit: 1 })).items;
    if (first.events[0].setup.rematch_of === old.id) return table;
  }
}
