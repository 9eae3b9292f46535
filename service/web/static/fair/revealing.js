// Reveal a seat's entropy, but only for the one deal whose terms the service has signed.

import { Problem, post, randomText } from "../api/request.js";
import { me } from "../api/session.js";
import { isSame } from "../records/hashes.js";
import { pledgeOf } from "../records/log.js";
import { claimsOf } from "../records/signatures.js";
import { t } from "../ui/language.js";
import { present } from "../ui/present.js";
import { fetchReceipt, keepShown } from "./receipts.js";
import { entropies } from "./storage.js";

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/**
 * Makes fresh entropy, keeps it with any `notes`, and returns its pledge.
 * @param {{table?: string}} [notes]
 */
export function newPledge(notes) {
  const entropy = randomText() + randomText();
  const pledge = pledgeOf(entropy);
  entropies.set(pledge, { ...notes, entropy });
  return pledge;
}

/**
 * Does nothing unless the table waits for entropy that this browser holds.
 * @param {Api.TableView} table
 */
export function revealIfAwaited(table) {
  const { id, you, deal } = table;
  const pledge = you !== null && deal.awaiting.includes(you) && deal.pledges[you];
  if (!pledge || !entropies.get(pledge)) return Promise.resolve();
  const done = underWay.get(id) ?? reveal(table, you, pledge).finally(() => underWay.delete(id));
  underWay.set(id, done);
  return done;
}

/**
 * @param {Api.TableView} table
 * @param {number} seat
 * @param {string} pledge
 */
async function reveal(table, seat, pledge) {
  keepShown(table);
  const { jws, claims, keys } = await fetchReceipt(table);
  if (!claims.awaiting.includes(seat)) return;
  if (!describes(claims, table, seat))
    refuse(
      t(
        "Warning: your part of the shuffle is held back, since the service signed other terms than it showed.",
      ),
    );

  // Once the operator may have seen the entropy, it could pick any other deal that used it.
  const secret = { receipt: jws, keys, ...present(entropies.get(pledge)) };
  if (!isSame(termsIn(claimsOf(secret.receipt)), termsIn(claims))) {
    refuse(
      t(
        "Warning: your part of the shuffle is held back, since it was already sent for another deal.",
      ),
    );
  }
  if (table.tournament) secret.next ??= newPledge();
  const { entropy, next } = entropies.set(pledge, secret);
  try {
    await post(`/v1/tables/${table.id}/entropy`, { entropy, next_pledge: next });
  } catch (error) {
    // The table's page tells of a reveal that came too late.
    if (!(error instanceof Problem) || error.code !== "reveal_not_wanted") throw error;
  }
}

/**
 * The claims that stay the same while other seats reveal.
 * @param {Records.Claims} claims
 */
function termsIn({ table, commitment, setup, seats, pledges }) {
  return { table, commitment, setup, seats, pledges };
}

/**
 * @param {Records.Claims} claims
 * @param {Api.TableView} table
 * @param {number} seat
 */
function describes(claims, table, seat) {
  /** @param {{player: string | null, bot: string | null}[]} seats */
  const sitters = (seats) => seats.map(({ player, bot }) => ({ player, bot }));
  return (
    /** @type {const} */ (["commitment", "game", "options"]).every((name) =>
      isSame(claims[name], table[name]),
    ) &&
    isSame(claims.pledges, table.deal.pledges) &&
    isSame(sitters(claims.seats), sitters(table.seats)) &&
    claims.seats.every(({ player, bot }) => player || bot) &&
    claims.seats[seat].player === present(me()).id
  );
}

/** @param {string} title */
function refuse(title) {
  throw new Problem({ title });
}
