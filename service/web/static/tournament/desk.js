// The host's and the judges' desk: what needs doing, and the tools to do it.

import { isHost, isOfficial } from "../api/tournaments.js";
import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { href } from "../ui/router.js";
import { dayAndTime } from "../ui/words.js";
import { addBots, addPerson } from "./adding.js";
import { checkInMany, enterMembers, invitePlayer } from "./gathering.js";
import { manageJudges } from "./judges.js";
import { askNewHost, askRuling, FOR_GOOD, offer } from "./official-dialogs.js";
import { uploadRoster } from "./roster-upload.js";
import { addRound, pairAgain, preview, release } from "./rounds.js";
import { takesEntries } from "./rows.js";
import { timerButtons } from "./timer.js";

/** @import { LiveTournament } from "../api/tournaments.js" */
/** @import { Choice } from "./official-dialogs.js" */

const RULINGS = t("Rule on a game under Tables, and on a person under Entrants.");
const AWAITED = {
  release: t("The next round is ready. Any correction is best made now."),
  result: t("A knockout table has no winner. Under Tables, replay it or set its result."),
  entrants: t(
    "Too few are left for a table. Bring someone back or add someone, allow smaller tables in the settings, or stop.",
  ),
  decision: t("No round is left to play. Add one, or finish."),
};
const STOPPING = t("No more rounds are paired. Games in play go on to their end, and count.");
const CALLING_OFF = t("It ends with no winner, and games in play count for nobody.");
const UNDOING = t("You can reopen it.");
const REOPENING = t("It is no longer finished, and waits for you.");

/** @param {LiveTournament} live */
export function desk(live) {
  const { tournament } = live;
  if (!isOfficial(tournament)) return null;
  const title = isHost(tournament) ? t("Host's desk") : t("Judge's desk");
  const disputes = tournament.rounds.flatMap(({ number: round, tables }) =>
    tables
      .filter((one) => one.disputed)
      .map(({ number }) => t("Table {number} of round {round} is disputed.", { number, round })),
  );
  const isDue = disputes.length > 0 || (isHost(tournament) && tournament.awaits);
  const hasWaiting = tournament.check_in && takesEntries(tournament);
  return h(
    "section.panel.desk",
    { "aria-label": title, class: [isDue && "due"] },
    h("h2", art("icons#toque"), title),
    disputes.map((words) => h("p", h("b", words))),
    h("p.muted", advice(tournament)),
    nextRound(live),
    h(
      ".tools",
      timerButtons(live),
      hasWaiting && button(t("Check in many"), () => checkInMany(live)),
      isHost(tournament) && tools(live),
    ),
  );
}

/** @param {Api.TournamentView} tournament */
function advice(tournament) {
  const { status, standings, table_size, stopped, awaits, starts_at } = tournament;
  if (status === "finished") return `${t("The standings still follow any ruling.")} ${RULINGS}`;
  if (stopped) return `${t("It finishes when the tables in play have.")} ${RULINGS}`;
  if (status === "playing") return awaits ? AWAITED[awaits] : RULINGS;
  const short = table_size.min - standings.length;
  const lacking = tournament.check_in
    ? tn("To start, {count} more must check in.", "To start, {count} more must check in.", short)
    : tn("To start, {count} more must enter.", "To start, {count} more must enter.", short);
  const state =
    short > 0
      ? lacking
      : tn(
          "{count} entrant is ready to play.",
          "{count} entrants are ready to play.",
          standings.length,
        );
  return starts_at
    ? `${state} ${t("It starts by itself on {time}, with whoever is ready.", { time: dayAndTime(starts_at) })}`
    : state;
}

/** @param {LiveTournament} live */
function nextRound(live) {
  const { tournament } = live;
  const { status, standings, table_size, awaits, round } = tournament;
  const canStart = status === "open" && standings.length >= table_size.min;
  if (!canStart && awaits !== "release") return null;
  const text = canStart
    ? tc("a tournament", "Start")
    : t("Release round {round}", { round: round + 1 });
  return h(
    ".buttons",
    isHost(tournament) && button(text, () => release(live), "primary"),
    button(t("Preview"), () => preview(live)),
  );
}

/** @param {LiveTournament} live */
function tools(live) {
  const { tournament } = live;
  const { id, status, entrants, cap, stopped, called_off, format, rounds } = tournament;
  const [isOn, isOpen] = [status !== "finished", status === "open"];
  const adding = [
    isOpen && button(t("Upload a roster"), () => uploadRoster(live)),
    isOpen && tournament.league && button(t("Enter league members"), () => enterMembers(live)),
    button(t("Add a person"), () => addPerson(live)),
    isOpen && tournament.play === "online" && button(t("Add bots"), () => addBots(live)),
  ];
  const isSwiss = format === "swiss" && rounds.at(-1)?.stage === "swiss";
  const stopping = tournament.awaits === "decision" ? t("Finish") : t("Stop early");
  return [
    takesEntries(tournament) && entrants < cap && adding,
    isOn && linkButton(t("Claim links"), href(`/tournaments/${id}/claims`)),
    isSwiss && !called_off && !(isOn && stopped) && button(t("Add a round"), () => addRound(live)),
    isOn && linkButton(t("Settings"), href(`/tournaments/${id}/settings`)),
    button(t("Judges"), () => manageJudges(live)),
    button(t("More"), () => more(live)),
    isOpen && button(t("Call it off"), () => callOff(live), "quiet"),
    status === "playing" && !stopped && button(stopping, () => stop(live), "quiet"),
  ];
}

/** @param {LiveTournament} live */
function more(live) {
  const { tournament } = live;
  const { status, stopped, round, play, entrants, cap, you } = tournament;
  const isPlaying = status === "playing";
  /** @type {Choice[]} */
  const adding = [
    [
      t("Invite a player"),
      t("Someone who has a player already. They must accept."),
      () => invitePlayer(live),
    ],
    !you && [
      t("Enter myself"),
      t("You play, and stay the host."),
      () => live.call("entrants", { namesake: true }),
    ],
    isPlaying && [
      t("Upload a roster"),
      t("Those who are new join the next round."),
      () => uploadRoster(live),
    ],
    isPlaying &&
      play === "online" && [t("Add bots"), t("They join the next round."), () => addBots(live)],
  ];
  offer(t("More for the host"), [
    isPlaying &&
      !stopped &&
      round > 0 && [
        t("Pair round {round} again", { round }),
        t("If nobody has played in it yet."),
        () => pairAgain(live),
      ],
    ...(takesEntries(tournament) && entrants < cap ? adding : []),
    status === "finished" && [t("Reopen"), REOPENING, () => reopen(live)],
    [t("Hand it over"), t("Another player becomes the host."), () => handOver(live)],
    isPlaying && !tournament.called_off && [t("Call it off"), CALLING_OFF, () => callOff(live)],
  ]);
}

/** @param {LiveTournament} live */
function stop(live) {
  const fields = h("p", `${STOPPING} ${UNDOING}`);
  return askRuling(t("Stop the tournament?"), {
    verb: t("Stop it"),
    fields,
    submit: (reason) => live.call("stop", { reason }),
  });
}

/** @param {LiveTournament} live */
function callOff(live) {
  const { status, play } = live.tournament;
  const fields = [
    h("p", `${CALLING_OFF} ${UNDOING}`),
    status === "playing" && play === "online" && h("p.caution", FOR_GOOD),
  ];
  return askRuling(t("Call the tournament off?"), {
    verb: t("Call it off"),
    fields,
    submit: (reason) => live.call("call-off", { reason }),
  });
}

/** @param {LiveTournament} live */
function reopen(live) {
  const league = t("It leaves its league's table until it finishes again.");
  return askRuling(t("Reopen the tournament?"), {
    verb: t("Reopen it"),
    fields: h("p", REOPENING, live.tournament.league && ` ${league}`),
    submit: (reason) => live.call("reopen", { reason }),
  });
}

/** @param {LiveTournament} live */
function handOver(live) {
  return askNewHost(t("Hand the tournament over?"), (player) => live.call("hand-over", { player }));
}
