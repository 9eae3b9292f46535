// A seated player's page: reveal, keep receipts, warn at once of an unprotected deal, and check the
// record at the end.

import { get } from "../api/request.js";
import { isOver } from "../api/tables.js";
import { checkRecord } from "../records/check.js";
import { claimsOf } from "../records/signatures.js";
import { h } from "../ui/dom.js";
import { inPlainWords } from "../ui/notices.js";
import { pledgeAgain, warn } from "./pledging.js";
import { keepReceipt, keepShown, keptOf } from "./receipts.js";
import { report } from "./report.js";
import { revealIfAwaited } from "./revealing.js";
import { games } from "./storage.js";

const VERSIONS_BETWEEN_RECEIPTS = 40;

/** Call `observe` after each change to `live`, and put `panel()` in the page. */
export function watchFairness(live, redraw) {
  let signedUpTo = versionIn(keptOf(live.table.id)?.receipts.at(-1));
  let isChecked = false;
  let record;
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

  function duringPlay(table, game) {
    if (table.tournament && !table.protected_seats.includes(table.you) && !game.pledgedAgain) {
      games.set(table.id, { ...game, pledgedAgain: true });
      pledgeAgain(table.tournament);
    }
    if (table.version < signedUpTo + VERSIONS_BETWEEN_RECEIPTS) return;
    signedUpTo = table.version;
    keepReceipt(table).catch(warn);
  }

  async function check({ id }) {
    isChecked = true;
    try {
      record = await get(`/v1/tables/${id}/record`);
      const { keys } = await get("/v1/keys");
      const kept = keptOf(id);
      const keptFor = () => kept && { ...kept, shown: [...kept.shown, ...live.entries] };
      findings = await checkRecord({ ...record, record: "table", id }, { keys, keptFor });
    } catch (error) {
      findings = [
        { state: "warning", text: `The record could not be checked. ${inPlainWords(error)}` },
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

const versionIn = (jws) => (jws ? claimsOf(jws).version : 0);

function cautionAbout({ you, deal, protected_seats: safe }, { reveal, pledgedHere }) {
  if (reveal && !safe.includes(you)) {
    return "Warning: your part of the shuffle was left out, so this deal could have been picked.";
  }
  if (!reveal && (pledgedHere || !safe.includes(you))) {
    return "This browser has no part in the shuffle, so it cannot vouch for this deal.";
  }
  const isMissing = deal.pledges.some((pledge, seat) => pledge && !safe.includes(seat));
  return isMissing && "A player's part of the shuffle is missing, which left a choice of deals.";
}
