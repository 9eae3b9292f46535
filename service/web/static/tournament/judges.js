// The host names and removes judges.

import { get, put, remove } from "../api/request.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { person } from "../ui/people.js";
import { playerField, readPlayer } from "./official-dialogs.js";

export async function nameJudge(live, player) {
  const { name } = await get(`/v1/players/${player}`);
  await put(`${live.path}/judges/${player}`);
  await live.refresh();
  toast(`${name} is now a judge.`);
}

export async function manageJudges(live) {
  const judges = await Promise.all(live.tournament.judges.map((id) => get(`/v1/players/${id}`)));

  function line({ id, name }) {
    async function dismiss(control) {
      await remove(`${live.path}/judges/${id}`);
      control.closest("dialog").querySelector("input").focus();
      control.closest("li").remove();
      await live.refresh();
    }
    return h("li.heading", person({ player: id, name }), button("Remove", dismiss));
  }

  const fields = [
    h("p", "A judge may check entrants in and make rulings, and sees no hidden card."),
    judges.length > 0 && h("ul.offers", { "aria-label": "Judges" }, judges.map(line)),
    playerField("Link to the new judge's page", "An entrant can be named from the list."),
  ];
  const submit = (data) => nameJudge(live, readPlayer(data));
  await ask("Judges", { fields, verb: "Name the judge", submit });
}
