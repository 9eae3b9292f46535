// The page's language, and its texts in it. No module that imports this runs before they are here.

import { allTabs } from "../api/browser-storage.js";

const KEY = "sobremesa.language";
const PART = /\{(\w+)\}/;

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string>} texts
 * @property {Record<string, {forms: string[], rule: number}>} plurals
 * @property {number[][]} rules Each gives the form for the counts from 0 to 199.
 */
/** @typedef {Record<string, string | number | null | undefined>} Parts */

/** @type {Catalogue} */
const ENGLISH = { language: "en", direction: "ltr", texts: {}, plurals: {}, rules: [] };
// The checker of records also runs under Node, where there is no page.
const hasPage = "window" in globalThis;

const catalogue = hasPage
  ? await load(new URLSearchParams(location.search).get("lang") ?? allTabs.get(KEY))
  : ENGLISH;
const texts = new Map(Object.entries(catalogue.texts));
const plurals = new Map(Object.entries(catalogue.plurals));

/** The tag of the page's language, to send with each request. */
export const language = catalogue.language;

/** For `Intl`: the browser's own region of that language, if it names one. */
export const locale = hasPage ? regionOf(language) : language;

const numbers = new Intl.NumberFormat(locale, { useGrouping: false });

if (hasPage) Object.assign(document.documentElement, { lang: language, dir: catalogue.direction });

/**
 * A text in the page's language, with its `{named}` parts filled in.
 * @param {string} text
 * @param {Parts} [parts]
 */
export const t = (text, parts) => fill(texts.get(text) ?? text, parts).join("");

/**
 * For a text that has another meaning elsewhere.
 * @param {string} context
 * @param {string} text
 * @param {Parts} [parts]
 */
export const tc = (context, text, parts) =>
  fill(texts.get(`${context}\x04${text}`) ?? text, parts).join("");

/**
 * For a text with elements among its parts. It gives a list of children for `h`.
 * @template T
 * @param {string} text
 * @param {Record<string, T>} parts
 */
export const th = (text, parts) => fill(texts.get(text) ?? text, parts);

/**
 * The form that suits `count`, which is also the part `{count}` unless that is given.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Parts} [parts]
 */
export function tn(one, many, count, parts) {
  const plural = plurals.get(`${one}\0${many}`);
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  const form =
    plural?.forms[catalogue.rules[plural.rule][whole < 200 ? whole : 100 + (whole % 100)]];
  return fill(form ?? (count === 1 ? one : many), { count, ...parts }).join("");
}

/**
 * Load the page again in another language, and keep to it from now on.
 * @param {string} tag
 */
export function switchLanguage(tag) {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    address.searchParams.set("lang", tag);
  }
  history.replaceState(null, "", address);
  location.reload();
}

/**
 * @template T
 * @param {string} text
 * @param {Record<string, T>} [parts]
 * @returns {(string | T)[]}
 */
function fill(text, parts) {
  if (!parts) return [text];
  return text.split(PART).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const part = parts[piece];
    return typeof part === "number" ? numbers.format(part) : part;
  });
}

/**
 * With no tag, the service goes by the browser's languages.
 * @param {string | null} tag
 * @returns {Promise<Catalogue>}
 */
async function load(tag) {
  try {
    const reply = await fetch(`/web/texts.json${tag ? `?lang=${encodeURIComponent(tag)}` : ""}`);
    if (reply.ok) return await reply.json();
  } catch {
    // The page still works, in English.
  }
  return ENGLISH;
}

/** @param {string} tag */
function regionOf(tag) {
  const own = navigator.languages.find((wanted) => wanted.startsWith(`${tag}-`));
  for (const wanted of [own ?? tag, tag]) {
    try {
      return Intl.getCanonicalLocales(wanted)[0];
    } catch {
      // `Intl` refuses some tags that browsers and operators use.
    }
  }
  return "en";
}
