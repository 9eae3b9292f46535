// What a record's log comes to with no rules of any game: its chain, its seats and its pledges.

import { t } from "../ui/language.js";
import { canonical, hex, hmac, sha256, unhex } from "./hashes.js";

const NOT_ITS_LOG = new Map([
  ["table", t("the log is not that of this table")],
  ["tournament", t("the log is not that of this tournament")],
  ["league", t("the log is not that of this league")],
]);

/** @typedef {{setup: Api.Setup, seats: Records.Seat[], isLocked: boolean, dealtIn: Records.Entry | null}} Deal */

/** The record is not what it claims to be. The message says how, as part of a sentence. */
export class Unsound extends Error {}

/** @param {string} entropy */
export const pledgeOf = (entropy) => hex(sha256(entropy));
/** @type {(seed: Uint8Array, previous: Uint8Array, body: unknown) => Uint8Array<ArrayBuffer>} */
export const entryHash = (seed, previous, body) => hmac(seed, previous, canonical(body));

/**
 * @param {unknown} holds
 * @param {string} fault
 * @returns {asserts holds}
 */
export function demand(holds, fault) {
  if (!holds) throw new Unsound(fault);
}

/** @param {Records.Log} record */
export function checkChain({ record, id, seed, entries }) {
  const { commitment, stream } = entries[0].opening;
  const key = /^[0-9a-f]{64}$/.test(seed) && unhex(seed);
  demand(key && hex(sha256(key)) === commitment, t("the seed does not match the commitment"));
  demand(
    stream === `${record}:${id}`,
    NOT_ITS_LOG.get(record) ?? t("the log is not that of this record"),
  );
  let previous = new Uint8Array(32);
  for (const [index, { hash, ...body }] of entries.entries()) {
    previous = entryHash(key, previous, body);
    const holds = body.version === index + 1 && hex(previous) === hash;
    demand(holds, t("version {version} does not match its hash", { version: index + 1 }));
  }
}

/**
 * A table's seats after these entries. It holds the log to
 * the order of a fair deal: seats and pledges, then the lock, then reveals, then the cards.
 * @param {Records.Entry[]} entries
 */
export function dealAfter(entries) {
  const { setup } = entries[0].events[0];
  const seats = setup.places.map(newSeat);
  /** @type {Deal} */
  const deal = { setup, seats, isLocked: false, dealtIn: null };
  for (const entry of entries) {
    for (const event of entry.events) {
      const fault = apply(deal, event, entry);
      if (fault)
        throw new Unsound(t("in version {version}, {fault}", { version: entry.version, fault }));
    }
  }
  return deal;
}

/**
 * What a receipt for that version must say, but for `awaiting`.
 * @param {Records.Log} record
 * @param {number} version
 * @returns {Omit<Records.Claims, "awaiting">}
 */
export function claimsAt({ id, entries }, version) {
  const { setup, seats } = dealAfter(entries.slice(0, version));
  return {
    table: id,
    version,
    receipt: entries[version - 1]?.hash,
    commitment: entries[0].opening.commitment,
    setup: hex(sha256(canonical(setup))),
    game: setup.game,
    options: setup.options,
    seats: seats.map(({ player, bot, entropy }) => ({ player, bot, entropy })),
    pledges: seats.map((seat) => seat.pledge),
  };
}

/**
 * @param {Partial<Records.Seat>} given
 * @returns {Records.Seat}
 */
function newSeat({ player = null, bot = null, entropy = "", pledge = null }) {
  return { player, bot, entropy, pledge, revealed: null };
}

/**
 * Lists of bytes and halves of characters can match one pledge, and each give another deal.
 * @param {unknown} value
 */
const isText = (value) => typeof value === "string" && !/\p{Surrogate}/u.test(value);

/**
 * Returns what is wrong with the event, if anything.
 * @param {Deal} deal
 * @param {Records.Event} event
 * @param {Records.Entry} entry
 */
function apply(deal, event, entry) {
  const seat = deal.seats[event.seat];
  /** @param {Records.Seat} changed */
  const change = (changed) => {
    if (deal.isLocked || deal.dealtIn) return t("a seat changes after the seats were fixed");
    deal.seats[event.seat] = changed;
  };
  switch (event.type) {
    case "player_seated":
    case "bot_seated":
      return change(newSeat(event));
    case "player_left":
      return change(newSeat({}));
    case "entropy_pledged":
      return change({ ...seat, pledge: event.pledge });
    case "seats_locked":
      deal.isLocked = true;
      return deal.seats.some((one) => !one.player && !one.bot) && t("an open seat is locked");
    case "entropy_revealed":
      if (!deal.isLocked || deal.dealtIn) return t("entropy is revealed at the wrong time");
      if (seat.bot) return t("a house bot reveals entropy");
      if (!isText(event.entropy)) return t("a reveal is not text");
      seat.revealed = event.entropy;
      return pledgeOf(event.entropy) !== seat.pledge && t("a reveal does not match its pledge");
    case "game_started":
      if (deal.dealtIn) return t("the cards are dealt again");
      deal.dealtIn = entry;
  }
}
