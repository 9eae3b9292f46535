// Checks a table's commitment, hash chain and first shuffle, as docs/records.md specifies them.
// It knows no rules: `sobremesa verify` checks the moves and the score.
//
// Run: node examples/check-record.mjs FILE

import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import process from "node:process";

const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
const hmac = (key, ...parts) => createHmac("sha256", key).update(Buffer.concat(parts)).digest();

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

function checkChain(seed, entries) {
  if (sha256(seed).toString("hex") !== entries[0].opening.commitment) {
    throw new Error("the seed does not match the commitment");
  }
  let previous = Buffer.alloc(32);
  for (const [index, { hash, ...body }] of entries.entries()) {
    previous = hmac(seed, previous, Buffer.from(canonical(body)));
    if (body.version !== index + 1 || previous.toString("hex") !== hash) {
      throw new Error(`version ${index + 1} does not match its hash`);
    }
  }
}

function dealKey(seed, setup, events) {
  const entropies = setup.places.map(() => "");
  for (const event of events) {
    if (event.type === "player_seated") entropies[event.seat] = event.entropy;
    if (event.type === "player_left") entropies[event.seat] = "";
  }
  return hmac(seed, Buffer.from(canonical(["deal", ...entropies])));
}

function* wordsOf(key, step) {
  for (let block = 0; ; block++) {
    const position = Buffer.alloc(8);
    position.writeUInt32BE(step, 0);
    position.writeUInt32BE(block, 4);
    const digest = sha256(key, position);
    for (let offset = 0; offset < 32; offset += 4) yield digest.readUInt32BE(offset);
  }
}

function below(words, bound) {
  for (;;) {
    const word = words.next().value;
    if (word < 2 ** 32 - (2 ** 32 % bound)) return word % bound;
  }
}

function shuffled(words, cards) {
  const order = [...cards];
  for (let place = order.length - 1; place >= 1; place--) {
    const other = below(words, place + 1);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

const LETTERS = { meat: "M", potato: "P", mushroom: "U", cheese: "C" };

// For each game: the type of the first shuffle's event, and the order that it must have.
const FIRST_SHUFFLES = {
  bambam(words, { cards, options, places }) {
    if (options.first_seat === null) below(words, places.length);
    const deck = Object.entries(cards.ingredients).flatMap(([type, counts]) =>
      counts.flatMap((count, index) => Array(count).fill(`${LETTERS[type]}${index + 1}`)),
    );
    return ["ingredients_shuffled", shuffled(words, deck.sort())];
  },
  tapas(words, { cards }) {
    const deck = cards.ingredients.flatMap(({ id, count }) => Array(count).fill(id));
    return ["deck_shuffled", shuffled(words, deck)];
  },
};

function check(record) {
  if (record.record !== "table" || record.format !== 1) {
    throw new Error("this is not a table's record in format 1");
  }
  const seed = Buffer.from(record.seed, "hex");
  checkChain(seed, record.entries);

  const events = record.entries.flatMap((entry) => entry.events);
  if (!events.some((event) => event.type === "game_started")) {
    return "The chain holds. No cards were dealt.";
  }
  const { setup } = events[0];
  const words = wordsOf(dealKey(seed, setup, events), 0);
  const [type, order] = FIRST_SHUFFLES[setup.game](words, setup);
  if (canonical(events.find((event) => event.type === type).order) !== canonical(order)) {
    throw new Error("the first shuffle does not follow from the seed");
  }
  return "The chain and the first shuffle hold.";
}

try {
  process.stdout.write(`${check(JSON.parse(readFileSync(process.argv[2], "utf8")))}\n`);
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
