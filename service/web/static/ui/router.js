// Show the page that the address names. Addresses are fragments, so no link's secret is logged.

import { withQuery } from "../api/request.js";
import { me, session } from "../api/session.js";
import { art } from "./art.js";
import { h, patch } from "./dom.js";
import { inPlainWords } from "./notices.js";

const main = document.getElementById("page");
let pages;
let visit = new AbortController();
let visitor;

export const href = (path, query) => `#${withQuery(path, query)}`;
export const fullLink = (path, query) => `${location.origin}/${href(path, query)}`;

export function go(path, query) {
  location.hash = href(path, query);
}

/**
 * A page is an async function of {params, query, signal, show}. It calls `show(title, ...nodes)`
 * as often as it likes, and stops its streams and timers when `signal` aborts.
 */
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

async function openPage() {
  visit.abort();
  visit = new AbortController();
  visitor = me()?.token;
  const { signal } = visit;
  const [path, search] = (location.hash.slice(1) || "/").split("?");
  const { pattern, page = lost } = pages.find((route) => route.pattern.test(path)) ?? {};

  function show(title, ...nodes) {
    if (signal.aborted) return;
    document.title = title ? `${title} · Sobremesa` : "Sobremesa";
    patch(main, nodes);
  }

  main.replaceChildren(h("p.loading", art("icons#pot"), "Laying the table…"));
  try {
    const query = Object.fromEntries(new URLSearchParams(search));
    await page({ params: pattern?.exec(path).groups, query, signal, show });
  } catch (error) {
    show("Sorry", apology(inPlainWords(error)));
  }
}

function lost({ show }) {
  show("Not found", apology("There is no such page."));
}

function apology(words) {
  const home = h("a.button.primary", { href: href("/") }, "Back to the games");
  return h("section.panel.alone", art("icons#spill"), h("h1", "Sorry"), h("p", words), home);
}
