// The host names and removes judges.

import { get, put, remove } from "../api/request.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { person } from "../ui/people.js";
import { playerField, readPlayer } from "./official-dialogs.js";

/** @import { LiveTournament } from "../api/tournaments.js" */

/**
 * @param {LiveTournament} live
 * @param {string} player
 */
export async function nameJudge(live, player) {
  const { name } = await get(`/v1/players/${player}`);
  await put(`${live.path}/judges/${player}`);
  await live.refresh();
  toast(t("{name} is now a judge.", { name }));
}

/** @param {LiveTournament} live */
export async function manageJudges(live) {
  const judges = await Promise.all(live.tournament.judges.map((id) => get(`/v1/players/${id}`)));

  /** @param {Api.Profile} judge */
  function line({ id, name }) {
    /** @param {HTMLElement} control */
    async function dismiss(control) {
      await remove(`${live.path}/judges/${id}`);
      control.closest("dialog")?.querySelector("input")?.focus();
      control.closest("li")?.remove();
      await live.refresh();
    }
    return h("li.heading", person({ player: id, name }), button(tc("a judge", "Remove"), dismiss));
  }

  const fields = [
    h("p", t("A judge may check entrants in and make rulings, and sees no hidden card.")),
    judges.length > 0 && h("ul.offers", { "aria-label": t("Judges") }, judges.map(line)),
    playerField(t("Link to the new judge's page"), t("An entrant can be named from the list.")),
  ];
  /** @param {FormData} data */
  const submit = (data) => nameJudge(live, readPlayer(data));
  await ask(t("Judges"), { fields, verb: t("Name the judge"), submit });
}
