// What the checker in records/ reads. A file may claim these shapes and not have them, so the
// checker takes any error in reading one for a fault of the record.

declare namespace Records {
  type Seat = {
    player: string | null;
    bot: string | null;
    entropy: string;
    pledge: string | null;
    revealed: string | null;
  };

  /** Each event has only the fields of its `type`. */
  type Event = {
    type: string;
    seat: number;
    setup: Api.Setup;
    pledge: string;
    entropy: string;
    order: unknown;
    outcome?: { table: string; hash: string };
    [field: string]: unknown;
  };

  /** Only the first entry has an `opening`. */
  type Entry = { version: number; hash: string; opening: Api.Opening; events: Event[] };

  /** A table's, a tournament's or a league's record. */
  type Log = {
    record: string;
    id: string;
    seed: string;
    signature?: string | null;
    entries: Entry[];
    tables?: Log[];
    tournaments?: Log[];
  };

  /** What a table's receipt says. */
  type Claims = {
    table: string;
    version: number;
    receipt: string;
    commitment: string;
    setup: string;
    game: string;
    options: unknown;
    seats: Pick<Seat, "player" | "bot" | "entropy">[];
    pledges: (string | null)[];
    awaiting: number[];
  };

  /** What a player's browser kept of a table while it was played. */
  type Kept = {
    player: string;
    /** Where they were first shown to sit, once the seats were full. */
    seat: number;
    /** Whether they were later shown another seat. */
    moved?: boolean;
    /** Whether the seat's pledge should have been this browser's. */
    pledgedHere: boolean;
    /** What it revealed, and the signed receipt that it had by then. */
    reveal?: { entropy: string; receipt: string };
    /** Signed receipts, and the keys that signed them. */
    receipts: string[];
    keys: Api.PublicKey[];
    /** The version of each hash that they were shown. */
    hashes: Record<string, number>;
    /** Entries as they were shown, with hidden fields null. */
    shown: Api.EntryView[];
  };

  type State = "held" | "unchecked" | "warning" | "failed";
  type Verdict = [state: State, text: string];

  /** A failure also has its `fault` alone. One about a tournament's game has its `table`. */
  type Finding = { topic?: string; state: State; text: string; fault?: string; table?: string };
}
