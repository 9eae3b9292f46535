// Create a tournament. A name is enough, and the other settings are folded away.

import { allGames } from "../api/games.js";
import { get, getAll, post } from "../api/request.js";
import { me } from "../api/session.js";
import { tournamentPath } from "../api/tournaments.js";
import { planFields, watchingFields } from "../tournament/plan-form.js";
import {
  outline,
  planOf,
  usualValues,
  valuesOf,
  withOptionsOf,
} from "../tournament/plan-values.js";
import { art } from "../ui/art.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { readOptions } from "../ui/game-options.js";
import { t } from "../ui/language.js";
import { go, href } from "../ui/router.js";
import { nameField, signUp } from "../ui/sign-up.js";

/** @import { Values } from "../tournament/plan-values.js" */
/** @import { Visit } from "../ui/router.js" */

const TITLE = t("Host a tournament");

/**
 * `like` is an earlier tournament to take the settings from, and `league` one to count in.
 * @param {Visit} visit
 */
export async function newTournament({ query: { like, league }, show }) {
  // Signing up opens the page afresh, so it comes before there is a form to lose.
  if (!me()) return show(TITLE, whoIsHosting());
  const [games, leagues, earlier] = await Promise.all([
    allGames(),
    getAll("/v1/me/leagues"),
    like ? get(tournamentPath(encodeURIComponent(like))) : null,
  ]);
  const series = leagues.find(({ id }) => id === league);
  /** @type {Values} */
  const values = {
    ...(earlier ? { ...valuesOf(earlier), name: "", seed: "", starts_at: "" } : usualValues()),
    league: series?.id,
    ...(series && { game: series.game }),
  };
  const offered = earlier ? withOptionsOf(earlier, games) : games;

  /** @param {FormData} data */
  async function create(data) {
    const { game } = outline(games, values);
    const options = values.play === "online" ? readOptions(game, data) : {};
    const made = await post("/v1/tournaments", { ...planOf(games, values), options });
    go(`/tournaments/${made.id}`);
  }

  function draw() {
    const fields = form(
      create,
      planFields(offered, values, { leagues }),
      h(
        ".buttons",
        submitButton(t("Create the tournament")),
        linkButton(t("Back"), href("/tournaments")),
      ),
    );
    const note = h("p.muted", t("Entrants come next. Any setting can be changed until the start."));
    show(
      TITLE,
      h(".page.narrow", watchingFields(values, draw), h("header", h("h1", TITLE), note), fields),
    );
  }
  draw();
}

export function whoIsHosting() {
  const fields = form(
    (data) => signUp(textOf(data, "name")),
    nameField(),
    submitButton(t("Continue")),
  );
  return h("section.panel.alone", art("icons#toque"), h("h1", t("Who is hosting?")), fields);
}
