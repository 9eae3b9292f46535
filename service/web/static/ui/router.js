// Show the page that the address names. Addresses are fragments, so no link's secret is logged.

/** @import {Query} from "../api/request.js" */

import { withQuery } from "../api/request.js";
import { me, session } from "../api/session.js";
import { art } from "./art.js";
import { h, patch } from "./dom.js";
import { t } from "./language.js";
import { inPlainWords, place } from "./notices.js";
import { setPageTitle } from "./title.js";

/**
 * What a page is given. It calls `show` as often as it likes, and stops its streams and timers
 * when `signal` aborts.
 * @typedef {object} Visit
 * @property {Record<string, string>} params
 * @property {Partial<Record<string, string>>} query
 * @property {AbortSignal} signal
 * @property {(title: string, ...nodes: Dom.Child[]) => void} show
 */
/** @typedef {(visit: Visit) => unknown} Page */

const main = place("page");
/** @type {{pattern: RegExp, page: Page}[]} */
let pages = [];
let visit = new AbortController();
/** @type {string | undefined} */
let visitor;

/** @type {(path: string, query?: Query) => string} */
export const href = (path, query) => `#${withQuery(path, query)}`;

/** @type {(path: string, query?: Query) => string} */
export const fullLink = (path, query) => `${location.origin}/${href(path, query)}`;

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function go(path, query) {
  location.hash = href(path, query);
}

export function addressNow() {
  const [path, search] = (location.hash.slice(1) || "/").split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(search)) };
}

/** @param {Record<string, Page>} routes */
export function startRouter(routes) {
  pages = Object.entries(routes).map(([path, page]) => ({
    pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`),
    page,
  }));
  addEventListener("hashchange", async () => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    await openPage();
  });
  session.addEventListener("change", () => me()?.token !== visitor && openPage());
  openPage();
}

export async function openPage() {
  visit.abort();
  visit = new AbortController();
  visitor = me()?.token;
  const { signal } = visit;
  const { path, query } = addressNow();
  const { pattern, page = lost } = pages.find((route) => route.pattern.test(path)) ?? {};

  /** @type {Visit["show"]} */
  const show = (title, ...nodes) => {
    if (signal.aborted) return;
    setPageTitle(title);
    patch(main, nodes);
  };

  main.replaceChildren(h("p.loading", art("icons#pot"), t("Laying the table…")));
  try {
    await page({ params: pattern?.exec(path)?.groups ?? {}, query, signal, show });
  } catch (error) {
    show(t("Sorry"), apology(inPlainWords(error)));
  }
}

/** @param {Visit} visit */
function lost({ show }) {
  show(t("Not found"), apology(t("There is no such page.")));
}

/** @param {string} words */
function apology(words) {
  const home = h("a.button.primary", { href: href("/") }, t("Back to the games"));
  return h("section.panel.alone", art("icons#spill"), h("h1", t("Sorry")), h("p", words), home);
}
