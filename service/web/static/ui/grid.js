// Rows of figures under headings.

import { h } from "./dom.js";

/** A column is [heading, cell of a row, class]: "wide" for names, "extra" to hide on a phone. */
export function grid(title, columns, rows, isMine = () => false) {
  const heading = ([text, , kind]) => h("th", { scope: "col", class: [kind] }, text);
  const line = (row) =>
    h(
      "tr",
      { "aria-current": isMine(row) ? "true" : null },
      columns.map(([, cell, kind]) => h("td", { class: [kind] }, cell(row))),
    );
  return h(
    ".grid",
    { role: "group", "aria-label": title, tabindex: 0 },
    h("table", h("thead", h("tr", columns.map(heading))), h("tbody", rows.map(line))),
  );
}
