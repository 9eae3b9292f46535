// Start a league.

import { allGames } from "../api/games.js";
import { post } from "../api/request.js";
import { me } from "../api/session.js";
import { leagueFields, readLeague } from "../league/scoring.js";
import { gameTiles } from "../tournament/plan-form.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, href } from "../ui/router.js";
import { whoIsHosting } from "./tournament-new.js";

const TITLE = "Start a league";

export async function newLeague({ show }) {
  if (!me()) return show(TITLE, whoIsHosting());
  const games = await allGames();

  async function create(data) {
    const made = await post("/v1/leagues", { ...readLeague(data), game: data.get("game") });
    go(`/leagues/${made.id}`);
  }

  const fields = form(
    create,
    h("section.panel", leagueFields(), gameTiles(games, games[0].id)),
    h(".buttons", submitButton("Create the league"), linkButton("Back", href("/tournaments"))),
  );
  const note = h("p.muted", "A league adds up a series of tournaments, online or in person.");
  show(TITLE, h(".page.narrow", h("header", h("h1", TITLE), note), fields));
}
