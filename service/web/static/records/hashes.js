// SHA-256, HMAC and canonical JSON. Browsers offer no WebCrypto on plain HTTP, so this needs none.

const BLOCK = 64;
const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) =>
  all.every((divisor) => divisor >= n || n % divisor),
);
// FIPS 180-4 takes its constants from the fractional parts of roots of the first primes.
const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUNDS = PRIMES.map((prime) => rootBits(prime, 3n));

const encoder = new TextEncoder();
/** @type {(word: number, by: number) => number} */
const rotated = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Uint8Array} bytes */
export const hex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
/** @param {string} text */
export const unhex = (text) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/**
 * RFC 8785, for what logs hold.
 * @param {unknown} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  // JSON.parse reads 1e999 as Infinity, which would be written, and so hashed, as null.
  if (value === Infinity || value === -Infinity) throw new RangeError("a number is too large");
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`).join(",")}}`;
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => canonical(one) === canonical(other);

/**
 * Each part is bytes, or text that stands for its UTF-8.
 * @param {...(Uint8Array | string)} parts
 */
export function sha256(...parts) {
  const [state, words, message] = [Int32Array.from(START), new Int32Array(BLOCK), padded(parts)];
  for (let offset = 0; offset < message.byteLength; offset += BLOCK) {
    for (let n = 0; n < 16; n++) words[n] = message.getInt32(offset + 4 * n);
    compress(state, words);
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [n, word] of state.entries()) digest.setInt32(4 * n, word);
  return new Uint8Array(digest.buffer);
}

/**
 * For a key of at most 64 bytes.
 * @param {Uint8Array} key
 * @param {...(Uint8Array | string)} parts
 */
export function hmac(key, ...parts) {
  /** @param {number} mask */
  const pad = (mask) => Uint8Array.from({ length: BLOCK }, (_, n) => (key[n] ?? 0) ^ mask);
  return sha256(pad(0x5c), sha256(pad(0x36), ...parts));
}

/** @param {(Uint8Array | string)[]} parts */
function padded(parts) {
  const pieces = parts.map((part) => (typeof part === "string" ? encoder.encode(part) : part));
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const bytes = new Uint8Array(Math.ceil((length + 9) / BLOCK) * BLOCK);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  bytes[length] = 0x80;
  const view = new DataView(bytes.buffer);
  view.setBigUint64(bytes.length - 8, BigInt(length) * 8n);
  return view;
}

/**
 * @param {Int32Array} state
 * @param {Int32Array} words
 */
function compress(state, words) {
  for (let n = 16; n < BLOCK; n++) {
    const [early, late] = [words[n - 15], words[n - 2]];
    const low = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
    const high = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
    words[n] = words[n - 16] + low + words[n - 7] + high;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let n = 0; n < BLOCK; n++) {
    const choice = (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + ((e & f) ^ (~e & g));
    const first = h + choice + ROUNDS[n] + words[n];
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + majority;
    [h, g, f, e, d, c, b, a] = [g, f, e, (d + first) | 0, c, b, a, (first + second) | 0];
  }
  for (const [n, word] of [a, b, c, d, e, f, g, h].entries()) state[n] += word;
}

/**
 * The first 32 bits after the point, in whole numbers, since Math.cbrt differs among browsers.
 * @param {number} number
 * @param {bigint} degree
 */
function rootBits(number, degree) {
  const scaled = BigInt(number) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asIntN(32, root));
}
