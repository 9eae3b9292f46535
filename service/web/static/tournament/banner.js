// The head of a tournament's page, on its game's cloth, and the podium at the end.

import { titleOf } from "../api/games.js";
import { cover } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { podium } from "../ui/people.js";
import { roundTimer } from "./timer.js";
import { entrantCount, FORMATS, progress } from "./wording.js";

/** @param {Api.TournamentView} tournament */
export function banner(tournament) {
  const { name, game, format, entrants } = tournament;
  return h(
    "header.cloth.banner",
    { "data-game": game },
    h(
      ".billing",
      h("p", `${titleOf(game)} · ${FORMATS[format][0]} · ${entrantCount(entrants)}`),
      h("h1", h("bdi", name)),
      h(".state", h("p.ribbon", { role: "status" }, progress(tournament)), roundTimer(tournament)),
    ),
    hasWinner(tournament) ? winners(tournament) : cover(game),
  );
}

/** @param {Api.TournamentView} tournament */
export const hasWinner = ({ status, called_off, rounds, standings }) =>
  status === "finished" &&
  !called_off &&
  rounds.length > 0 &&
  standings[0]?.status !== "disqualified";

/** @param {Api.TournamentView} tournament */
export function winners({ standings }) {
  const placed = standings.filter((row) => row.status !== "disqualified");
  return h(
    "section.winners",
    { "aria-label": t("Podium") },
    art("icons#trophy"),
    podium(placed, (row) => row.rank),
  );
}

/**
 * What a panel holds before there is anything to show in it.
 * @param {string} picture
 * @param {string} words
 */
export const nothingYet = (picture, words) => h("p.nothing-yet.muted", art(picture), words);
