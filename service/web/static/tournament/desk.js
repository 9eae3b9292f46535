// The host's and the judges' desk: moving the rounds on, and filling the field.

import { get, getAll } from "../api/request.js";
import { isHost, isOfficial } from "../api/tournaments.js";
import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { href } from "../ui/router.js";
import { count } from "../ui/words.js";
import { addBots, addPerson, uploadRoster } from "./adding.js";
import { manageJudges } from "./judges.js";
import { askRuling } from "./official-dialogs.js";
import { byes, numbered, rowsById, tableCards } from "./pairings.js";
import { takesEntries } from "./ticket.js";
import { roundName } from "./wording.js";

export function desk(live) {
  const { tournament } = live;
  if (!isOfficial(tournament)) return null;
  const title = isHost(tournament) ? "Host's desk" : "Judge's desk";
  const isDue = isHost(tournament) && tournament.awaits_release;
  return h(
    "section.panel.desk",
    { "aria-label": title, class: [isDue && "due"] },
    h("h2", art("icons#toque"), title),
    h("p.muted", advice(tournament)),
    nextRound(live),
    isHost(tournament) && h(".tools", tools(live)),
  );
}

function advice(tournament) {
  const { status, standings, table_size, stopped, awaits_release } = tournament;
  const rulings = "Rule on a game under Tables, and on a person under Entrants.";
  if (status === "finished") return `The standings still follow any ruling. ${rulings}`;
  if (stopped) return `It finishes when the tables in play have. ${rulings}`;
  if (awaits_release) return "All results are in. Any correction is best made now.";
  if (status === "playing") return rulings;
  const short = table_size.min - standings.length;
  if (short <= 0) return `${count(standings.length, "entrant")} are ready to play.`;
  return `To start, ${short} more must ${tournament.check_in ? "check in" : "enter"}.`;
}

function nextRound(live) {
  const { tournament } = live;
  const { status, standings, table_size, awaits_release, round } = tournament;
  const canStart = status === "open" && standings.length >= table_size.min;
  if (!canStart && !awaits_release) return null;
  const release = () => live.call("rounds", { number: round + 1 });
  const [text, work] = canStart
    ? ["Start", () => start(live)]
    : [`Release round ${round + 1}`, release];
  return h(
    ".buttons",
    isHost(tournament) && button(text, work, "primary"),
    button("Preview", () => preview(live)),
  );
}

function tools(live) {
  const { tournament } = live;
  const { id, status, entrants, cap, stopped } = tournament;
  const isOn = status !== "finished";
  const adding = [
    button("Upload a roster", () => uploadRoster(live)),
    button("Add a person", () => addPerson(live)),
    button("Add bots", () => addBots(live)),
    !tournament.you && button("Enter myself", () => live.call("entrants")),
  ];
  return [
    takesEntries(tournament) && entrants < cap && adding,
    isOn && linkButton("Claim links", href(`/tournaments/${id}/claims`)),
    button("Judges", () => manageJudges(live)),
    isOn &&
      !stopped &&
      button(status === "open" ? "Call it off" : "Stop early", () => stop(live), "quiet"),
  ];
}

async function start(live) {
  const entrants = await getAll(`${live.path}/entrants`);
  const active = entrants.filter(({ status }) => status === "active");
  const absent = entrants.filter(({ status }) => status === "registered").length;
  const unclaimed = active.filter((entrant) => entrant.unclaimed).length;
  const fate = live.tournament.clock ? "Their clocks will run" : "Their tables will wait for them";
  const warning = (number, what, outcome) =>
    number > 0 &&
    h("p.caution", `${number} ${number === 1 ? "has" : "have"} not ${what}. ${outcome}.`);
  const fields = [
    h("p", `${count(active.length, "entrant")} will be paired, and play begins at once.`),
    warning(absent, "checked in", "They will get no table"),
    warning(unclaimed, "used their claim link", fate),
  ];
  await ask("Start the tournament?", {
    fields,
    verb: "Start round 1",
    submit: () => live.call("start"),
  });
}

async function preview(live) {
  const round = await get(`${live.path}/preview`);
  await live.refresh();
  const { tournament } = live;
  tell(
    `Preview: ${roundName(tournament, round)}`,
    h("p.muted", "These will be the tables, unless an entrant or a result changes first."),
    byes(round, rowsById(tournament)),
    tableCards(tournament, round, numbered(round)),
  );
}

function stop(live) {
  return askRuling(live, "stop", {
    title: "Stop the tournament?",
    verb: "Stop for good",
    fields: h("p", "No more rounds are paired. Games in play go on to their end, and count."),
  });
}
