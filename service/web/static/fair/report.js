// Show what the check of a record found.

import { button, saveFile } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, th, tn } from "../ui/language.js";

/** @typedef {{state: Records.State, text: string, tables: string[]}} Line */

/** The worst first: each state's mark, and the heading when it is the worst. */
const STATES = {
  failed: [tc("a check", "Failed"), t("Warning: this record fails its check")],
  warning: [t("Warning"), t("Warning: the deal may not have been fair")],
  unchecked: [t("Unchecked"), t("All that could be checked holds")],
  held: [t("Holds"), t("The checks hold")],
};
const ORDER = /** @type {Records.State[]} */ (Object.keys(STATES));
const TABLES_NAMED = 3;

/**
 * `kept` is what this browser kept of the game, if it played. `record` is offered for saving, since
 * the service could serve another next time. A report with no warning is folded.
 * @param {Records.Finding[]} findings
 * @param {{kept?: Records.Kept, record?: object, isOpen?: boolean}} [more]
 */
export function report(findings, { kept, record, isOpen = false } = {}) {
  const worst =
    ORDER.find((state) => findings.some((finding) => finding.state === state)) ?? "unchecked";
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
        th(
          "The operator can always see the cards, and a page that it serves is only as honest as it is. This page knows no rules: {command} checks a saved record's moves and score too.",
          { command: h("code", "sobremesa verify") },
        ),
      ),
      h(
        ".buttons",
        record && saveButton(t("Save the record"), record, "record.json"),
        receipts.length > 0 &&
          saveButton(t("Save my receipts"), { keys, receipts, hashes }, "receipts.json"),
      ),
    ),
  );
}

/**
 * @param {string} text
 * @param {object} data
 * @param {string} fileName
 */
function saveButton(text, data, fileName) {
  return button(text, () => saveFile(new Blob([JSON.stringify(data)]), fileName));
}

const FAILED_ADVICE = t(
  "Save the record and your receipts: a signed receipt that the record contradicts is proof for anyone. It can also come about honestly, if the service lost data and was restored.",
);

/**
 * A tournament's games mostly come out alike, so equal findings share a line.
 * @param {Records.Finding[]} findings
 */
function merged(findings) {
  /** @type {Map<string, Line>} */
  const lines = new Map();
  for (const { state, text, table } of findings) {
    if (!lines.has(text)) lines.set(text, { state, text, tables: [] });
    if (table) lines.get(text)?.tables.push(table);
  }
  return [...lines.values()].sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

/** @param {Line} line */
function line({ state, text, tables }) {
  const isNamed = state !== "held" && tables.length <= TABLES_NAMED;
  const where = isNamed
    ? tn("table {ids}", "tables {ids}", tables.length, { ids: tables.join(", ") })
    : tn("{count} table", "{count} tables", tables.length);
  return h(
    "li",
    { "data-state": state },
    h("b", STATES[state][0]),
    h("span", text, tables.length > 0 && ` (${where})`),
  );
}
