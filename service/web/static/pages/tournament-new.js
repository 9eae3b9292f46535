// Create a tournament. A name is enough, and the other settings are folded away.

import { allGames } from "../api/games.js";
import { post } from "../api/request.js";
import { me } from "../api/session.js";
import { planFields, readPlan } from "../tournament/plan-form.js";
import { art } from "../ui/art.js";
import { form, linkButton, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, href } from "../ui/router.js";
import { nameField, signUp } from "../ui/sign-up.js";

const TITLE = "Host a tournament";

export async function newTournament({ show }) {
  // Signing up opens the page afresh, so it comes before there is a form to lose.
  if (!me()) return show(TITLE, whoIsHosting());
  const games = await allGames();

  async function create(data) {
    go(`/tournaments/${(await post("/v1/tournaments", readPlan(games, data))).id}`);
  }

  function draw(data) {
    const fields = form(
      create,
      planFields(games, data),
      h(
        ".buttons",
        submitButton("Create the tournament"),
        linkButton("Back", href("/tournaments")),
      ),
    );
    const onchange = (event) => draw(new FormData(event.target.form));
    const note = h("p.muted", "Entrants come next. The settings cannot be changed afterwards.");
    show(TITLE, h(".page.narrow", { onchange }, h("header", h("h1", TITLE), note), fields));
  }
  draw(new FormData());

  // A browser cannot point at a wrong field that is folded away.
  const unfold = (event) => event.target.closest("details")?.setAttribute("open", "");
  document.querySelector("main form")?.addEventListener("invalid", unfold, { capture: true });
}

function whoIsHosting() {
  const fields = form((data) => signUp(data.get("name")), nameField(), submitButton("Continue"));
  return h("section.panel.alone", art("icons#toque"), h("h1", "Who is hosting?"), fields);
}
