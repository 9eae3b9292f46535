// Lists, numbers and times, as the page's language writes them.

import { serverNow } from "../api/server-time.js";
import { language, locale, t, tc } from "./language.js";

/** @type {["day" | "hour" | "minute" | "second", number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
// The service's own English lists have no comma before "and", and American ones do.
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : locale);
const numbers = new Intl.NumberFormat(locale);
const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });
const relativeTimes = new Intl.RelativeTimeFormat(locale);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** @param {number} value */
export const number = (value) => numbers.format(value);

/** @param {string[]} words */
export const listed = (words) => lists.format(words);

/**
 * Each context names one of the language's ordinal categories in Unicode's CLDR.
 * @param {number} number
 */
export function ordinal(number) {
  const category = ordinals.select(number);
  if (category === "one") return tc("ordinal: one", "{number}st", { number });
  if (category === "two") return tc("ordinal: two", "{number}nd", { number });
  if (category === "few") return tc("ordinal: few", "{number}rd", { number });
  return tc("ordinal: other", "{number}th", { number });
}

/**
 * In the largest unit that it fills: "2 minutes".
 * @param {number} seconds
 */
export function duration(seconds) {
  const { unit, amount } = inLargestUnit(seconds);
  return amount.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {string} time */
export function ago(time) {
  const { unit, amount } = inLargestUnit((serverNow() - Date.parse(time)) / 1000);
  return unit === "second" ? t("just now") : relativeTimes.format(-amount, unit);
}

export const day = timeAs({ dateStyle: "medium" });
export const timeOfDay = timeAs({ timeStyle: "short" });
export const dayAndTime = timeAs({ dateStyle: "medium", timeStyle: "short" });

/** @param {Intl.DateTimeFormatOptions} style */
function timeAs(style) {
  return (/** @type {string | number} */ time) => new Date(time).toLocaleString(locale, style);
}

/** @param {number} seconds */
function inLargestUnit(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return { unit, amount: Math.floor(seconds / size) };
}
