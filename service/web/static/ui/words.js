// Numbers, names and times as English.

import { serverNow } from "../api/server-time.js";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const ORDINALS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const lists = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** An id such as "cook_book" as "Cook book". */
export const label = (id) => capital(String(id).replaceAll("_", " "));

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ordinal = (number) => `${number}${ORDINALS[ordinalRules.select(number)]}`;

export const listed = (words) => lists.format(words);

/** In the largest unit that it fills: "2 minutes". */
export function duration(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];
  return count(Math.floor(seconds / size), unit);
}

export function ago(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  return seconds < UNITS.minute ? "just now" : `${duration(seconds)} ago`;
}
