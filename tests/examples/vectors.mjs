// Prints what the page's checker makes of the test vectors' inputs, which come on standard input.

import { readFileSync } from "node:fs";
import { checkRecord } from "../../service/web/static/records/check.js";
import { canonical, hex, sha256, unhex } from "../../service/web/static/records/hashes.js";
import { claimsAt, entryHash, pledgeOf } from "../../service/web/static/records/log.js";
import { below, dealKey, shuffled, wordsOf } from "../../service/web/static/records/shuffle.js";
import { checkSignature, claimsOf } from "../../service/web/static/records/signatures.js";

const { given, texts, records } = JSON.parse(readFileSync(0, "utf8"));
const starting = (words) => given[Object.keys(given).find((name) => name.startsWith(words))];
const [seed, entry] = [unhex(given.seed), JSON.parse(given["an entry"])];
const first = entryHash(seed, new Uint8Array(32), entry);
const key = dealKey(seed, JSON.parse(given.entropies));
const listed = (numbers) => `[${numbers.join(", ")}]`;
const three = (words, bound) => listed([1, 2, 3].map(() => below(words, bound)));
const twelve = (step) => listed(shuffled(wordsOf(key, step), Array(12).keys()));
const [jws, keys] = [given["their signature"], [JSON.parse(given["public key"])]];

const failures = {};
for (const [name, record] of Object.entries(records)) {
  const failed = (await checkRecord(record, { keys })).find(({ state }) => state === "failed");
  if (failed) failures[name] = failed.text;
}

const vectors = {
  commitment: hex(sha256(seed)),
  "its canonical JSON": canonical(entry),
  "its hash, as a first entry": hex(first),
  "its hash, after that hash": hex(entryHash(seed, first, entry)),
  "deal key": hex(key),
  "step 0: the first 3 words": three(wordsOf(key, 0), 2 ** 32),
  "step 0: 3 numbers below 2147483649": three(wordsOf(key, 0), 2 ** 31 + 1),
  "step 0: 0 to 11 shuffled": twelve(0),
  "step 7: 0 to 11 shuffled": twelve(7),
  pledge: pledgeOf(given.entropy),
  "their deal key": hex(dealKey(seed, JSON.parse(starting("entropies:")))),
  "a record's claims": canonical(claimsOf(jws)),
};
const forged = jws.replace(".eyJj", ".eyJk");
console.log(
  JSON.stringify({
    vectors,
    receipt: claimsAt(records["pledged.json.gz"], 2),
    signatures: [await checkSignature(jws, keys), await checkSignature(forged, keys)],
    digests: texts.map(pledgeOf),
    failures,
  }),
);
