// The host changes a tournament's settings. Those that play has fixed are not shown.

import { allGames } from "../api/games.js";
import { change, get, getAll, Problem } from "../api/request.js";
import { isHost, tournamentPath } from "../api/tournaments.js";
import { planFields, watchingFields } from "../tournament/plan-form.js";
import {
  outline,
  planOf,
  usualPoints,
  valuesOf,
  withOptionsOf,
} from "../tournament/plan-values.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { readOptions } from "../ui/game-options.js";
import { t } from "../ui/language.js";
import { go, href } from "../ui/router.js";

/** @import { Visit } from "../ui/router.js" */

const TITLE = t("Tournament settings");

/** @type {(one: unknown, other: unknown) => boolean} */
const differs = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** @param {Visit} visit */
export async function tournamentSettings({ params: { id }, show }) {
  const [games, tournament] = await Promise.all([allGames(), get(tournamentPath(id))]);
  if (!isHost(tournament))
    throw new Problem({ title: t("Only the host can change the settings.") });
  const leagues = await getAll("/v1/me/leagues");
  const values = valuesOf(tournament);
  const before = new Map(Object.entries(planOf(games, values)));
  const playing = tournament.rounds.at(-1)?.stage === "knockout" ? "knockout" : "playing";
  const stage = tournament.status === "open" ? "open" : playing;

  /**
   * Only what the host changed is sent, so that nothing else is undone.
   * @param {FormData} data
   */
  async function save(data) {
    const { game, seats } = outline(games, values);
    const plan = planOf(games, values);
    // A field that was emptied goes back to what the form says that it would be.
    plan.points ??= usualPoints(seats);
    plan.bye_points ??= plan.points[0];
    const entries = Object.entries(plan).filter(([key, one]) => differs(one, before.get(key)));
    /** @type {Api.Body<"patch", "/v1/tournaments/{id}">} */
    const changes = Object.fromEntries(entries);
    if (stage === "open" && values.play === "online") {
      const [options, old] = [readOptions(game, data), new Map(Object.entries(tournament.options))];
      const isNew = Object.entries(options).some(([key, one]) => differs(one, old.get(key)));
      if (isNew || changes.game) changes.options = options;
    }
    await change(tournamentPath(id), changes);
    go(`/tournaments/${id}`);
  }

  function draw() {
    const fields = form(
      save,
      planFields(withOptionsOf(tournament, games), values, { stage, leagues }),
      h(
        ".buttons",
        submitButton(t("Save the settings")),
        linkButton(t("Back"), href(`/tournaments/${id}`)),
      ),
    );
    const later = t(
      "What play has fixed is left out. A new clock or time limit is for the next round.",
    );
    const head = h("header", h("h1", TITLE), stage !== "open" && h("p.muted", later));
    show(TITLE, h(".page.narrow", watchingFields(values, draw), head, fields));
  }
  draw();
}
