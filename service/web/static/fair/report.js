// Show what the check of a record found.

import { button, saveFile } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** The worst first: each state's mark, and the heading when it is the worst. */
const STATES = {
  failed: ["Failed", "Warning: this record fails its check"],
  warning: ["Warning", "Warning: the deal may not have been fair"],
  unchecked: ["Unchecked", "All that could be checked holds"],
  held: ["Holds", "The checks hold"],
};
const ORDER = Object.keys(STATES);
const TABLES_NAMED = 3;

/**
 * `kept` is what this browser kept of the game, if it played. `record` is offered for saving, since
 * the service could serve another next time. A report with no warning is folded.
 */
export function report(findings, { kept, record, isOpen = false } = {}) {
  const worst = ORDER.find((state) => findings.some((finding) => finding.state === state));
  const isAlarming = worst === "failed" || worst === "warning";
  const { keys, receipts = [], hashes } = kept ?? {};
  return h(
    "section.fairness.panel",
    { "data-state": worst, role: isAlarming ? "alert" : null },
    h(
      "details",
      { key: worst, open: isOpen || isAlarming },
      h("summary", h("h2", STATES[worst][1])),
      h("ul", merged(findings).map(line)),
      worst === "failed" && kept && h("p", FAILED_ADVICE),
      h(
        "p.muted",
        LIMITS,
        h("code", "sobremesa verify"),
        " checks a saved record's moves and score too.",
      ),
      h(
        ".buttons",
        record && saveButton("Save the record", record, "record.json"),
        receipts.length > 0 &&
          saveButton("Save my receipts", { keys, receipts, hashes }, "receipts.json"),
      ),
    ),
  );
}

function saveButton(text, data, fileName) {
  return button(text, () => saveFile(new Blob([JSON.stringify(data)]), fileName));
}

const LIMITS =
  "The operator can always see the cards, and a page that it serves is only as honest as it is. " +
  "This page knows no rules: ";
const FAILED_ADVICE =
  "Save the record and your receipts: a signed receipt that the record contradicts is " +
  "proof for anyone. It can also come about honestly, if the service lost data and was restored.";

/** A tournament's games mostly come out alike, so equal findings share a line. */
function merged(findings) {
  const lines = new Map();
  for (const { state, text, table } of findings) {
    if (!lines.has(text)) lines.set(text, { state, text, tables: [] });
    if (table) lines.get(text).tables.push(table);
  }
  return [...lines.values()].sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

function line({ state, text, tables }) {
  const isNamed = state !== "held" && tables.length <= TABLES_NAMED;
  const where = isNamed ? `table ${tables.join(", ")}` : count(tables.length, "table");
  return h(
    "li",
    { "data-state": state },
    h("b", STATES[state][0]),
    h("span", text, tables.length > 0 && ` (${where})`),
  );
}
