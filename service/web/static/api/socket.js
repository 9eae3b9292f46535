// The page's one WebSocket, which all that it follows share, and its moves too.

import { language } from "../ui/language.js";
import { noteOnline, pause } from "./connection.js";
import { withQuery } from "./request.js";
import { me, session } from "./session.js";
import { newTicket } from "./tickets.js";

const ANSWER_MS = 5000;
// A browser hides the server's pings, so a dead connection looks like a quiet one. Ask.
const PING_MS = 20_000;

/**
 * @typedef {{table?: string, tournament?: string, me?: true}} Target One thing to follow.
 * @typedef {{after?: string | number}} Place The last version or id that has been seen.
 * @typedef {Api.SocketOk | Api.SocketError} Answer
 */

/**
 * @typedef {object} Terms
 * @property {import("./request.js").Query} [query]
 * @property {AbortSignal} signal
 * @property {(message: unknown) => void} onMessage
 * @property {() => void} onOpen
 */

/**
 * @typedef {object} Follower
 * @property {string} key
 * @property {Place} place
 * @property {unknown} [ref] That of the follow which it shares, once the server has taken it.
 * @property {Terms["onMessage"]} onMessage
 * @property {(failed: boolean) => void} end
 */

/** @type {Promise<Socket | undefined> | undefined} */
let opening;
/** @type {Socket | undefined} */
let open;

addEventListener("offline", () => open?.close());
session.addEventListener("change", () => open?.token !== me()?.token && open?.close());

/** The socket if it is open now. */
export const openSocket = () => open;

/** Resolves to the socket, or to undefined if it cannot be opened. */
export function sharedSocket() {
  if (open) return open;
  opening ??= connect().finally(() => {
    opening = undefined;
  });
  return opening;
}

/** @returns {Promise<Socket | undefined>} */
async function connect() {
  // The player may change while the ticket is on its way.
  const token = me()?.token;
  const ticket = await newTicket();
  const url = new URL(withQuery("/v1/socket", { ticket, lang: language }), location.href);
  const socket = new Socket(new WebSocket(url.href.replace(/^http/, "ws")), token);
  if (!(await socket.opened)) return;
  if (socket.token !== me()?.token) {
    socket.close();
    return connect();
  }
  noteOnline(true);
  open = socket;
  return socket;
}

class Socket {
  #link;
  #refs = 0;
  /** @type {Map<unknown, (answer?: Answer) => void>} */
  #answers = new Map();
  /** @type {Set<Follower>} */
  #followers = new Set();
  #closing = new AbortController();

  /**
   * @param {WebSocket} link
   * @param {string | undefined} token
   */
  constructor(link, token) {
    this.#link = link;
    this.token = token;
    link.onclose = () => this.close();
    link.onmessage = ({ data }) => this.#take(JSON.parse(data));
    /** @type {Promise<boolean>} */
    this.opened = new Promise((resolve) => {
      const timer = setTimeout(() => this.close(), ANSWER_MS);
      this.#closing.signal.addEventListener("abort", () => resolve(false));
      link.onopen = () => {
        clearTimeout(timer);
        resolve(true);
        this.#keepPinging();
      };
    });
  }

  close() {
    if (open === this) open = undefined;
    this.#closing.abort();
    this.#link.onmessage = null;
    this.#link.close();
    for (const answer of this.#answers.values()) answer();
    for (const follower of this.#followers) follower.end(true);
  }

  /**
   * Resolves to the `ok` or the `error`, or to undefined if the socket closes first.
   * @param {Api.ClientMessage} message
   * @param {(answer: Answer) => void} [onAnswer]
   * @returns {Promise<Answer | undefined>}
   */
  ask(message, onAnswer) {
    if (this.#closing.signal.aborted) return Promise.resolve(undefined);
    const ref = ++this.#refs;
    this.#link.send(JSON.stringify({ ...message, ref }));
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.close(), ANSWER_MS);
      this.#answers.set(ref, (answer) => {
        clearTimeout(timer);
        this.#answers.delete(ref);
        if (answer) onAnswer?.(answer);
        resolve(answer);
      });
    });
  }

  /**
   * Follows `target`, such as {table: id}, from `place.after`, which it keeps up to date.
   * Resolves to true if that fails, and to false when `signal` aborts.
   * @param {Target} target
   * @param {Place} place
   * @param {Terms} terms
   * @returns {Promise<boolean>}
   */
  follow(target, place, { query, signal, onMessage, onOpen }) {
    if (this.#closing.signal.aborted) return Promise.resolve(true);
    return new Promise((resolve) => {
      const key = JSON.stringify(target);
      const stop = () => follower.end(false);
      /** @param {boolean} failed */
      const end = (failed) => {
        signal.removeEventListener("abort", stop);
        this.#followers.delete(follower);
        if (!failed && !this.#following(key).length) this.ask({ op: "unfollow", ...target });
        resolve(failed);
      };
      /** @type {Follower} */
      const follower = { key, place, onMessage, end };
      signal.addEventListener("abort", stop);
      this.#followers.add(follower);

      // The server keeps one follow of each thing, so it starts where the furthest behind is.
      const sharing = this.#following(key);
      const places = sharing.map((one) => one.place.after);
      const after = target.tournament ? undefined : places.sort(compareIds)[0];
      const request = /** @type {Api.ClientMessage} */ ({
        op: "follow",
        ...target,
        ...query,
        after,
      });
      this.ask(request, (answer) => {
        if (answer.op === "error") return follower.end(true);
        for (const one of sharing) one.ref = answer.ref;
        place.after ??= answer.after;
        // After a restore of an earlier log, the server starts again from its newest version.
        const { version } = answer;
        if (target.table && version && version < Number(place.after)) place.after = version - 1;
        onOpen();
      });
    });
  }

  /** @param {string} key */
  #following(key) {
    return [...this.#followers].filter((follower) => follower.key === key);
  }

  /** @param {Api.ServerMessage} message */
  #take(message) {
    if (message.op === "update") {
      const { op, id, ...update } = message;
      this.#tell({ table: id }, update.version, update);
    } else if (message.op === "tournament") {
      this.#tell({ tournament: message.id }, undefined, message.tournament);
    } else if (message.op === "notice") this.#tell({ me: true }, message.id, message.notice);
    else if (this.#answers.has(message.ref)) this.#answers.get(message.ref)?.(message);
    else for (const one of this.#followers) if (one.ref === message.ref) one.end(true);
  }

  /**
   * @param {Target} target
   * @param {Place["after"]} id
   * @param {unknown} message
   */
  #tell(target, id, message) {
    for (const { ref, place, onMessage } of this.#following(JSON.stringify(target))) {
      // Until its own `ok`, what comes is an earlier follow's.
      if (!ref || (id && place.after && compareIds(id, place.after) <= 0)) continue;
      place.after = id;
      onMessage(message);
    }
  }

  async #keepPinging() {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      await pause(PING_MS, signal);
      await this.ask({ op: "ping" });
    }
  }
}

/**
 * A table's versions, or notices' ids such as "1700000000000-2".
 * @param {Place["after"]} one
 * @param {Place["after"]} other
 */
function compareIds(one, other) {
  return String(one).localeCompare(String(other), "en", { numeric: true });
}
