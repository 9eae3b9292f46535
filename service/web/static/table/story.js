// The running story of a game, in the service's own sentences.

import { h } from "../ui/dom.js";

const MOST_ENTRIES = 80;

const told = (entry) => entry.events.filter((event) => !event.minor).map((event) => event.text);

export const lastTold = (entries) =>
  told(entries.findLast((e) => told(e).length) ?? { events: [] });

/** The newest is first, so it needs no scrolling to stay in sight. */
export function story(entries) {
  const line = (entry) =>
    h(
      "li",
      { key: entry.version },
      told(entry).map((text) => h("p", text)),
    );
  const lines = entries.filter((entry) => told(entry).length).slice(-MOST_ENTRIES);
  return h(
    "section.story.panel",
    h("h2", "The story so far"),
    h(
      "div",
      { role: "log", tabindex: 0, "aria-label": "Story" },
      h("ol", lines.reverse().map(line)),
    ),
  );
}
