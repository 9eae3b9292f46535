// A seated player's page: reveal, keep receipts, warn at once of an unprotected deal, and check the
// record at the end.

import { get } from "../api/request.js";
import { isOver } from "../api/tables.js";
import { checkRecord } from "../records/check.js";
import { claimsOf } from "../records/signatures.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { inPlainWords } from "../ui/notices.js";
import { pledgeAgain, warn } from "./pledging.js";
import { keepReceipt, keepShown, keptOf } from "./receipts.js";
import { report } from "./report.js";
import { revealIfAwaited } from "./revealing.js";
import { games } from "./storage.js";

const VERSIONS_BETWEEN_RECEIPTS = 40;

/**
 * Call `observe` after each change to `live`, and put `panel()` in the page.
 * @param {import("../api/tables.js").LiveTable} live
 * @param {() => void} redraw
 */
export function watchFairness(live, redraw) {
  let signedUpTo = versionIn(keptOf(live.table.id)?.receipts.at(-1));
  let isChecked = false;
  /** @type {Api.TableRecord | undefined} */
  let record;
  /** @type {Records.Finding[] | undefined} */
  let findings;

  function observe() {
    const { table, entries } = live;
    const isFull = table.you !== null && Boolean(table.view || table.deal.until);
    // A game that was over before this browser saw it is checked as any record is.
    const game = (games.get(table.id) || (isFull && !isOver(table))) && keepShown(table, entries);
    if (isOver(table)) {
      if ((game || isFull) && !isChecked) check(table);
    } else if (game && table.view) {
      duringPlay(table, game);
    } else if (game) {
      revealIfAwaited(table).catch(warn);
    }
  }

  /**
   * @param {Api.TableView} table
   * @param {import("./storage.js").Game} game
   */
  function duringPlay(table, game) {
    if (table.tournament && !table.protected_seats.includes(game.seat) && !game.pledgedAgain) {
      games.set(table.id, { ...game, pledgedAgain: true });
      pledgeAgain(table.tournament);
    }
    if (table.version < signedUpTo + VERSIONS_BETWEEN_RECEIPTS) return;
    signedUpTo = table.version;
    keepReceipt(table).catch(warn);
  }

  /** @param {Api.TableView} table */
  async function check({ id }) {
    isChecked = true;
    try {
      record = await get(`/v1/tables/${id}/record`);
      const { keys } = await get("/v1/keys");
      const kept = keptOf(id);
      const keptFor = () => kept && { ...kept, shown: [...kept.shown, ...live.entries] };
      const log = /** @type {Records.Log} */ (/** @type {unknown} */ (record));
      findings = await checkRecord({ ...log, record: "table", id }, { keys, keptFor });
    } catch (error) {
      findings = [
        {
          state: "warning",
          text: `${t("The record could not be checked.")} ${inPlainWords(error)}`,
        },
      ];
    }
    redraw();
  }

  function panel() {
    const { table } = live;
    const kept = keptOf(table.id);
    if (findings) return report(findings, { kept, record });
    const caution = kept && table.view && !isOver(table) && cautionAbout(table, kept);
    return caution && h("p.fairness.panel", { "data-state": "warning", role: "status" }, caution);
  }

  return { observe, panel };
}

/** @param {string} [jws] */
const versionIn = (jws) => (jws ? claimsOf(jws).version : 0);

/**
 * @param {Api.TableView} table
 * @param {Records.Kept} kept
 */
function cautionAbout({ you, deal, protected_seats: safe }, { reveal, pledgedHere }) {
  const isSafe = safe.some((seat) => seat === you);
  if (reveal && !isSafe) {
    return t(
      "Warning: your part of the shuffle was left out, so this deal could have been picked.",
    );
  }
  if (!reveal && (pledgedHere || !isSafe)) {
    return t("This browser has no part in the shuffle, so it cannot vouch for this deal.");
  }
  const isMissing = deal.pledges.some((pledge, seat) => pledge && !safe.includes(seat));
  return isMissing && t("A player's part of the shuffle is missing, which left a choice of deals.");
}
