// The visitor's own part in a tournament: where they stand, and what they can do next.

import { isHost } from "../api/tournaments.js";
import { art } from "../ui/art.js";
import { button, field, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { go, href } from "../ui/router.js";
import { hasPlayer } from "../ui/sign-up.js";
import { listed, ordinal } from "../ui/words.js";
import { offer } from "./official-dialogs.js";
import { askReport, reportingPart, whatWasSaid } from "./reports.js";
import { canAttend, rowsById, tableOf, takesEntries } from "./rows.js";
import { hasResults } from "./standings.js";
import { points, roundName } from "./wording.js";

/** `invite` is the code from an invite link, if the visitor came by one. */
export function ticket(live, invite) {
  const part = live.tournament.you ? entrantsPart(live) : outsidersPart(live, invite);
  if (!part) return null;
  const { picture = "chair", title, words, more, buttons, isUrgent } = part;
  return h(
    "section.panel.ticket",
    { "aria-label": "Your place", class: [isUrgent && "callout"] },
    art(`icons#${picture}`),
    h("div", { role: "status" }, h("h2", title), h("p", words), more),
    h(".buttons", buttons),
  );
}

function outsidersPart(live, invite) {
  const { tournament } = live;
  if (tournament.status === "finished" || isHost(tournament)) return null;
  const claim = button("I have a claim code", () => claimBy(tournament));
  const isFull = tournament.entrants >= tournament.cap;
  if (isFull || !takesEntries(tournament)) {
    const title = isFull ? "Every place is taken" : "Entries are closed";
    return { title, words: "You are welcome to watch any table.", buttons: claim };
  }
  const code = tournament.invite ?? invite;
  const needsCode = tournament.invite_only && !code;
  async function enter() {
    if (!(await hasPlayer())) return;
    await (needsCode ? enterByCode(live) : enterWith(live, code));
  }
  const isLate = tournament.status === "playing";
  const welcome = isLate ? "You would join from the next round." : "A name is all you need.";
  return {
    title: tournament.invite_only && code ? "You are invited" : "There is a chair for you",
    words: needsCode ? "You need the host's invite link, or its code." : welcome,
    buttons: [button("Enter", enter, "primary"), claim],
  };
}

function entrantsPart(live) {
  const { tournament } = live;
  const { you, status } = tournament;
  const row = hasResults(tournament) && rowsById(tournament).get(you.id);
  const standing = row ? `You are ${ordinal(row.rank)}, with ${points(row.points)}. ` : "";
  const drop = button("Drop out", () => dropOut(live), "quiet");
  const attend = (text, route) => button(text, () => live.call(`entrants/me/${route}`), "primary");

  const seated = atTable(live);
  if (seated) return { ...seated, buttons: [seated.buttons, you.status === "active" && drop] };
  if (you.status === "disqualified") {
    return { picture: "spill", title: "You are disqualified", words: "The rulings say why." };
  }
  if (tournament.called_off) return null;
  const disputing = lateDispute(live);
  if (status === "finished")
    return row && { ...finish(row, tournament.standings.length), ...disputing };
  if (you.merged_into) {
    return { title: "You were entered twice", words: "The host has kept your other entry." };
  }
  if (you.status !== "active" && !canAttend(tournament, you)) {
    const title = you.status === "dropped" ? "You are out of the tournament" : "Entries are closed";
    return { title, words: `${standing}No place is left for you in the rounds to come.` };
  }
  if (you.invited) {
    const decline = button("Decline", () => live.call("entrants/me/drop"), "quiet");
    const accept = button("Accept", () => live.call("entrants"), "primary");
    const buttons = [accept, you.status !== "dropped" && decline];
    return {
      title: "The host has invited you",
      words: "You are paired only if you accept.",
      buttons,
    };
  }
  if (you.status === "registered") {
    const words = "Only those who have checked in are given a table.";
    return { title: "Are you here?", words, buttons: [attend("Check in", "check-in"), drop] };
  }
  if (you.status === "dropped") {
    const words = `${standing}Rejoin to be paired again. A missed round gives no points.`;
    const title = hasForfeited(tournament)
      ? "You have forfeited your game"
      : "You have dropped out";
    return { title, words, buttons: attend("Rejoin", "rejoin") };
  }
  const [title, words] = waiting(tournament);
  return {
    picture: "pot",
    title,
    words: standing + words,
    ...disputing,
    buttons: [disputing?.buttons, drop],
  };
}

function atTable(live) {
  const { tournament } = live;
  const { you, rounds } = tournament;
  const table = tableOf(tournament, you.id);
  if (!table) return null;
  const rows = rowsById(tournament);
  const others = table.entrants.filter((id) => id !== you.id).map((id) => rows.get(id).name);
  return {
    picture: "cards",
    title: `Table ${table.number} is ready`,
    words: `${roundName(tournament, rounds.at(-1))}, against ${listed(others)}.`,
    buttons: linkButton("Go to my table", href(`/tables/${table.id}`), "primary"),
    isUrgent: true,
    ...(tournament.play === "in_person" && reportingPart(live, table)),
  };
}

const hasForfeited = ({ you, rounds }) =>
  rounds.at(-1)?.tables.some((table) => table.forfeits.includes(you.id));

/** Two others may have confirmed a result before this entrant saw it. */
function lateDispute(live) {
  const { tournament } = live;
  const isMine = ({ entrants }) => entrants.includes(tournament.you.id);
  const table = tournament.rounds.at(-1)?.tables.find(isMine);
  if (!table?.confirmed || hasForfeited(tournament)) return null;
  const buttons = button("Dispute the result", () => askReport(live, table), "quiet");
  return { more: whatWasSaid(tournament, table), buttons };
}

function waiting(tournament) {
  const { you, rounds, check_in } = tournament;
  const round = rounds.at(-1);
  const promise = "Your next table will show here.";
  if (!round) {
    return [check_in ? "You are checked in" : "You are in", "Your table will show here."];
  }
  if (hasForfeited(tournament)) return ["You have forfeited your game", "The rulings say why."];
  if (round.byes.includes(you.id)) return ["You have a bye this round", promise];
  if (round.tables.some(({ entrants }) => entrants.includes(you.id))) {
    return ["Your game is over", "If you have another table, it will show here."];
  }
  if (round.stage === "knockout")
    return ["You are out of the running", "You can watch the games under Tables."];
  return ["You are in from the next round", promise];
}

function finish({ rank, points: won }, field) {
  return {
    picture: "trophy",
    title: rank === 1 ? "You won the tournament!" : `You finished ${ordinal(rank)} of ${field}`,
    words: `You took ${points(won)}. Thank you for playing.`,
  };
}

function dropOut(live) {
  return ask("Drop out?", {
    fields: h("p", "You are paired no more, and may rejoin later. A game in play goes on."),
    verb: "Drop out",
    submit: () => live.call("entrants/me/drop"),
  });
}

/** The roster may have a row for this person already. */
async function enterWith(live, invite) {
  try {
    await live.call("entrants", { invite });
  } catch (error) {
    if (error.code !== "on_roster") throw error;
    const enter = () => live.call("entrants", { invite, namesake: true });
    offer("The host has entered your name already", [
      ["That is me", "Ask the host for your claim code.", () => claimBy(live.tournament)],
      ["Someone else", "Enter as another person of that name.", enter],
    ]);
  }
}

function codeField(text) {
  const asTyped = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return field(text, h("input", { name: "code", required: true, ...asTyped }));
}

/** A whole link may be pasted in place of its code. */
const codeIn = (data) => data.get("code").split("=").at(-1).replace(/\s/g, "").toLowerCase();

function enterByCode(live) {
  const submit = (data) => enterWith(live, codeIn(data));
  return ask("By invitation", { fields: codeField("Invite code"), verb: "Enter", submit });
}

function claimBy({ id }) {
  const submit = (data) => go(`/tournaments/${id}/claim`, { code: codeIn(data) });
  return ask("Claim your place", { fields: codeField("Claim code"), verb: "Continue", submit });
}
