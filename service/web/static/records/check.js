// Check a record as far as that needs no rules, and say in plain words what held.

import { t } from "../ui/language.js";
import { isSame, unhex } from "./hashes.js";
import { checkChain, dealAfter, demand, Unsound } from "./log.js";
import { ownEntropy, ownReceipts } from "./own-game.js";
import { dealKey, FIRST_SHUFFLES, wordsOf } from "./shuffle.js";
import { checkSignature, claimsOf, keyIdOf } from "./signatures.js";

const FAILURES = {
  chain: t("The log was changed"),
  signature: t("The signature does not hold"),
  shuffle: t("The deal was not made by the rules"),
  receipts: t("This is not the game that you played"),
  entropy: t("The deal could have been picked against you"),
  tables: t("A game does not belong here"),
};

/**
 * `keys` are the service's public keys. `keptFor(id)` gives what was kept while that table was
 * played.
 * @param {Records.Log} record
 * @param {{keys: Api.PublicKey[], keptFor?: (id: string) => Records.Kept | undefined}} known
 * @returns {Promise<Records.Finding[]>}
 */
export async function checkRecord(record, { keys, keptFor = () => undefined }) {
  /** @type {Records.Finding[]} */
  const findings = [];
  /**
   * @param {keyof typeof FAILURES} topic
   * @param {() => Records.Verdict[] | Promise<Records.Verdict[]>} work
   */
  async function check(topic, work) {
    try {
      const found = await work();
      findings.push(...found.map(([state, text]) => ({ topic, state, text })));
      return true;
    } catch (error) {
      // Whoever forges a file chooses its shape, so reading it may fail in any way.
      const fault =
        error instanceof Unsound ? error.message : t("a part of the record is malformed");
      findings.push({ topic, state: "failed", text: `${FAILURES[topic]}: ${fault}.`, fault });
      return false;
    }
  }

  if (!(await check("chain", () => chain(record)))) return findings;
  const kept = record.record === "table" ? keptFor(record.id) : undefined;
  await check("signature", () =>
    signature(record, [...keys, ...(kept?.keys ?? [])], Boolean(kept)),
  );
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
  return findings;
}

/**
 * @param {Records.Log} record
 * @returns {Records.Verdict[]}
 */
function chain(record) {
  checkChain(record);
  return [["held", t("The log's chain is unbroken, from its seed to its last entry.")]];
}

/**
 * The service signs every record, so one that was played here has no excuse.
 * @param {Records.Log} record
 * @param {Api.PublicKey[]} keys
 * @param {boolean} isOwn
 * @returns {Promise<Records.Verdict[]>}
 */
async function signature({ record, id, entries, signature: jws }, keys, isOwn) {
  demand(jws || !isOwn, t("the record has none"));
  if (!jws) return [["unchecked", t("The record is not signed, so anyone could have written it.")]];
  const [{ commitment }, { version, hash }] = [entries[0].opening, entries[entries.length - 1]];
  const claims = { record, [record]: id, version, receipt: hash, commitment };
  demand(isSame(claimsOf(jws), claims), t("it is for another log"));
  const [verdict, key] = [await checkSignature(jws, keys), String(keyIdOf(jws)).slice(0, 43)];
  demand(verdict !== "invalid", t("it was not made by the key that it names"));
  if (verdict === "valid") return [["held", t("The record is signed by the key {key}.", { key })]];
  if (verdict === "unchecked") {
    return [
      [
        "unchecked",
        t(
          "The signature is unchecked: a browser checks one only over HTTPS, and an old browser not at all.",
        ),
      ],
    ];
  }
  demand(!isOwn, t("its key is not one of this service's"));
  return [
    ["unchecked", t("The signature is unchecked: its key, {key}, is not known here.", { key })],
  ];
}

/**
 * @param {Records.Log} record
 * @returns {Records.Verdict[]}
 */
function firstShuffle({ seed, entries }) {
  const { setup, seats, dealtIn } = dealAfter(entries);
  if (!dealtIn) return [["unchecked", t("No cards were dealt.")]];
  const expected = FIRST_SHUFFLES.get(setup.game);
  if (!expected)
    return [["unchecked", t("The first shuffle is unchecked: this game is not known.")]];
  const entropies = seats.map((seat) => seat.revealed ?? seat.entropy);
  const [type, order] = expected(wordsOf(dealKey(unhex(seed), entropies), 0), setup);
  const shuffles = dealtIn.events.filter((event) => event.type === type);
  demand(isSame(shuffles[0]?.order, order), t("the first shuffle does not follow from the seed"));
  return [["held", t("The first shuffle follows from the seed and the players' parts.")]];
}

/**
 * What the log itself says. Only a seat's own browser knows that a pledge was its own.
 * @param {Records.Log} record
 * @param {Records.Kept} [kept]
 */
function pledges({ entries }, kept) {
  const { seats, isLocked, dealtIn } = dealAfter(entries);
  const isScored = entries.some(({ events }) => events.some(({ type }) => type === "game_scored"));
  const abandoned = t("The table closed with no result after the operator could learn its deal.");
  /** @type {Records.Verdict[]} */
  const verdicts = seats.flatMap((seat, number) =>
    seat.bot || !dealtIn || number === kept?.seat ? [] : [pledgeOfSeat(seat, number + 1)],
  );
  if (isLocked && !isScored) verdicts.push(["warning", abandoned]);
  return verdicts;
}

/**
 * @param {Records.Seat} seat
 * @param {number} number
 * @returns {Records.Verdict}
 */
function pledgeOfSeat({ pledge, revealed }, number) {
  if (revealed !== null)
    return ["held", t("Seat {number} pledged a part of the shuffle, and it was used.", { number })];
  if (!pledge)
    return ["unchecked", t("Seat {number} made no pledge, so it was not protected.", { number })];
  return [
    "warning",
    t(
      "Seat {number} pledged a part of the shuffle that was not used, so the operator could choose among a few deals.",
      { number },
    ),
  ];
}

/**
 * A tournament's log has the last hash of each of its games.
 * @param {Records.Log} record
 * @returns {Records.Verdict[]}
 */
function gamesBelong({ entries, tables = [], tournaments = [] }) {
  demand(
    tournaments.every(({ record }) => record === "tournament") &&
      tables.every(({ record }) => record === "table"),
    t("it is another kind of record"),
  );
  const outcomes = entries.flatMap(({ events }) => events.flatMap(({ outcome }) => outcome ?? []));
  const hashes = new Map(outcomes.map(({ table, hash }) => [table, hash]));
  for (const { id, entries } of tables) {
    demand(
      hashes.get(id) === entries[entries.length - 1].hash,
      t("its last hash is not in the tournament's log"),
    );
  }
  return [
    ["unchecked", t("Pairings and standings are unchecked, and so is whether a game is missing.")],
  ];
}
