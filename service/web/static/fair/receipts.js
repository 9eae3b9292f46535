// Keep what the service shows and signs during a game, to hold its record to at the end.

import { get, Problem } from "../api/request.js";
import { me } from "../api/session.js";
import { checkSignature, claimsOf, keyIdOf } from "../records/signatures.js";
import { t } from "../ui/language.js";
import { present } from "../ui/present.js";
import { entropies, games } from "./storage.js";

/**
 * All that is kept of a table, as records/own-game.js takes it.
 * @param {string} id
 * @returns {Records.Kept | undefined}
 */
export function keptOf(id) {
  const game = games.get(id);
  const secret = game?.pledge ? entropies.get(game.pledge) : undefined;
  if (!game || !secret?.receipt) return game;
  const { entropy, receipt } = secret;
  const keys = distinct([...(secret.keys ?? []), ...game.keys]);
  return { ...game, reveal: { entropy, receipt }, keys, receipts: [receipt, ...game.receipts] };
}

/**
 * Notes a table whose seats are full: the player's seat, its hash, and these entries' hashes.
 * @param {Api.TableView} table
 * @param {Api.EntryView[]} [entries]
 */
export function keepShown(table, entries = []) {
  const game = games.get(table.id) ?? newGame(table);
  if (table.you !== game.seat) game.moved = true;
  for (const { receipt, version } of [table, ...entries]) game.hashes[receipt] = version;
  const dealt = entries.find(({ events }) => events.some(({ type }) => type === "game_started"));
  if (dealt && game.shown.length === 0) game.shown.push(dealt);
  return games.set(table.id, game);
}

/**
 * The service's signed word on a table, and the key that signed it.
 * @param {Api.TableView} table
 */
export async function fetchReceipt({ id }) {
  const [{ jws }, { keys }] = await Promise.all([get(`/v1/tables/${id}/receipt`), get("/v1/keys")]);
  const claims = claimsOf(jws);
  if (claims.table !== id || !["valid", "unchecked"].includes(await checkSignature(jws, keys))) {
    throw new Problem({ title: t("Warning: the service's receipt for your table is not valid.") });
  }
  return { jws, claims, keys: keys.filter(({ kid }) => kid === keyIdOf(jws)) };
}

/** @param {Api.TableView} table */
export async function keepReceipt(table) {
  const { jws, keys } = await fetchReceipt(table);
  const game = keepShown(table);
  const receipts = [...new Set([...game.receipts, jws])];
  games.set(table.id, { ...game, receipts, keys: distinct([...game.keys, ...keys]) });
}

/** @param {Api.PublicKey[]} keys */
const distinct = (keys) => [...new Map(keys.map((key) => [key.x, key])).values()];

/**
 * @param {Api.TableView} table
 * @returns {import("./storage.js").Game}
 */
function newGame({ id, you, deal, tournament }) {
  const seat = present(you);
  return {
    player: present(me()).id,
    seat,
    pledge: deal.pledges[seat],
    // In a tournament, an operator can stop this browser from pledging by showing a pledge of its own.
    pledgedHere: Boolean(tournament) || entropies.all().some(({ table }) => table === id),
    receipts: [],
    keys: [],
    hashes: {},
    shown: [],
  };
}
