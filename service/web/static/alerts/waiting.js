// What waits for a player, in words: worked out from their tables, the most urgent first.

import { titleOf } from "../api/games.js";
import { get } from "../api/request.js";
import { t } from "../ui/language.js";
import { letPass } from "../ui/notices.js";

/**
 * @typedef {object} Alert
 * @property {"table" | "begun" | "turn" | "offer" | "round"} kind
 * @property {string} key The same for as long as it is the same news.
 * @property {string} words
 * @property {string} path Where it is answered.
 * @property {string[]} toldAt The pages that say it themselves.
 * @property {Api.TableSummary} [table]
 */
/**
 * What only a notice tells.
 * @typedef {object} News
 * @property {Set<string>} begun Tables that have started out of the player's sight.
 * @property {Map<string, Api.RoundStartedMessage>} rounds By tournament.
 */

// Each costs requests, and the next ones come up as these are answered.
const MOST_OFFERS = 10;

/** @type {Map<string, Promise<Alert | undefined>>} */
const offers = new Map();

/**
 * @param {string} player
 * @param {Api.TableSummary[]} tables Those that are open or in play.
 * @param {News} news
 * @returns {Promise<Alert[]>}
 */
export async function alertsOf(player, tables, { begun, rounds }) {
  const playing = tables
    .filter(({ status, you }) => status === "playing" && you !== null)
    .filter(({ seats, you }) => seats[you ?? 0].presence !== "resigned")
    .sort((one, other) => dueAt(one) - dueAt(other));
  const kept = tables.filter(
    ({ status, seats }) =>
      status === "open" && seats.some((seat) => seat.reserved_for === player && !seat.name),
  );
  // An online round is told by its table. One that is played in person has none here.
  for (const { tournament } of tables) rounds.delete(tournament ?? "");
  return [
    ...playing.filter(({ tournament }) => tournament).map(tournamentTable),
    ...playing.filter(({ id, tournament }) => begun.has(id) && !tournament).map(begunGame),
    ...playing.filter(isMyTurn).map(turn),
    ...[...rounds.values()].map(round),
    ...(await Promise.all(kept.slice(0, MOST_OFFERS).map(offer))).flatMap((one) => one ?? []),
  ];
}

/** @param {Api.TableSummary} table */
const dueAt = ({ deadline }) => (deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER);

/** @param {Api.TableSummary} table */
const isMyTurn = ({ you, waiting_for, seats }) =>
  you !== null && waiting_for.includes(you) && seats[you].presence !== "away";

/**
 * @param {Alert["kind"]} kind
 * @param {Api.TableSummary} table
 * @param {string} words
 * @param {string[]} alsoToldAt
 * @returns {Alert}
 */
function about(kind, table, words, ...alsoToldAt) {
  const path = `/tables/${table.id}`;
  const key = `${kind} ${table.id} ${kind === "turn" ? table.version : ""}`;
  return { kind, key, words, path, toldAt: [path, ...alsoToldAt], table };
}

/** @param {Api.TableSummary} table */
const tournamentPage = ({ tournament }) => (tournament ? [`/tournaments/${tournament}`] : []);

/** @param {Api.TableSummary} table */
const tournamentTable = (table) =>
  about("table", table, t("Your game is on."), ...tournamentPage(table));

/** @param {Api.TableSummary} table */
const begunGame = (table) =>
  about("begun", table, t("Your game of {game} has begun.", { game: titleOf(table.game) }));

/** @param {Api.TableSummary} table */
function turn(table) {
  const words = t("Your turn in {game}.", { game: titleOf(table.game) });
  return about("turn", table, words, "/", ...tournamentPage(table));
}

/**
 * @param {Api.RoundStartedMessage} notice
 * @returns {Alert}
 */
function round({ tournament, round, table }) {
  const path = `/tournaments/${tournament}`;
  const words = table
    ? t("Round {round} has begun. Find your table.", { round })
    : t("Round {round} has begun, and you have a bye.", { round });
  return {
    kind: "round",
    key: [tournament, round, table].join(),
    words,
    path,
    toldAt: [path],
  };
}

/** @param {Api.TableSummary} table */
function offer(table) {
  const asking =
    offers.get(table.id) ??
    describeOffer(table).catch((error) => {
      offers.delete(table.id);
      return letPass(error);
    });
  offers.set(table.id, asking);
  return asking;
}

/**
 * Only a table's first event says that it is a rematch, and its creator may have no seat.
 * @param {Api.TableSummary} table
 */
async function describeOffer(table) {
  const [first] = (await get(`/v1/tables/${table.id}/events`, { limit: 1 })).items;
  const old = first.events.find((event) => event.type === "table_opened")?.setup.rematch_of;
  const { name } = await get(`/v1/players/${table.creator}`);
  const parts = { name, game: titleOf(table.game) };
  return old
    ? about("offer", table, t("{name} would like a rematch of {game}.", parts), `/tables/${old}`)
    : about("offer", table, t("{name} invites you to a game of {game}.", parts));
}
