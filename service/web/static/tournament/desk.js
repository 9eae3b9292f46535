// The host's and the judges' desk: what needs doing, and the tools to do it.

import { isHost, isOfficial } from "../api/tournaments.js";
import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { count } from "../ui/words.js";
import { addBots, addPerson, uploadRoster } from "./adding.js";
import { checkInMany, enterMembers, invitePlayer } from "./gathering.js";
import { manageJudges } from "./judges.js";
import { askRuling, FOR_GOOD, offer, playerField, readPlayer } from "./official-dialogs.js";
import { addRound, pairAgain, preview, release } from "./rounds.js";
import { takesEntries } from "./rows.js";
import { timerButtons } from "./timer.js";
import { when } from "./wording.js";

const RULINGS = "Rule on a game under Tables, and on a person under Entrants.";
const AWAITED = {
  release: "The next round is ready. Any correction is best made now.",
  result: "A knockout table has no winner. Under Tables, replay it or set its result.",
  entrants:
    "Too few are left for a table. Bring someone back or add someone, allow smaller tables in the settings, or stop.",
  decision: "No round is left to play. Add one, or finish.",
};
const STOPPING = "No more rounds are paired. Games in play go on to their end, and count.";
const CALLING_OFF = "It ends with no winner, and games in play count for nobody.";
const REOPENING = "It is no longer finished, and waits for you.";

export function desk(live) {
  const { tournament } = live;
  if (!isOfficial(tournament)) return null;
  const title = isHost(tournament) ? "Host's desk" : "Judge's desk";
  const disputes = tournament.rounds.flatMap(({ number: round, tables }) =>
    tables
      .filter((one) => one.disputed)
      .map(({ number }) => `Table ${number} of round ${round} is disputed.`),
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
      hasWaiting && button("Check in many", () => checkInMany(live)),
      isHost(tournament) && tools(live),
    ),
  );
}

function advice(tournament) {
  const { status, standings, table_size, stopped, awaits, starts_at } = tournament;
  if (status === "finished") return `The standings still follow any ruling. ${RULINGS}`;
  if (stopped) return `It finishes when the tables in play have. ${RULINGS}`;
  if (status === "playing") return AWAITED[awaits] ?? RULINGS;
  const short = table_size.min - standings.length;
  const state =
    short > 0
      ? `To start, ${short} more must ${tournament.check_in ? "check in" : "enter"}.`
      : `${count(standings.length, "entrant")} are ready to play.`;
  return starts_at
    ? `${state} It starts by itself on ${when(starts_at)}, with whoever is ready.`
    : state;
}

function nextRound(live) {
  const { tournament } = live;
  const { status, standings, table_size, awaits, round } = tournament;
  const canStart = status === "open" && standings.length >= table_size.min;
  if (!canStart && awaits !== "release") return null;
  const text = canStart ? "Start" : `Release round ${round + 1}`;
  return h(
    ".buttons",
    isHost(tournament) && button(text, () => release(live), "primary"),
    button("Preview", () => preview(live)),
  );
}

function tools(live) {
  const { tournament } = live;
  const { id, status, entrants, cap, stopped, called_off, format, rounds } = tournament;
  const [isOn, isOpen] = [status !== "finished", status === "open"];
  const adding = [
    isOpen && button("Upload a roster", () => uploadRoster(live)),
    isOpen && tournament.league && button("Enter league members", () => enterMembers(live)),
    button("Add a person", () => addPerson(live)),
    isOpen && tournament.play === "online" && button("Add bots", () => addBots(live)),
  ];
  const isSwiss = format === "swiss" && rounds.at(-1)?.stage === "swiss";
  const stopping = tournament.awaits === "decision" ? "Finish" : "Stop early";
  return [
    takesEntries(tournament) && entrants < cap && adding,
    isOn && linkButton("Claim links", href(`/tournaments/${id}/claims`)),
    isSwiss && !called_off && !(isOn && stopped) && button("Add a round", () => addRound(live)),
    isOn && linkButton("Settings", href(`/tournaments/${id}/settings`)),
    button("Judges", () => manageJudges(live)),
    button("More", () => more(live)),
    isOpen && button("Call it off", () => callOff(live), "quiet"),
    status === "playing" && !stopped && button(stopping, () => stop(live), "quiet"),
  ];
}

function more(live) {
  const { tournament } = live;
  const { status, stopped, round, play, entrants, cap, you } = tournament;
  const isPlaying = status === "playing";
  const adding = [
    [
      "Invite a player",
      "Someone who has a player already. They must accept.",
      () => invitePlayer(live),
    ],
    !you && [
      "Enter myself",
      "You play, and stay the host.",
      () => live.call("entrants", { namesake: true }),
    ],
    isPlaying && [
      "Upload a roster",
      "Those who are new join the next round.",
      () => uploadRoster(live),
    ],
    isPlaying &&
      play === "online" && ["Add bots", "They join the next round.", () => addBots(live)],
  ];
  offer("More for the host", [
    isPlaying &&
      !stopped &&
      round > 0 && [
        `Pair round ${round} again`,
        "If nobody has played in it yet.",
        () => pairAgain(live),
      ],
    ...(takesEntries(tournament) && entrants < cap ? adding : []),
    status === "finished" && ["Reopen", REOPENING, () => reopen(live)],
    ["Hand it over", "Another player becomes the host.", () => handOver(live)],
    isPlaying && !tournament.called_off && ["Call it off", CALLING_OFF, () => callOff(live)],
  ]);
}

function stop(live) {
  const fields = h("p", `${STOPPING} You can reopen it.`);
  return askRuling(live, "stop", { title: "Stop the tournament?", verb: "Stop it", fields });
}

function callOff(live) {
  const { status, play } = live.tournament;
  const fields = [
    h("p", `${CALLING_OFF} You can reopen it.`),
    status === "playing" && play === "online" && h("p.caution", FOR_GOOD),
  ];
  return askRuling(live, "call-off", {
    title: "Call the tournament off?",
    verb: "Call it off",
    fields,
  });
}

function reopen(live) {
  const league = live.tournament.league
    ? " It leaves its league's table until it finishes again."
    : "";
  const fields = h("p", REOPENING + league);
  return askRuling(live, "reopen", { title: "Reopen the tournament?", verb: "Reopen it", fields });
}

function handOver(live) {
  const fields = [
    playerField("Link to the new host's page"),
    h("p.caution", "You cannot undo this: only the new host can hand it back."),
  ];
  const submit = (data) => live.call("hand-over", { player: readPlayer(data) });
  return ask("Hand the tournament over?", { fields, verb: "Hand it over", submit });
}
