// Calls to the API. Each is sent again until it is answered, in a way that cannot act twice.

import { language, t } from "../ui/language.js";
import { backoff, noteOnline, pause } from "./connection.js";
import { noteServerTime } from "./server-time.js";
import { forget, me } from "./session.js";

const TIMEOUT_MS = 20_000;
const PATIENCE_MS = 120_000;
const TRY_AGAIN = [502, 503, 504];
const MAX_PAGE = 200;

/** A refusal. `code` is stable, and `message` is for people. */
export class Problem extends Error {
  /** @param {Partial<Api.Problem> & {cause?: string}} problem */
  constructor({ status, code, detail, title, cause }) {
    super(detail || title);
    this.status = status;
    this.code = code;
    this.doubt = cause;
  }
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {Api.More & {query?: Query, body?: unknown}} Parts */

// Each of these takes its types from the route that its path names. See types/requests.d.ts.
export const get = /** @type {Api.Read} */ (read);
export const getAll = /** @type {Api.ReadAll} */ (readAll);
export const post = writer("post", "");
export const put = writer("put", "");
export const change = writer("patch", "");
export const remove = writer("delete", "");

/**
 * A function that calls the routes under `base`. It waits for `after`, which is given each reply.
 * @template {Api.Method} Method
 * @template {string} Base
 * @param {Method} method
 * @param {Base} base
 * @param {(reply: never) => unknown} [after]
 */
export function writer(method, base, after) {
  /** @type {(path: string, body?: unknown, more?: Parts) => Promise<unknown>} */
  const write = async (path, body = method === "delete" ? undefined : {}, more = {}) => {
    const reply = await json(method.toUpperCase(), base + path, { body, ...more });
    await after?.(/** @type {never} */ (reply));
    return reply;
  };
  return /** @type {Api.Write<Method, Base>} */ (write);
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {Api.More} [more]
 */
function read(path, query, more) {
  return json("GET", path, { query, ...more });
}

/**
 * Every item of a list, page by page.
 * @param {string} path
 * @param {Query} [query]
 * @returns {Promise<unknown[]>}
 */
async function readAll(path, query) {
  const page = await read(path, { ...query, limit: MAX_PAGE });
  const rest = page.next ? await readAll(path, { ...query, cursor: page.next }) : [];
  return [...page.items, ...rest];
}

/**
 * The reply to one call, as {status, body}. A Blob is sent as it is, and anything else as JSON.
 * @param {string} method
 * @param {string} path
 * @param {Parts} [parts]
 */
export async function send(method, path, { query, body, token = me()?.token, key } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = {
    "Accept-Language": language,
    // untranslated: a header
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(isJson && { "Content-Type": "application/json" }),
    // One key for all the tries: if a reply was lost, the service repeats it and makes nothing new.
    ...(method === "POST" && { "Idempotency-Key": key ?? randomText() }),
  };
  /** @type {RequestInit} */
  const init = {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    cache: "no-cache",
  };
  const reply = await untilAnswered(withQuery(path, query), init);
  if (reply.status < 400) return reply;
  if (reply.status === 401 && token) forget(token);
  throw await problemOf(reply);
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value == null ? [] : [[name, `${value}`]],
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** 128 random bits. crypto.randomUUID is missing on plain HTTP, as at a club's own network. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Parts} parts
 */
async function json(method, path, parts) {
  const { status, body } = await send(method, path, parts);
  return status === 204 ? null : JSON.parse(await body.text());
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function untilAnswered(url, init) {
  const giveUp = Date.now() + PATIENCE_MS;
  for (let failures = 0; Date.now() < giveUp; failures++) {
    const reply = await once(url, init).catch(() => null);
    const answered = reply !== null && !TRY_AGAIN.includes(reply.status);
    noteOnline(answered);
    if (answered) return reply;
    await pause(Math.max(backoff(failures), reply?.retryAfterMs ?? 0));
  }
  throw new Problem({
    code: "offline",
    title: t("The service cannot be reached. Try again soon."),
  });
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function once(url, init) {
  const reply = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  noteServerTime(reply.headers.get("X-Server-Time"));
  const retryAfterMs = 1000 * Number(reply.headers.get("Retry-After")) || 0;
  // The body is read here, so that a reply cut off half way counts as no reply.
  return { status: reply.status, body: await reply.blob(), retryAfterMs };
}

/** @param {{status: number, body: Blob}} reply */
async function problemOf({ status, body }) {
  if (body.type.includes("problem+json")) return new Problem(JSON.parse(await body.text()));
  return new Problem({
    status,
    title: t("Something on the way to the service answered {status}.", { status }),
  });
}
