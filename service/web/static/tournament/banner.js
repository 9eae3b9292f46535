// The head of a tournament's page, on its game's cloth, and the podium at the end.

import { titleOf } from "../api/games.js";
import { cover } from "../games/drawings.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { podium } from "../ui/people.js";
import { count } from "../ui/words.js";
import { roundTimer } from "./timer.js";
import { FORMATS, progress } from "./wording.js";

export function banner(tournament) {
  const { name, game, format, entrants } = tournament;
  return h(
    "header.cloth.banner",
    { "data-game": game },
    h(
      ".billing",
      h("p", `${titleOf(game)} · ${FORMATS[format][0]} · ${count(entrants, "entrant")}`),
      h("h1", h("bdi", name)),
      h(".state", h("p.ribbon", { role: "status" }, progress(tournament)), roundTimer(tournament)),
    ),
    hasWinner(tournament) ? winners(tournament) : cover(game),
  );
}

export const hasWinner = ({ status, called_off, rounds, standings }) =>
  status === "finished" &&
  !called_off &&
  rounds.length > 0 &&
  standings[0]?.status !== "disqualified";

export function winners({ standings }) {
  const placed = standings.filter((row) => row.status !== "disqualified");
  return h(
    "section.winners",
    { "aria-label": "Podium" },
    art("icons#trophy"),
    podium(placed, (row) => row.rank),
  );
}

/** What a panel holds before there is anything to show in it. */
export const nothingYet = (picture, words) => h("p.nothing-yet.muted", art(picture), words);
