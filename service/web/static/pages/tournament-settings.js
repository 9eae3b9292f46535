// The host changes a tournament's settings. Those that play has fixed are not shown.

import { allGames } from "../api/games.js";
import { change, get, getAll, Problem } from "../api/request.js";
import { isHost, tournamentPath } from "../api/tournaments.js";
import { planFields, watchingFields } from "../tournament/plan-form.js";
import { outline, planOf, valuesOf, withOptionsOf } from "../tournament/plan-values.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { readOptions } from "../ui/game-options.js";
import { go, href } from "../ui/router.js";

const TITLE = "Tournament settings";

const differs = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export async function tournamentSettings({ params: { id }, show }) {
  const [games, tournament] = await Promise.all([allGames(), get(tournamentPath(id))]);
  if (!isHost(tournament)) throw new Problem({ title: "Only the host can change the settings." });
  const leagues = await getAll("/v1/me/leagues");
  const values = valuesOf(tournament);
  const before = planOf(games, values);
  const playing = tournament.rounds.at(-1)?.stage === "knockout" ? "knockout" : "playing";
  const stage = tournament.status === "open" ? "open" : playing;

  /** Only what the host changed is sent, so that nothing else is undone. */
  async function save(data) {
    const entries = Object.entries(planOf(games, values));
    const changes = Object.fromEntries(entries.filter(([key, one]) => differs(one, before[key])));
    if (stage === "open" && values.play === "online") {
      const options = readOptions(outline(games, values).game, data);
      const isNew = Object.keys(options).some((key) =>
        differs(options[key], tournament.options[key]),
      );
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
        submitButton("Save the settings"),
        linkButton("Back", href(`/tournaments/${id}`)),
      ),
    );
    const later =
      "What play has fixed is left out. A new clock or time limit is for the next round.";
    const head = h("header", h("h1", TITLE), stage !== "open" && h("p.muted", later));
    show(TITLE, h(".page.narrow", watchingFields(values, draw), head, fields));
  }
  draw();
}
