// Calls to the API. Each is sent again until it is answered, in a way that cannot act twice.

import { backoff, noteOnline, pause } from "./connection.js";
import { noteServerTime } from "./server-time.js";
import { forget, me } from "./session.js";

const TIMEOUT_MS = 20_000;
const PATIENCE_MS = 120_000;
const TRY_AGAIN = [502, 503, 504];
const MAX_PAGE = 200;

/** A refusal. `code` is stable, and `message` is for people. */
export class Problem extends Error {
  constructor({ status, code, detail, title }) {
    super(detail || title);
    Object.assign(this, { status, code });
  }
}

export const get = (path, query, more) => json("GET", path, { query, ...more });
export const post = (path, body = {}, more) => json("POST", path, { body, ...more });
export const put = (path, body = {}) => json("PUT", path, { body });
export const change = (path, body) => json("PATCH", path, { body });
export const remove = (path) => json("DELETE", path);

/** Every item of a list, page by page. */
export async function getAll(path, query) {
  const page = await get(path, { ...query, limit: MAX_PAGE });
  const rest = page.next ? await getAll(path, { ...query, cursor: page.next }) : [];
  return [...page.items, ...rest];
}

/** The reply to one call, as {status, body}. A Blob is sent as it is, and anything else as JSON. */
export async function send(method, path, { query, body, token = me()?.token, key } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(isJson && { "Content-Type": "application/json" }),
    // One key for all the tries: if a reply was lost, the service repeats it and makes nothing new.
    ...(method === "POST" && { "Idempotency-Key": key ?? randomText() }),
  };
  const init = { method, headers, body: isJson ? JSON.stringify(body) : body, cache: "no-cache" };
  const reply = await untilAnswered(withQuery(path, query), init);
  if (reply.status < 400) return reply;
  if (reply.status === 401) forget(token);
  throw await problemOf(reply);
}

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** 128 random bits. crypto.randomUUID is missing on plain HTTP, as at a club's own network. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function json(method, path, parts) {
  const { status, body } = await send(method, path, parts);
  return status === 204 ? null : JSON.parse(await body.text());
}

async function untilAnswered(url, init) {
  const giveUp = Date.now() + PATIENCE_MS;
  for (let failures = 0; Date.now() < giveUp; failures++) {
    const reply = await once(url, init).catch(() => null);
    const answered = reply !== null && !TRY_AGAIN.includes(reply.status);
    noteOnline(answered);
    if (answered) return reply;
    await pause(Math.max(backoff(failures), reply?.retryAfterMs ?? 0));
  }
  throw new Problem({ code: "offline", title: "The service cannot be reached. Try again soon." });
}

async function once(url, init) {
  const reply = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  noteServerTime(reply.headers.get("X-Server-Time"));
  const retryAfterMs = 1000 * Number(reply.headers.get("Retry-After")) || 0;
  // The body is read here, so that a reply cut off half way counts as no reply.
  return { status: reply.status, body: await reply.blob(), retryAfterMs };
}

async function problemOf({ status, body }) {
  if (body.type.includes("problem+json")) return new Problem(JSON.parse(await body.text()));
  return new Problem({ status, title: `Something on the way to the service answered ${status}.` });
}
