// The host picks a roster's file, sees who would be entered, and answers what is in doubt.

import { Problem, post } from "../api/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h, patch } from "../ui/dom.js";
import { textsOf } from "../ui/form-data.js";
import { t, th, tn } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { present } from "../ui/present.js";
import { capital } from "../ui/words.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

const NAME_PARTS = [t("Column with the name"), t("Followed by"), t("And then by")];
const REPEATS = [
  ["", t("Ask me")],
  ["add", t("Two people")],
  ["skip", t("One person")],
];
/** @type {Partial<Record<Api.RowOutcome, string>>} */
const LEFT_OUT = {
  already_entered: t("already entered"),
  repeated: t("sent twice"),
  not_a_name: t("not a name"),
};

/**
 * @typedef {Api.Query<"post", "/v1/tournaments/{id}/roster">} Query
 * @typedef {Pick<Query, "sheet" | "header_row" | "repeated"> & {columns: string[]}} Answers
 */

/** @param {BlobPart} content */
const asCsv = (content) => new Blob([content], { type: "text/csv" });

/** @param {string[]} names */
export const rosterOf = (names) =>
  asCsv(["name", ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join("\n"));

/** @param {LiveTournament} live */
export function uploadRoster(live) {
  const preview = h(".roster-preview", { "aria-live": "polite" });
  const choices = h(".roster-choices");
  const picker = h("input", { type: "file", name: "file", required: true, onchange: pick });
  let file = new Blob();
  /** @type {Answers} */
  let answers = { columns: [] };
  let looks = 0;

  async function pick() {
    const [picked] = picker.files ?? [];
    const turn = clear();
    patch(choices);
    if (!picked) return;
    // The service works out the encoding, so the bytes go as they are, whatever the file's type.
    const bytes = await picked.arrayBuffer();
    if (turn !== looks) return;
    file = asCsv(bytes);
    await look({ columns: [] });
  }

  /** Only what is shown can be entered. Any look that is under way is now out of date. */
  function clear() {
    enter.disabled = true;
    patch(preview);
    return ++looks;
  }

  /**
   * Shows what these answers would enter.
   * @param {Answers} given
   */
  async function look(given) {
    const turn = clear();
    answers = given;
    patch(preview, h("p.muted", t("Reading the file…")));
    const query = queryOf(given);
    const [read, outline] = await Promise.all([
      post(`${live.path}/roster`, file, { query: { ...query, dry_run: true } }).catch(problemOnly),
      post(`${live.path}/roster/columns`, file, { query }).catch(problemOnly),
    ]);
    if (turn !== looks) return;
    const isRefused = read instanceof Problem;
    patch(preview, isRefused ? doubt(read) : whoWouldBeEntered(read));
    if (!(outline instanceof Problem)) patch(choices, questions(outline, given, amend));
    if (isRefused && read.code === "bad_roster")
      choices.querySelector("details")?.setAttribute("open", "");
    enter.disabled = isRefused || !read.added;
  }

  /**
   * A field may change while the last change is being looked at, so each builds on the newest.
   * @param {Partial<Answers>} changes
   */
  const amend = (changes) => look({ ...answers, ...changes });

  async function submit() {
    const { items, added } = await live.call("roster", file, { query: queryOf(answers) });
    const known = items.length - added;
    const news = [
      tn("{count} entrant added.", "{count} entrants added.", added),
      known &&
        tn(
          "{count} name had been entered before.",
          "{count} names had been entered before.",
          known,
        ),
      t("Now hand out the claim links."),
    ];
    toast(news.filter(Boolean).join(" "));
  }

  const hint = t("A spreadsheet (.xlsx, .ods or CSV) or a plain list. Only the names are kept.");
  const fields = [field(t("Roster file"), picker, hint), preview, choices];
  const done = ask(t("Upload a roster"), { fields, verb: t("Enter them all"), submit });
  const enter = /** @type {HTMLButtonElement} */ (picker.form?.querySelector("[type=submit]"));
  enter.disabled = true;
  return done;
}

/** @param {Answers} answers */
function queryOf({ columns, ...others }) {
  const letters = columns.filter(Boolean).map((letter) => `$${letter}`);
  return { ...others, name_columns: letters.join() || null };
}

/** @param {unknown} error */
function problemOnly(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/**
 * The service's detail goes on to say which parameter would answer it. Here the fields below do.
 * @param {Problem} problem
 */
function doubt({ message, doubt }) {
  return h(
    "p.fault",
    doubt
      ? t("{doubt}. Choose below how to read the file.", { doubt: capital(doubt) })
      : capital(message),
  );
}

/** @param {Api.EnteredRoster} roster */
function whoWouldBeEntered({ added, rows }) {
  const names = rows
    .filter((one) => one.outcome === "added")
    .map(({ text }) => h("li", h("bdi", text)));
  const leftOut = rows
    .filter((one) => one.outcome !== "added")
    .map(({ row, text, outcome }) =>
      h(
        "li",
        th("Row {row}, {text}: {why}", {
          row: `${row}`,
          text: h("bdi", text),
          why: LEFT_OUT[outcome],
        }),
      ),
    );
  /** @type {(name: string, items: Dom.Child) => Node} */
  const list = (name, items) => h("ul.roster-rows", { tabindex: 0, "aria-label": name }, items);
  return [
    h(
      "h3",
      added
        ? tn("{count} entrant would be added", "{count} entrants would be added", added)
        : t("Nobody in it is new"),
    ),
    added > 0 && list(t("To be added"), names),
    leftOut.length > 0 && [h("h3", t("Left out")), list(t("Left out"), leftOut)],
  ];
}

/**
 * @param {Api.RosterOutline} outline
 * @param {Answers} answers
 * @param {(changes: Partial<Answers>) => unknown} amend
 */
function questions(outline, answers, amend) {
  /** @type {(name: keyof Answers, reset?: Partial<Answers>) => Dom.Attributes<{value: string}>} */
  const answer = (name, reset) => ({
    onchange: ({ currentTarget }) => amend({ ...reset, [name]: currentTarget.value || null }),
  });
  const columns = outline.columns.map(({ letter, heading, example }) => [
    letter,
    `${letter}: ${heading && example ? `${heading} (${example})` : heading || example}`,
  ]);
  /**
   * @param {string} text
   * @param {number} index
   */
  function part(text, index) {
    /** @param {{currentTarget: HTMLSelectElement}} event */
    function onchange({ currentTarget }) {
      amend({ columns: textsOf(new FormData(present(currentTarget.form)), "column") });
    }
    const none = index ? t("Nothing") : t("Work it out");
    // The key gives another sheet new fields, in place of those with the old choices in them.
    const attributes = { name: "column", key: outline.sheet, onchange };
    return field(text, select(attributes, [["", none], ...columns], answers.columns[index]));
  }
  const sheets = outline.sheets.map((name) => [name, name]);
  const anotherSheet = answer("sheet", { columns: [], header_row: null });
  const headerRow = { type: "number", min: 0, key: outline.sheet, placeholder: outline.header_row };
  return h(
    "details",
    h("summary", t("How to read the file")),
    h(
      ".fields",
      outline.sheets.length > 1 &&
        field(t("Sheet"), select(anotherSheet, [["", t("Work it out")], ...sheets], answers.sheet)),
      NAME_PARTS.map(part),
      field(
        t("Header row"),
        h("input", { ...headerRow, ...answer("header_row") }),
        t("0 for none."),
      ),
      field(t("A name that comes twice is"), select(answer("repeated"), REPEATS, answers.repeated)),
    ),
  );
}
