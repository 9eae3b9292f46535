// Start a league.

import { allGames } from "../api/games.js";
import { post } from "../api/request.js";
import { me } from "../api/session.js";
import { leagueFields, readLeague } from "../league/scoring.js";
import { gameTiles } from "../tournament/plan-form.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t } from "../ui/language.js";
import { go, href } from "../ui/router.js";
import { whoIsHosting } from "./tournament-new.js";

/** @import { Visit } from "../ui/router.js" */

const TITLE = t("Start a league");

/** @param {Visit} visit */
export async function newLeague({ show }) {
  if (!me()) return show(TITLE, whoIsHosting());
  const games = await allGames();

  /** @param {FormData} data */
  async function create(data) {
    const made = await post("/v1/leagues", { ...readLeague(data), game: textOf(data, "game") });
    go(`/leagues/${made.id}`);
  }

  const fields = form(
    create,
    h("section.panel", leagueFields(), gameTiles(games, games[0].id)),
    h(
      ".buttons",
      submitButton(t("Create the league")),
      linkButton(t("Back"), href("/tournaments")),
    ),
  );
  const note = h("p.muted", t("A league adds up a series of tournaments, online or in person."));
  show(TITLE, h(".page.narrow", h("header", h("h1", TITLE), note), fields));
}
