// Check a record as far as that needs no rules, and say in plain words what held.
//
// A finding is {topic, state, text, fault?}. Its state is "held", "unchecked", "warning" or "failed".

import { isSame, unhex } from "./hashes.js";
import { checkChain, dealAfter, demand, Unsound } from "./log.js";
import { ownEntropy, ownReceipts } from "./own-game.js";
import { dealKey, FIRST_SHUFFLES, wordsOf } from "./shuffle.js";
import { checkSignature, claimsOf, keyIdOf } from "./signatures.js";

const FAILURES = {
  chain: "The log was changed",
  signature: "The signature does not hold",
  shuffle: "The deal was not made by the rules",
  receipts: "This is not the game that you played",
  entropy: "The deal could have been picked against you",
  tables: "A game does not belong here",
};

/**
 * `keys` are the service's public keys. `keptFor(id)` gives what was kept while that table was
 * played, as own-game.js describes it. A finding about a tournament's game has its `table`.
 */
export async function checkRecord(record, { keys, keptFor = () => undefined }) {
  const findings = [];
  async function check(topic, work) {
    try {
      const found = [await work()].flat().filter(Boolean);
      findings.push(...found.map(([state, text]) => ({ topic, state, text })));
      return true;
    } catch (error) {
      // Whoever forges a file chooses its shape, so reading it may fail in any way.
      const fault = error instanceof Unsound ? error.message : "a part of the record is malformed";
      findings.push({ topic, state: "failed", text: `${FAILURES[topic]}: ${fault}.`, fault });
      return false;
    }
  }

  if (!(await check("chain", () => chain(record)))) return findings;
  const kept = record.record === "table" ? keptFor(record.id) : undefined;
  await check("signature", () => signature(record, [...keys, ...(kept?.keys ?? [])], kept));
  if (record.record === "table") {
    const isDealSound = await check("shuffle", () => firstShuffle(record));
    const isAsPlayed = !kept || (await check("receipts", () => ownReceipts(record, kept)));
    // What a rewritten log says of its pledges is worth nothing.
    if (!isDealSound || !isAsPlayed) return findings;
    if (kept) await check("entropy", () => ownEntropy(record, kept));
    await check("entropy", () => pledges(record, kept));
  } else if (await check("tables", () => gamesBelong(record))) {
    for (const game of record.tables ?? []) {
      const found = await checkRecord(game, { keys, keptFor });
      findings.push(...found.map((finding) => ({ table: game.id, ...finding })));
    }
    for (const tournament of record.tournaments ?? []) {
      findings.push(...(await checkRecord(tournament, { keys, keptFor })));
    }
  }
  for (const tournament of Array.isArray(record.tournaments) ? record.tournaments : []) {
    findings.push(...(await checkRecord(tournament, { keys, keptFor })));
  }
  return findings;
}

function chain(record) {
  checkChain(record);
  return [["held", "The log's chain is unbroken, from its seed to its last entry."]];
}

/** The service signs every record, so one that was played here has no excuse. */
async function signature({ record, id, entries, signature: jws }, keys, isOwn) {
  demand(jws || !isOwn, "the record has none");
  if (!jws) return [["unchecked", "The record is not signed, so anyone could have written it."]];
  const [{ commitment }, { version, hash }] = [entries[0].opening, entries.at(-1)];
  const claims = { record, [record]: id, version, receipt: hash, commitment };
  demand(isSame(claimsOf(jws), claims), "it is for another log");
  const [verdict, key] = [await checkSignature(jws, keys), String(keyIdOf(jws)).slice(0, 43)];
  demand(verdict !== "invalid", "it was not made by the key that it names");
  if (verdict === "valid") return [["held", `The record is signed by the key ${key}.`]];
  if (verdict === "unchecked") {
    const why = "a browser checks one only over HTTPS, and an old browser not at all";
    return [["unchecked", `The signature is unchecked: ${why}.`]];
  }
  demand(!isOwn, "its key is not one of this service's");
  return [["unchecked", `The signature is unchecked: its key, ${key}, is not known here.`]];
}

function firstShuffle({ seed, entries }) {
  const { setup, seats, dealtIn } = dealAfter(entries);
  if (!dealtIn) return [["unchecked", "No cards were dealt."]];
  const expected = FIRST_SHUFFLES.get(setup.game);
  if (!expected) return [["unchecked", "The first shuffle is unchecked: this game is not known."]];
  const entropies = seats.map((seat) => seat.revealed ?? seat.entropy);
  const [type, order] = expected(wordsOf(dealKey(unhex(seed), entropies), 0), setup);
  const shuffles = dealtIn.events.filter((event) => event.type === type);
  demand(isSame(shuffles[0]?.order, order), "the first shuffle does not follow from the seed");
  return [["held", "The first shuffle follows from the seed and the players' parts."]];
}

/** What the log itself says. Only a seat's own browser knows that a pledge was its own. */
function pledges({ entries }, kept) {
  const { seats, isLocked, dealtIn } = dealAfter(entries);
  const isScored = entries.some(({ events }) => events.some(({ type }) => type === "game_scored"));
  const abandoned = "The table closed with no result after the operator could learn its deal.";
  const ofSeat = ({ bot, pledge, revealed }, number) => {
    const seat = `Seat ${number + 1}`;
    if (bot || !dealtIn || number === kept?.seat) return null;
    if (revealed !== null)
      return ["held", `${seat} pledged a part of the shuffle, and it was used.`];
    if (!pledge) return ["unchecked", `${seat} made no pledge, so it was not protected.`];
    const gain = "so the operator could choose among a few deals";
    return ["warning", `${seat} pledged a part of the shuffle that was not used, ${gain}.`];
  };
  return [...seats.map(ofSeat), isLocked && !isScored && ["warning", abandoned]];
}

/** A tournament's log has the last hash of each of its games. */
function gamesBelong({ entries, tables = [], tournaments = [] }) {
  demand(
    tournaments.every(({ record }) => record === "tournament") &&
      tables.every(({ record }) => record === "table"),
    "it is another kind of record",
  );
  const outcomes = entries.flatMap(({ events }) => events.map(({ outcome }) => outcome));
  const hashes = new Map(outcomes.filter(Boolean).map(({ table, hash }) => [table, hash]));
  for (const { id, entries } of tables) {
    demand(hashes.get(id) === entries.at(-1).hash, "its last hash is not in the tournament's log");
  }
  return [
    ["unchecked", "Pairings and standings are unchecked, and so is whether a game is missing."],
  ];
}
