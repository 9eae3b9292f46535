// Checks a record's chain, pledges, first shuffle and signature, with the web client's own checker.
// It knows no rules: `sobremesa verify` checks the moves and the score.
//
// Run: node examples/check-record.mjs FILE [KEYS]

import { readFileSync } from "node:fs";
import process from "node:process";
import { checkRecord } from "../service/web/static/records/check.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

async function check(file, keysFile) {
  const record = read(file);
  if (record.record !== "table" || record.format !== 1) {
    throw new Error("this is not a table's record in format 1");
  }
  const findings = await checkRecord(record, { keys: keysFile ? read(keysFile).keys : [] });
  const about = (topic) => findings.find((finding) => finding.topic === topic);
  const failed = findings.find(({ state }) => state === "failed");
  if (failed) throw new Error(failed.fault);

  const { state, text } = about("shuffle");
  const chain = state === "held" ? "The chain and the first shuffle hold." : `The chain holds. ${text}`;
  const pledges = findings.filter((one) => one.topic === "entropy" && one.state !== "unchecked");
  return [chain, ...[...pledges, ...(keysFile ? [about("signature")] : [])].map((one) => one.text)];
}

try {
  process.stdout.write(`${(await check(...process.argv.slice(2))).join("\n")}\n`);
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
