// Rows of figures under headings.

import { h } from "./dom.js";

/**
 * [heading, cell of a row, class]: "wide" for names, "extra" to hide on a phone.
 * @template Row
 * @typedef {[Dom.Child, (row: Row) => Dom.Child, (string | false)?]} Column
 */

/**
 * @template Row
 * @param {string} title
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => unknown} isMine
 */
export function grid(title, columns, rows, isMine = () => false) {
  const headings = columns.map(([text, , kind]) => h("th", { scope: "col", class: [kind] }, text));
  const lines = rows.map((row) =>
    h(
      "tr",
      { "aria-current": isMine(row) ? "true" : null },
      columns.map(([, cell, kind]) => h("td", { class: [kind] }, cell(row))),
    ),
  );
  return h(
    ".grid",
    { role: "group", "aria-label": title, tabindex: 0 },
    h("table", h("thead", h("tr", headings)), h("tbody", lines)),
  );
}
