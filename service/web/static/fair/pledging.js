// Take every seat with a pledge, and reveal when its table is full, whichever page is open.

import { get, getAll, post } from "../api/request.js";
import { me, session } from "../api/session.js";
import { follow } from "../api/stream.js";
import { inPlainWords, letPass, toast } from "../ui/notices.js";
import { present } from "../ui/present.js";
import { oneAtATime } from "../ui/timers.js";
import { newPledge, revealIfAwaited } from "./revealing.js";
import { entropies, tournaments } from "./storage.js";

/** @typedef {"/v1/tables" | "/v1/matches" | `/v1/tables/${string}/${"seats" | "rematch"}`} SeatingPath */

const NEWS = ["reveal_wanted", "game_started", "game_over", "tournament_ended"];

/** @type {Set<string>} */
const pledging = new Set();
/** @type {AbortController | undefined} */
let listening;

export function startPledges() {
  session.addEventListener("change", resume);
  resume();
}

/**
 * Posts a request that gives the player a seat, and resolves to the table.
 * @template {SeatingPath} Path
 * @param {Path} path
 * @param {Api.Body<"post", Path>} [body]
 */
export async function postPledged(path, body) {
  // A table's stream may show the deal before the reply comes, so note the table now if it is known.
  const pledge = newPledge({ table: path.match(/tables\/(\w+)\/seats$/)?.[1] });
  const table = /** @type {Api.TableView} */ (
    await post(/** @type {SeatingPath} */ (path), { ...body, pledge })
  );
  entropies.set(pledge, { ...present(entropies.get(pledge)), table: table.id });
  await revealIfAwaited(table).catch(warn);
  if (table.status === "open" && !table.deal.until) listen();
  return table;
}

/**
 * An entrant's first pledge. Each later one goes beside a reveal.
 * @param {Api.TournamentView} tournament
 */
export function pledgeForTournament({ id, you, status, play }) {
  const isExpected = you && status !== "finished" && play !== "in_person";
  if (isExpected && !you.pledge && !tournaments.get(id)) pledgeAgain(id);
}

/**
 * For when a tournament's table was dealt with no reveal, and so with no next pledge.
 * @param {string} id
 */
export async function pledgeAgain(id) {
  const name = `${me()?.id}.${id}`;
  if (pledging.has(name)) return;
  pledging.add(name);
  try {
    await post(`/v1/tournaments/${id}/pledge`, { pledge: newPledge() });
    tournaments.set(id, {});
    pledging.delete(name);
    listen();
  } catch (error) {
    // It is not asked for again on this page, and the next table will say what that means.
    letPass(error);
  }
}

/** @param {unknown} error */
export const warn = (error) => toast(inPlainWords(error));

function resume() {
  stopListening();
  if (me() && entropies.all().some(({ receipt }) => !receipt)) look();
}

/** A stream may take one of the browser's few connections, so it is held only while needed. */
function listen() {
  if (listening) return;
  listening = new AbortController();
  /** @param {Api.Message} notice */
  const onMessage = ({ type }) => NEWS.includes(type) && look();
  follow("/v1/me/stream", { signal: listening.signal, onOpen: look, onMessage });
}

function stopListening() {
  listening?.abort();
  listening = undefined;
}

const look = oneAtATime(() => revealEverywhere().catch(letPass));

async function revealEverywhere() {
  if (!me()) return;
  const open = await getAll("/v1/me/tables", { status: "open" });
  const seated = open.filter(({ you }) => you !== null);
  for (const { id } of seated.filter(({ seats }) => seats.every(({ name }) => name))) {
    await revealIfAwaited(await get(`/v1/tables/${id}`)).catch(warn);
  }
  /** @param {Api.TournamentSummary} tournament */
  const isPledged = ({ id, status }) => status !== "finished" && tournaments.get(id);
  if (seated.length > 0 || (await get("/v1/me/tournaments")).items.some(isPledged)) listen();
  else stopListening();
}
