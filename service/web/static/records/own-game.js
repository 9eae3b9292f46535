// Hold a table's record to what one of its players kept while it was played:
//
//   player, seat   who they were, and where they were first shown to sit once the seats were full
//   moved          true if they were later shown another seat
//   pledgedHere    whether the seat's pledge should have been this browser's
//   reveal         {entropy, receipt}: what it revealed, and the signed receipt that it had by then
//   receipts       signed receipts
//   keys           the keys that signed those
//   hashes         the version of each hash that they were shown
//   shown          entries as they were shown, with hidden fields null

import { isSame } from "./hashes.js";
import { claimsAt, dealAfter, demand } from "./log.js";
import { claimsOf } from "./signatures.js";

/** Each claim of a receipt, the most telling first. */
const CLAIMS = {
  commitment: "the seed",
  seats: "the seats",
  pledges: "the pledges",
  game: "the game",
  options: "the options",
  setup: "the table's cards or terms",
  receipt: "the log",
};

export function ownReceipts(record, { player, seat, moved, receipts, hashes, shown }) {
  const { entries } = record;
  for (const claims of receipts.map(claimsOf).filter(({ table }) => table === record.id)) {
    const logged = claimsAt(record, claims.version);
    const changed = Object.keys(CLAIMS).find((name) => !isSame(claims[name], logged[name]));
    demand(
      !changed,
      `${CLAIMS[changed]} changed after the service signed version ${claims.version}`,
    );
  }
  for (const [hash, version] of Object.entries(hashes)) {
    demand(entries[version - 1]?.hash === hash, `version ${version} had another hash then`);
  }
  for (const { version, events } of shown) {
    const logged = entries[version - 1]?.events ?? [];
    const agree = logged.length === events.length && logged.every(wasShownIn(events));
    demand(agree, `in version ${version}, you were shown what the log does not hold`);
  }
  demand(!moved && dealAfter(entries).seats[seat]?.player === player, "your seat was changed");
  return [["held", "The record agrees with every receipt that this browser kept."]];
}

function wasShownIn(events) {
  return (event, index) =>
    Object.entries(event).every(([name, value]) => isSame(events[index][name] ?? value, value));
}

export function ownEntropy({ id, entries }, { seat, pledgedHere, reveal }) {
  const { seats, dealtIn } = dealAfter(entries);
  if (!dealtIn) return [];
  if (!reveal && !pledgedHere && seats[seat].revealed !== null) {
    return [
      [
        "unchecked",
        "Your part of the shuffle came from another browser. If you used no other, be wary.",
      ],
    ];
  }
  if (!reveal) {
    const why = "It was closed at the time, or you sat down elsewhere, or its pledge was ignored";
    return [
      [
        "warning",
        `This browser has no part in the shuffle, so the operator could have picked the deal. ${why}.`,
      ],
    ];
  }
  const { table, version } = claimsOf(reveal.receipt);
  demand(table === id, "your part of the shuffle was already known from another table");
  const before = dealAfter(entries.slice(0, version));
  const wasFixed = before.isLocked && !before.dealtIn && before.seats[seat].revealed === null;
  demand(wasFixed, "the seats were not yet locked when you were asked for your part");
  const isUsed = seats[seat].revealed === reveal.entropy;
  demand(isUsed, "you sent your part of the shuffle, and it was left out");
  return [
    ["held", "Your own part of the shuffle was used, and all else was fixed before you sent it."],
  ];
}
