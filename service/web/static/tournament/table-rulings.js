// What the host or a judge may decide about one table.

import { checkbox, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, tc } from "../ui/language.js";
import { askRuling, FOR_GOOD, offer, requiredSelect } from "./official-dialogs.js";
import { readResult, resultFields } from "./result-fields.js";
import { namer } from "./rows.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { Choice } from "./official-dialogs.js" */

const ENDING = t("Play stops, and the game is scored as it stands.");
const IDLE = t("Whoever has made no move is last, with no points. For a no-show, use a forfeit.");
const VOIDING = t("The game counts for nobody, unless a result is then set.");
const CORRECTING = t("The standings and later pairings follow. Rounds already paired stay.");
const FORFEITING = t("Last place and no points for one entrant. The others play on.");
const REPLAYING = t("The same entrants play again, at a new table.");

/**
 * @param {LiveTournament} live
 * @param {Api.RoundTableView} table
 */
export function ruleOnTable(live, table) {
  const { tournament } = live;
  const { id, number, entrants, forfeits, result, status } = table;
  const nameOf = namer(tournament);
  const newest = tournament.rounds.at(-1);
  const isNewest = Boolean(newest?.tables.some((one) => one.id === id));
  const isDealt = status === "playing" && tournament.play === "online";
  const lasting = isDealt && h("p.caution", FOR_GOOD);

  /**
   * A ruling that needs nothing but its reason.
   * @param {"end" | "replay" | "void"} route
   * @param {{title: string, verb: string, meaning: string, more?: string | false}} words
   * @returns {Choice}
   */
  function plain(route, { title, verb, meaning, more }) {
    const fields = [h("p", meaning), more && h("p", more), lasting];
    /** @param {string} reason */
    const submit = (reason) => live.call(`tables/${id}/${route}`, { reason });
    return [verb, meaning, () => askRuling(title, { verb, fields, submit })];
  }

  function correct() {
    const seats = entrants.map((entrant, seat) => ({
      name: nameOf(entrant),
      ...(result?.[seat] ?? { score: 0, absent: forfeits.includes(entrant) }),
    }));
    return askRuling(t("The result of table {number}", { number }), {
      verb: t("Save the result"),
      fields: [resultFields(seats), !isNewest && h("p.caution", laterRound(tournament))],
      submit: (reason, data) => live.call(`tables/${id}/result`, { reason, ...readResult(data) }),
    });
  }

  function forfeit() {
    const playing = entrants.filter((entrant) => !forfeits.includes(entrant));
    const dropping = { name: "drop", checked: tournament.drop_absent };
    return askRuling(t("A forfeit at table {number}", { number }), {
      verb: t("Forfeit their game"),
      fields: [
        h("p", FORFEITING),
        field(
          t("Who forfeits"),
          requiredSelect(
            "entrant",
            playing.map((one) => [one, nameOf(one)]),
          ),
        ),
        checkbox(t("Drop them too"), dropping, t("They may rejoin.")),
        lasting,
      ],
      submit: (reason, data) =>
        live.call(`tables/${id}/forfeit`, {
          reason,
          entrant: textOf(data, "entrant"),
          drop: data.has("drop"),
        }),
    });
  }

  const hasNoWinner = status !== "playing" && !result?.some((one) => !one.absent);
  const canReplay =
    hasNoWinner && isNewest && tournament.status === "playing" && !tournament.stopped;
  const isDeciding = isNewest && newest?.stage === "knockout";
  const waiting = isDeciding && t("The tournament then waits for a replay or a result.");
  offer(t("Table {number}", { number }), [
    status === "playing" && [t("Forfeit an entrant"), FORFEITING, forfeit],
    isDealt
      ? plain("end", {
          title: t("End table {number}?", { number }),
          verb: t("End the game"),
          meaning: ENDING,
          more: IDLE,
        })
      : [result ? t("Correct the result") : t("Set a result"), CORRECTING, correct],
    canReplay &&
      plain("replay", {
        title: t("Replay table {number}?", { number }),
        verb: tc("play again", "Replay the game"),
        meaning: REPLAYING,
      }),
    status !== "void" &&
      plain("void", {
        title: t("Void table {number}?", { number }),
        verb: t("Void the game"),
        meaning: VOIDING,
        more: waiting,
      }),
  ]);
}

/** @param {Api.TournamentView} tournament */
const laterRound = ({ round }) =>
  t(
    "Round {round} stays as it was paired. If nobody has played in it, the host can pair it again.",
    { round },
  );
