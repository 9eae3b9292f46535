// QR codes for links. The service works out the modules, and they are drawn here.

import { post } from "../api/request.js";
import { h } from "./dom.js";
import { letPass } from "./notices.js";

const A_REQUEST = 20;
const LONGEST_LINK = 200;
const MARGIN = 4;

/** @type {Map<string, {size: number, d: string}>} */
const known = new Map();

/**
 * Fetches the codes that are not yet known, and calls `onSome` after each batch.
 * @param {string[]} links
 * @param {{signal?: AbortSignal, onSome?: () => void}} terms
 */
export async function loadQrCodes(links, { signal, onSome = () => {} } = {}) {
  const wanted = links.filter((link) => !known.has(link) && link.length <= LONGEST_LINK);
  try {
    for (let from = 0; from < wanted.length && !signal?.aborted; from += A_REQUEST) {
      const texts = wanted.slice(from, from + A_REQUEST);
      const { items } = await post("/v1/qr-codes", { texts });
      for (const [index, rows] of items.entries()) known.set(texts[index], shapeOf(rows));
      onSome();
    }
  } catch (error) {
    // Each code stands beside a link or a typed code, so a page is still of use without it.
    letPass(error);
  }
}

/**
 * Nothing, unless the link's code has been loaded.
 * @param {string} link
 * @param {string} label
 */
export function qrCode(link, label) {
  const shape = known.get(link);
  if (!shape) return null;
  const { size, d } = shape;
  const viewBox = [-MARGIN, -MARGIN, size + 2 * MARGIN, size + 2 * MARGIN].join(" ");
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d }));
}

/** @param {string[]} rows */
function shapeOf(rows) {
  /** @type {(y: number) => (run: RegExpExecArray) => string} */
  const bar = (y) => (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`;
  const bars = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(bar(y)));
  return { size: rows.length, d: bars.join("") };
}
