// Hold a table's record to what one of its players kept while it was played.

import { t } from "../ui/language.js";
import { isSame } from "./hashes.js";
import { claimsAt, dealAfter, demand } from "./log.js";
import { claimsOf } from "./signatures.js";

/**
 * Each claim of a receipt, the most telling first, and what to say if it has changed.
 * @param {{version: number}} signed
 * @returns {[Exclude<keyof Records.Claims, "awaiting">, string][]}
 */
const changesSince = (signed) => [
  ["commitment", t("the seed changed after the service signed version {version}", signed)],
  ["seats", t("the seats changed after the service signed version {version}", signed)],
  ["pledges", t("the pledges changed after the service signed version {version}", signed)],
  ["game", t("the game changed after the service signed version {version}", signed)],
  ["options", t("the options changed after the service signed version {version}", signed)],
  [
    "setup",
    t("the table's cards or terms changed after the service signed version {version}", signed),
  ],
  ["receipt", t("the log changed after the service signed version {version}", signed)],
];

/**
 * @param {Records.Log} record
 * @param {Records.Kept} kept
 * @returns {Records.Verdict[]}
 */
export function ownReceipts(record, { player, seat, moved, receipts, hashes, shown }) {
  const { entries } = record;
  for (const claims of receipts.map(claimsOf).filter(({ table }) => table === record.id)) {
    const logged = claimsAt(record, claims.version);
    for (const [name, fault] of changesSince({ version: claims.version })) {
      demand(isSame(claims[name], logged[name]), fault);
    }
  }
  for (const [hash, version] of Object.entries(hashes)) {
    demand(
      entries[version - 1]?.hash === hash,
      t("version {version} had another hash then", { version }),
    );
  }
  for (const { version, events } of shown) {
    const logged = entries[version - 1]?.events ?? [];
    const agree = logged.length === events.length && logged.every(wasShownIn(events));
    demand(
      agree,
      t("in version {version}, you were shown what the log does not hold", { version }),
    );
  }
  demand(!moved && dealAfter(entries).seats[seat]?.player === player, t("your seat was changed"));
  return [["held", t("The record agrees with every receipt that this browser kept.")]];
}

/**
 * @param {Api.AnyEvent[]} events
 * @returns {(event: Records.Event, index: number) => boolean}
 */
function wasShownIn(events) {
  return (event, index) =>
    Object.entries(event).every(([name, value]) =>
      isSame(Reflect.get(events[index], name) ?? value, value),
    );
}

/**
 * @param {Records.Log} record
 * @param {Records.Kept} kept
 * @returns {Records.Verdict[]}
 */
export function ownEntropy({ id, entries }, { seat, pledgedHere, reveal }) {
  const { seats, dealtIn } = dealAfter(entries);
  if (!dealtIn) return [];
  if (!reveal && !pledgedHere && seats[seat].revealed !== null) {
    return [
      [
        "unchecked",
        t("Your part of the shuffle came from another browser. If you used no other, be wary."),
      ],
    ];
  }
  if (!reveal) {
    return [
      [
        "warning",
        t(
          "This browser has no part in the shuffle, so the operator could have picked the deal. It was closed at the time, or you sat down elsewhere, or its pledge was ignored.",
        ),
      ],
    ];
  }
  const { table, version } = claimsOf(reveal.receipt);
  demand(table === id, t("your part of the shuffle was already known from another table"));
  const before = dealAfter(entries.slice(0, version));
  const wasFixed = before.isLocked && !before.dealtIn && before.seats[seat].revealed === null;
  demand(wasFixed, t("the seats were not yet locked when you were asked for your part"));
  const isUsed = seats[seat].revealed === reveal.entropy;
  demand(isUsed, t("you sent your part of the shuffle, and it was left out"));
  return [
    [
      "held",
      t("Your own part of the shuffle was used, and all else was fixed before you sent it."),
    ],
  ];
}
