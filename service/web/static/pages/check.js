// Check any record file in this browser, as a table's page checks its own.

import { get, Problem } from "../api/request.js";
import { keptOf } from "../fair/receipts.js";
import { report } from "../fair/report.js";
import { checkRecord } from "../records/check.js";
import { field, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";

/** @import { Visit } from "../ui/router.js" */

const MAX_MIB = 256;
const FORMAT = 1;
const INTRODUCTION = t(
  "A record is the whole log of a finished game or tournament. The file stays in this browser.",
);
const KEYS_HINT = t("For a record from another service. Otherwise this service's keys are used.");

/** @param {Visit} visit */
export function checkFile({ show }) {
  /** @param {FormData} data */
  async function check(data) {
    draw();
    const record = await jsonIn(fileOf(data, "record"));
    if (typeof record?.record !== "string") refuse(t("This file is not a record."));
    if (record.format > FORMAT) refuse(t("This record is from a newer release."));
    const given = fileOf(data, "keys");
    const keys = (await (given.name ? jsonIn(given) : get("/v1/keys")))?.keys;
    if (!Array.isArray(keys)) refuse(t("The file of keys is not what /v1/keys gives."));
    const findings = await checkRecord(record, { keys, keptFor: keptOf });
    draw(report(findings, { kept: keptOf(record.id), isOpen: true }));
  }

  /** @param {Dom.Child} [found] */
  function draw(found) {
    const fields = form(
      check,
      field(
        tc("a game's log", "Record"),
        h("input", { type: "file", name: "record", required: true }),
      ),
      field(t("Keys (optional)"), h("input", { type: "file", name: "keys" }), KEYS_HINT),
      h(".buttons", submitButton(t("Check the record"))),
    );
    const heading = h("header", h("h1", t("Check a record")), h("p.muted", INTRODUCTION));
    show(t("Check a record"), h(".page.narrow", heading, h("section.panel", fields), found));
  }

  draw();
}

/** @type {(data: FormData, name: string) => File} */
const fileOf = (data, name) => /** @type {File} */ (data.get(name));

/**
 * Plain or gzipped, in UTF-8, or as some editors save it, in UTF-16 or Windows-1252.
 * @param {File} file
 */
async function jsonIn(file) {
  try {
    const bytes = await contents(file);
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
    return JSON.parse(
      decoded(bytes, marked ?? "utf-8") ?? new TextDecoder("windows-1252").decode(bytes),
    );
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem({ title: t("The file {name} is not whole JSON.", { name: file.name }) });
  }
}

/** @param {File} file */
async function contents(file) {
  const isGzip = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join() === "31,139";
  const stream = isGzip
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_MIB * 2 ** 20)
      refuse(t("This page takes {size} MiB; use sobremesa verify.", { size: MAX_MIB }));
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decoded(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** @param {string} title */
function refuse(title) {
  throw new Problem({ title });
}
