// The visitor's own part in a tournament: where they stand, and what they can do next.

import { art } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { href } from "../ui/router.js";
import { listed, ordinal } from "../ui/words.js";
import { outsidersPart } from "./entering.js";
import { askReport, reportingPart, whatWasSaid } from "./reports.js";
import { canAttend, namer, rowsById, tableOf } from "./rows.js";
import { hasResults } from "./standings.js";
import { rounded, roundName } from "./wording.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

/**
 * @typedef {object} Part What the ticket says.
 * @property {string} title
 * @property {string} [words]
 * @property {string} [picture]
 * @property {Dom.Child} [more]
 * @property {Dom.Child} [buttons]
 * @property {boolean} [isUrgent]
 */

/**
 * `invite` is the code from an invite link, if the visitor came by one.
 * @param {LiveTournament} live
 * @param {string | undefined} invite
 */
export function ticket(live, invite) {
  const { you } = live.tournament;
  const part = you ? entrantsPart(live, you) : outsidersPart(live, invite);
  if (!part) return null;
  const { picture = "chair", title, words, more, buttons, isUrgent } = part;
  return h(
    "section.panel.ticket",
    { "aria-label": t("Your place"), class: [isUrgent && "callout"] },
    art(`icons#${picture}`),
    h("div", { role: "status" }, h("h2", title), h("p", words), more),
    h(".buttons", buttons),
  );
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} you
 * @returns {Part | null | undefined}
 */
function entrantsPart(live, you) {
  const { tournament } = live;
  const { status } = tournament;
  const row = hasResults(tournament) ? rowsById(tournament).get(you.id) : undefined;
  const standing = row ? `${standingOf(row)} ` : "";
  const drop = button(t("Drop out"), () => dropOut(live), "quiet");

  const seated = atTable(live, you);
  if (seated) return { ...seated, buttons: [seated.buttons, you.status === "active" && drop] };
  if (you.status === "disqualified") {
    return { picture: "spill", title: t("You are disqualified"), words: t("The rulings say why.") };
  }
  if (tournament.called_off) return null;
  const disputing = lateDispute(live, you);
  if (status === "finished")
    return row && { ...finish(row, tournament.standings.length), ...disputing };
  if (you.merged_into) {
    return { title: t("You were entered twice"), words: t("The host has kept your other entry.") };
  }
  if (you.status !== "active" && !canAttend(tournament, you)) {
    const title =
      you.status === "dropped" ? t("You are out of the tournament") : t("Entries are closed");
    return { title, words: standing + t("No place is left for you in the rounds to come.") };
  }
  if (you.invited) {
    const decline = button(t("Decline"), () => live.call("entrants/me/drop"), "quiet");
    const accept = button(t("Accept"), () => live.call("entrants"), "primary");
    const buttons = [accept, you.status !== "dropped" && decline];
    return {
      title: t("The host has invited you"),
      words: t("You are paired only if you accept."),
      buttons,
    };
  }
  if (you.status === "registered") {
    const words = t("Only those who have checked in are given a table.");
    return {
      title: t("Are you here?"),
      words,
      buttons: [button(t("Check in"), () => live.call("entrants/me/check-in"), "primary"), drop],
    };
  }
  if (you.status === "dropped") {
    const words = standing + t("Rejoin to be paired again. A missed round gives no points.");
    const title = hasForfeited(tournament, you)
      ? t("You have forfeited your game")
      : t("You have dropped out");
    return {
      title,
      words,
      buttons: button(t("Rejoin"), () => live.call("entrants/me/rejoin"), "primary"),
    };
  }
  const [title, words] = waiting(tournament, you);
  return {
    picture: "pot",
    title,
    words: standing + words,
    ...disputing,
    buttons: [disputing?.buttons, drop],
  };
}

/**
 * @param {LiveTournament} live
 * @param {Api.EntrantView} you
 */
function atTable(live, you) {
  const { tournament } = live;
  const round = tournament.rounds.at(-1);
  const table = tableOf(tournament, you.id);
  if (!round || !table) return null;
  const others = table.entrants.filter((id) => id !== you.id).map(namer(tournament));
  return {
    picture: "cards",
    title: t("Table {number} is ready", { number: table.number }),
    words: t("{round}, against {names}.", {
      round: roundName(tournament, round),
      names: listed(others),
    }),
    buttons: linkButton(t("Go to my table"), href(`/tables/${table.id}`), "primary"),
    isUrgent: true,
    ...(tournament.play === "in_person" && reportingPart(live, table)),
  };
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView} you
 */
const hasForfeited = ({ rounds }, you) =>
  rounds.at(-1)?.tables.some((table) => table.forfeits.includes(you.id));

/**
 * Two others may have confirmed a result before this entrant saw it.
 * @param {LiveTournament} live
 * @param {Api.EntrantView} you
 */
function lateDispute(live, you) {
  const { tournament } = live;
  const table = tournament.rounds.at(-1)?.tables.find(({ entrants }) => entrants.includes(you.id));
  if (!table?.confirmed || hasForfeited(tournament, you)) return null;
  const buttons = button(t("Dispute the result"), () => askReport(live, table), "quiet");
  return { more: whatWasSaid(tournament, table), buttons };
}

/**
 * @param {Api.TournamentView} tournament
 * @param {Api.EntrantView} you
 */
function waiting(tournament, you) {
  const { rounds, check_in } = tournament;
  const round = rounds.at(-1);
  const promise = t("Your next table will show here.");
  if (!round) {
    return [check_in ? t("You are checked in") : t("You are in"), t("Your table will show here.")];
  }
  if (hasForfeited(tournament, you))
    return [t("You have forfeited your game"), t("The rulings say why.")];
  if (round.byes.includes(you.id)) return [t("You have a bye this round"), promise];
  if (round.tables.some(({ entrants }) => entrants.includes(you.id))) {
    return [t("Your game is over"), t("If you have another table, it will show here.")];
  }
  if (round.stage === "knockout")
    return [t("You are out of the running"), t("You can watch the games under Tables.")];
  return [t("You are in from the next round"), promise];
}

/** @param {Api.StandingView} row */
function standingOf({ rank, points }) {
  return tn(
    "You are {place}, with {count} point.",
    "You are {place}, with {count} points.",
    rounded(points),
    { place: ordinal(rank) },
  );
}

/**
 * @param {Api.StandingView} row
 * @param {number} entrants
 */
function finish({ rank, points }, entrants) {
  return {
    picture: "trophy",
    title:
      rank === 1
        ? t("You won the tournament!")
        : t("You finished {place} of {entrants}", { place: ordinal(rank), entrants }),
    words: tn(
      "You took {count} point. Thank you for playing.",
      "You took {count} points. Thank you for playing.",
      rounded(points),
    ),
  };
}

/** @param {LiveTournament} live */
function dropOut(live) {
  return ask(t("Drop out?"), {
    fields: h("p", t("You are paired no more, and may rejoin later. A game in play goes on.")),
    verb: t("Drop out"),
    submit: () => live.call("entrants/me/drop"),
  });
}
