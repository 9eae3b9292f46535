// A finished table's rematch: asking for one, and hearing that another player has.

/** @import {Live, Table} from "./types.js" */

import { get, Problem, post } from "../api/request.js";
import { me } from "../api/session.js";
import { follow } from "../api/stream.js";
import { postPledged } from "../fair/pledging.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { letPass } from "../ui/notices.js";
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
  /** @type {Api.TableSummary | undefined} */
  let offer;
  let wasTooLate = false;

  const look = oneAtATime(async () => {
    try {
      offer = (await findOffer(table)) ?? (offer && (await get(`/v1/tables/${offer.id}`)));
    } catch (error) {
      // A private table is closed to a player whose seat a bot has taken.
      if (error instanceof Problem && error.code === "private_table") wasTooLate = true;
      else letPass(error);
    }
    redraw();
  });
  if (table.seats.some(({ seat, bot }) => !bot && seat !== table.you)) {
    follow("/v1/me/stream", {
      signal,
      onOpen: look,
      onMessage: ({ type }) => type === "rematch_offered" && look(),
    });
    every(RECHECK_MS, signal, () => !wasTooLate && offer?.status === "open" && look());
  }

  async function join() {
    try {
      go(`/tables/${(await postPledged(`/v1/tables/${table.id}/rematch`)).id}`);
    } catch (error) {
      wasTooLate =
        error instanceof Problem && (error.code === "table_full" || error.code === "not_open");
      if (!wasTooLate) throw error;
      redraw();
    }
  }

  /** @param {string} id */
  async function decline(id) {
    await post(`/v1/tables/${id}/decline`);
    offer = undefined;
    redraw();
  }

  function controls() {
    const standing = offer?.status === "abandoned" ? undefined : offer;
    if (standing && standing.you !== null) {
      return linkButton(t("Go to the rematch"), href(`/tables/${standing.id}`), "primary");
    }
    if (wasTooLate || (standing && standing.status !== "open")) {
      const another = linkButton(
        t("Open a new table"),
        href(`/games/${table.game}/new`),
        "primary",
      );
      return [say(t("The rematch has begun with a bot in your seat.")), another];
    }
    const askers = standing?.seats.flatMap(({ name, bot }) => (name && !bot ? name : [])) ?? [];
    if (!standing || askers.length === 0) return button(t("Rematch"), join, "primary");
    const names = listed(askers);
    return [
      say(
        tn("{names} would like a rematch.", "{names} would like a rematch.", askers.length, {
          names,
        }),
      ),
      button(t("Accept the rematch"), join, "primary"),
      button(t("No, thanks"), () => decline(standing.id)),
    ];
  }

  return { controls };
}

/** @param {string} words */
const say = (words) => h("p.offer", { role: "status" }, words);

/**
 * The open table that keeps a seat for this player, and whose first event names the old one.
 * @param {Table} old
 */
async function findOffer(old) {
  const { items } = await get("/v1/me/tables", { status: "open", since: old.updated_at });
  /** @param {Api.SeatView} seat */
  const isKept = ({ reserved_for }) => reserved_for === me()?.id;
  for (const table of items.filter(({ game, seats }) => game === old.game && seats.some(isKept))) {
    const [first] = (await get(`/v1/tables/${table.id}/events`, { limit: 1 })).items[0].events;
    if (first.type === "table_opened" && first.setup.rematch_of === old.id) return table;
  }
}
