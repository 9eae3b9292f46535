// Reveal a seat's entropy, but only for the one deal whose terms the service has signed.

import { Problem, post, randomText } from "../api/request.js";
import { me } from "../api/session.js";
import { isSame } from "../records/hashes.js";
import { pledgeOf } from "../records/log.js";
import { claimsOf } from "../records/signatures.js";
import { fetchReceipt, keepShown } from "./receipts.js";
import { entropies } from "./storage.js";

const underWay = new Map();

/** Makes fresh entropy, keeps it with any `notes`, and returns its pledge. */
export function newPledge(notes) {
  const entropy = randomText() + randomText();
  const pledge = pledgeOf(entropy);
  entropies.set(pledge, { ...notes, entropy });
  return pledge;
}

/** Does nothing unless the table waits for entropy that this browser holds. */
export function revealIfAwaited(table) {
  const pledge = table.deal.pledges[table.you];
  if (!table.deal.awaiting.includes(table.you) || !entropies.get(pledge)) return Promise.resolve();
  if (!underWay.has(table.id)) {
    const done = reveal(table, pledge).finally(() => underWay.delete(table.id));
    underWay.set(table.id, done);
  }
  return underWay.get(table.id);
}

async function reveal(table, pledge) {
  keepShown(table);
  const { jws, claims, keys } = await fetchReceipt(table);
  if (!claims.awaiting.includes(table.you)) return;
  if (!describes(claims, table)) refuse("the service signed other terms than it showed");

  // Once the operator may have seen the entropy, it could pick any other deal that used it.
  const secret = { receipt: jws, keys, ...entropies.get(pledge) };
  if (!isSame(termsIn(claimsOf(secret.receipt)), termsIn(claims))) {
    refuse("it was already sent for another deal");
  }
  if (table.tournament) secret.next ??= newPledge();
  const { entropy, next } = entropies.set(pledge, secret);
  try {
    await post(`/v1/tables/${table.id}/entropy`, { entropy, next_pledge: next });
  } catch (error) {
    // The table's page tells of a reveal that came too late.
    if (error.code !== "reveal_not_wanted") throw error;
  }
}

/** The claims that stay the same while other seats reveal. */
function termsIn({ table, commitment, setup, seats, pledges }) {
  return { table, commitment, setup, seats, pledges };
}

function describes(claims, table) {
  const sitters = (seats) => seats.map(({ player, bot }) => ({ player, bot }));
  return (
    ["commitment", "game", "options"].every((name) => isSame(claims[name], table[name])) &&
    isSame(claims.pledges, table.deal.pledges) &&
    isSame(sitters(claims.seats), sitters(table.seats)) &&
    claims.seats.every(({ player, bot }) => player || bot) &&
    claims.seats[table.you].player === me().id
  );
}

function refuse(why) {
  throw new Problem({ title: `Warning: your part of the shuffle is held back, since ${why}.` });
}
