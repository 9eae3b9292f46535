// The host picks a roster's file, sees who would be entered, and answers what is in doubt.

import { Problem, post, withQuery } from "../api/request.js";
import { field, select } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h, patch } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { capital, count } from "../ui/words.js";

const NAME_PARTS = ["Column with the name", "Followed by", "And then by"];
const REPEATS = [
  ["", "Ask me"],
  ["add", "Two people"],
  ["skip", "One person"],
];
const LEFT_OUT = {
  already_entered: "already entered",
  repeated: "sent twice",
  not_a_name: "not a name",
};

export const asCsv = (content) => new Blob([content], { type: "text/csv" });

export function uploadRoster(live) {
  const preview = h(".roster-preview", { "aria-live": "polite" });
  const choices = h(".roster-choices");
  const picker = h("input", { type: "file", name: "file", required: true, onchange: pick });
  let file;
  let answers;
  let latest;

  async function pick() {
    const [picked] = picker.files;
    await look(null);
    patch(choices);
    // The service works out the encoding, so the bytes go as they are, whatever the file's type.
    file = picked && asCsv(await picked.arrayBuffer());
    if (file) await look({ columns: [] });
  }

  /** Shows what these answers would enter. Only what is shown can be entered. */
  async function look(given) {
    const turn = Symbol();
    [answers, latest, enter.disabled] = [given, turn, true];
    patch(preview, given && h("p.muted", "Reading the file…"));
    if (!given) return;
    const [read, outline] = await Promise.all([
      answerOrProblem(`${live.path}/roster`, file, { ...queryOf(given), dry_run: true }),
      answerOrProblem(`${live.path}/roster/columns`, file, queryOf(given)),
    ]);
    if (turn !== latest) return;
    const isRefused = read instanceof Problem;
    patch(preview, isRefused ? doubt(read) : whoWouldBeEntered(read));
    if (!(outline instanceof Problem)) patch(choices, questions(outline, given, amend));
    if (read.code === "bad_roster") choices.querySelector("details")?.setAttribute("open", "");
    enter.disabled = isRefused || !read.added;
  }

  // A field may change while the last change is being looked at, so each builds on the newest.
  const amend = (changes) => look({ ...answers, ...changes });

  async function submit() {
    const { items, added } = await live.call(withQuery("roster", queryOf(answers)), file);
    const known = items.length - added;
    const repeats = known ? ` ${count(known, "name")} had been entered before.` : "";
    toast(`${count(added, "entrant")} added.${repeats} Now hand out the claim links.`);
  }

  const hint = "A spreadsheet (.xlsx, .ods or CSV) or a plain list. Only the names are kept.";
  const fields = [field("Roster file", picker, hint), preview, choices];
  const done = ask("Upload a roster", { fields, verb: "Enter them all", submit });
  const enter = picker.form.querySelector("[type=submit]");
  enter.disabled = true;
  return done;
}

function queryOf({ columns, ...others }) {
  const letters = columns.filter(Boolean).map((letter) => `$${letter}`);
  return { ...others, name_columns: letters.join() || null };
}

function answerOrProblem(path, file, query) {
  return post(path, file, { query }).catch((error) => {
    if (error instanceof Problem) return error;
    throw error;
  });
}

/** The service goes on to say which parameter would answer it. Here the fields below do. */
function doubt({ message }) {
  const [cause, remedy] = message.split("; say ");
  return h("p.fault", capital(cause), remedy && ". Choose below how to read the file.");
}

function whoWouldBeEntered({ added, rows }) {
  const leftOut = rows.filter((one) => one.outcome !== "added");
  const list = (name, items) => h("ul.roster-rows", { tabindex: 0, "aria-label": name }, items);
  const person = ({ text }) => h("li", h("bdi", text));
  const why = ({ row, text, outcome }) =>
    h("li", `Row ${row}, `, h("bdi", text), `: ${LEFT_OUT[outcome]}`);
  return [
    h("h3", added ? `${count(added, "entrant")} would be added` : "Nobody in it is new"),
    added > 0 && list("To be added", rows.filter((one) => one.outcome === "added").map(person)),
    leftOut.length > 0 && [h("h3", "Left out"), list("Left out", leftOut.map(why))],
  ];
}

function questions(outline, answers, amend) {
  const answer = (name, reset) => ({
    onchange: ({ target }) => amend({ ...reset, [name]: target.value || null }),
  });
  const columns = outline.columns.map(({ letter, heading, example }) => [
    letter,
    `${letter}: ${heading && example ? `${heading} (${example})` : heading || example}`,
  ]);
  function part(text, index) {
    function onchange({ target }) {
      amend({ columns: new FormData(target.form).getAll("column") });
    }
    const none = ["", index ? "Nothing" : "Work it out"];
    // The key gives another sheet new fields, in place of those with the old choices in them.
    const attributes = { name: "column", key: outline.sheet, onchange };
    return field(text, select(attributes, [none, ...columns], answers.columns[index]));
  }
  const sheets = [["", "Work it out"], ...outline.sheets.map((name) => [name, name])];
  const anotherSheet = answer("sheet", { columns: [], header_row: null });
  const headerRow = { type: "number", min: 0, key: outline.sheet, placeholder: outline.header_row };
  return h(
    "details",
    h("summary", "How to read the file"),
    h(
      ".fields",
      outline.sheets.length > 1 && field("Sheet", select(anotherSheet, sheets, answers.sheet)),
      NAME_PARTS.map(part),
      field("Header row", h("input", { ...headerRow, ...answer("header_row") }), "0 for none."),
      field("A name that comes twice is", select(answer("repeated"), REPEATS, answers.repeated)),
    ),
  );
}
