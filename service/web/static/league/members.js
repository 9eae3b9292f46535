// One member's results, and the host's mending of who is who.

import { leavingButton, requiredSelect } from "../tournament/official-dialogs.js";
import { field } from "../ui/controls.js";
import { ask, tell } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/form-data.js";
import { t, tc, tn } from "../ui/language.js";
import { ordinal } from "../ui/words.js";

/** @typedef {Api.Write<"post", `/v1/leagues/${string}/`>} Call */

/**
 * @param {Api.LeagueView} league
 * @param {Api.LeagueStandingView} member
 * @param {Call | false} call It is given to the host alone.
 */
export function showMember(league, member, call) {
  const names = new Map(league.tournaments.map(({ id, name }) => [id, name]));
  const lines = member.results.map(({ tournament, place, points, counted }) =>
    h(
      "li",
      h("bdi", names.get(tournament)),
      `: ${ordinal(place)}, `,
      tn("{count} point", "{count} points", points),
      !counted && ` ${t("(not among their best)")}`,
    ),
  );
  const mending =
    call && h(".buttons", mergeButton(league, member, call), splitButton(names, member, call));
  tell(member.name, h("ul", lines), mending);
}

/**
 * @param {Api.LeagueView} league
 * @param {Api.LeagueStandingView} member
 * @param {Call} call
 */
function mergeButton({ standings }, { member, name }, call) {
  const others = standings.filter((one) => one.member !== member);
  const choice = requiredSelect(
    "into",
    others.map((one) => [one.member, one.name]),
  );
  const merge = () =>
    ask(t("Merge: {name}", { name }), {
      fields: field(t("The same person as"), choice, t("That name is kept. A split undoes it.")),
      verb: t("Merge"),
      submit: (data) => call(`members/${member}/merge`, { into: textOf(data, "into") }),
    });
  return others.length > 0 && leavingButton(t("Merge"), merge);
}

/**
 * @param {Map<string, string>} names Those of the league's tournaments.
 * @param {Api.LeagueStandingView} member
 * @param {Call} call
 */
function splitButton(names, { member, name, players, results }, call) {
  const choice = requiredSelect(
    "tournament",
    results.map(({ tournament }) => [tournament, names.get(tournament) ?? tournament]),
  );
  const split = () =>
    ask(t("Split: {name}", { name }), {
      fields: field(t("Was someone else in"), choice, t("That person becomes a member.")),
      verb: tc("a member", "Split"),
      submit: (data) => call(`members/${member}/split`, { tournament: textOf(data, "tournament") }),
    });
  return players.length > 1 && results.length > 1 && leavingButton(tc("a member", "Split"), split);
}
